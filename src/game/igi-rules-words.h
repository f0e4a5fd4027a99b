/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each set of rules is called, in the current language. */

#pragma once

#include <glib.h>

#include "rules/igi-rules.h"

/* The rules in force, in a few words. */
const char *igi_rules_get_summary (IgiRules rules);

/* For the rules of a preset: one word for its button, and a sentence. */
const char *igi_rules_get_label (IgiRules rules);
const char *igi_rules_get_explanation (IgiRules rules);
