/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sowing under the Standard rules, which offer no choices. Only igi-sowing.c uses it. */

#pragma once

#include "search/igi-sowing.h"

/* @children must be empty, with room for a move from every pit. */
void igi_sow_standard (IgiChildren *children, const IgiNode *node);
