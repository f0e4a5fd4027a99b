/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words and signs for a review's grades. */

#pragma once

#include "coach/igi-review.h"

/* Both are NULL for a move that is good, or not judged yet. */
const char *igi_grade_get_name (IgiGrade grade);
const char *igi_grade_get_sign (IgiGrade grade);

/* The winning chances of the game's home side in per cent, or -1 while unknown. */
int igi_grades_get_percent (IgiReview *review, guint ply);

/* The same as a sentence, or NULL. */
char *igi_grades_word_chances (IgiReview *review, guint ply);

/* What happened at @moment. A person who plays the computer is "you", whatever their name. */
char *igi_grades_word_moment (IgiReview *review, const IgiMoment *moment);
