/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the user is looking in a review. It outlives a page that is built again. */

#pragma once

#include "coach/igi-review.h"

#define IGI_TYPE_REVIEW_CURSOR (igi_review_cursor_get_type ())
G_DECLARE_FINAL_TYPE (IgiReviewCursor, igi_review_cursor, IGI, REVIEW_CURSOR, GObject)

/* At the first moment. @game is the one that @review has a copy of. */
IgiReviewCursor *igi_review_cursor_new (IgiReview *review, IgiGame *game);
IgiGame *igi_review_cursor_get_game (IgiReviewCursor *self);
IgiReview *igi_review_cursor_get_review (IgiReviewCursor *self);

/* Among the review's moments, from 0. */
guint igi_review_cursor_get_moment (IgiReviewCursor *self);
void igi_review_cursor_set_moment (IgiReviewCursor *self, guint moment);
