/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From the search's score to winning chances. docs/coach.md tells how the curve is fitted. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* 0 to 1, with a draw as a half. Only a proven score reaches either end. */
double igi_chances_from_score (int score);

/* The same with another @scale: the score at which the odds are e to 1. */
double igi_chances_on_curve (int score, double scale);

G_END_DECLS
