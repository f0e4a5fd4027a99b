/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words for what a review or an annotator says of moves. */

#pragma once

#include "coach/igi-review.h"

/* NULL for none. */
const char *igi_glyph_get_name (guint glyph);

/* The winning chances of the game's home side in per cent, or -1 while unknown. */
int igi_grades_get_percent (IgiReview *review, guint ply);

/* The same as a sentence, or NULL. */
char *igi_grades_word_chances (IgiReview *review, guint ply);

/* What happened at @moment. A person who plays the computer is "you", whatever their name. */
char *igi_grades_word_moment (IgiReview *review, const IgiMoment *moment);
