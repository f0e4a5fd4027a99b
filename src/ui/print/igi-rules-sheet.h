/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of one game on one page. */

#pragma once

#include "ui/print/igi-document.h"

/* @rules are those of a preset. */
IgiDocument *igi_rules_sheet_new (IgiRules rules);
