/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "Try again" at a move of a reviewed game. */

#pragma once

#include "coach/igi-review.h"
#include "learn/igi-series.h"

/* A series of one exercise, with no learner. @position may have either side to move, under any
 * rules that offer a review. @good_moves holds at least one legal IgiMove, the best first, and is
 * copied. A move with the same result as one of them is right, and so is one that wins at once. */
IgiSeries *
igi_second_try_new (const IgiPosition *position, const IgiMove *played, GArray *good_moves);

/* The same for a moment of @review. After the user's own mistake they look for a better move;
 * otherwise for the win or the capture that they made, or that the computer allowed. */
IgiSeries *igi_second_try_new_for_moment (IgiReview *review, const IgiMoment *moment);
