/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Judges every move of a game on a worker thread. A ply names the position after that many moves,
 * and the move played from it.
 *
 * Read-only properties: "running", and "n-judged", which is notified whenever results come. */

#pragma once

#include "coach/igi-moment.h"

#define IGI_TYPE_REVIEW (igi_review_get_type ())
G_DECLARE_FINAL_TYPE (IgiReview, igi_review, IGI, REVIEW, GObject)

/* Starts at once, on a copy of @game; stops when released. */
IgiReview *igi_review_new (IgiGame *game);

/* Goes over to @game, which has the same first position, and keeps the results for the moves that
 * the two share. */
void igi_review_follow (IgiReview *self, IgiGame *game);

/* The copy, with the players, tags and outcome. */
IgiGame *igi_review_get_game (IgiReview *self);

/* Stopping keeps the results so far, and starting again goes on from them. */
void igi_review_set_running (IgiReview *self, gboolean running);
gboolean igi_review_get_running (IgiReview *self);
guint igi_review_get_n_judged (IgiReview *self);

/* South's winning chances, 0 to 1 with a draw as a half; negative while unknown. */
double igi_review_get_chances (IgiReview *self, guint ply);

IgiGrade igi_review_get_grade (IgiReview *self, guint ply);

/* For a judged move: the IgiMoves that lose next to nothing, the best first, and no more than
 * IGI_MAX_GOOD_MOVES. Owned by the review. */
GArray *igi_review_get_good_moves (IgiReview *self, guint ply);

const IgiLine *igi_review_get_best_line (IgiReview *self, guint ply);

/* For a move that is not good. */
IgiMoment igi_review_get_mistake (IgiReview *self, guint ply);

/* Whether every move has been judged. */
gboolean igi_review_is_complete (IgiReview *self);

/* For a complete review: see igi_moments_choose(). */
guint igi_review_get_moments (IgiReview *self, IgiMoment moments[IGI_MAX_MOMENTS]);
