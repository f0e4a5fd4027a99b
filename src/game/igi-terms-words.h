/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words for the terms of a match, in the current language. */

#pragma once

#include "game/igi-terms.h"

/* "Kuvuna · First to 3 wins · Clock 5:00 + 5 s". Empty for the ordinary game. */
char *igi_terms_describe (const IgiTerms *terms);

/* "First to 3 wins". @wins is not 0. */
char *igi_terms_describe_length (guint wins);

/* Adds @phrase to a line of phrases, unless it is NULL or empty. */
void igi_summary_add (GString *summary, const char *phrase);
