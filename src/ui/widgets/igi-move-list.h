/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves of a game, to step through. Emits "ply-chosen" (guint ply). */

#pragma once

#include <adwaita.h>

#include "coach/igi-review.h"

#define IGI_TYPE_MOVE_LIST (igi_move_list_get_type ())
G_DECLARE_FINAL_TYPE (IgiMoveList, igi_move_list, IGI, MOVE_LIST, AdwBin)

/* Lists the first @n_moves of @game, and selects the position at @ply. */
void igi_move_list_show (IgiMoveList *self, IgiGame *game, guint n_moves, guint ply);

/* Shows each move's grade and the winning chances after it, in place of the seeds that it ate. */
void igi_move_list_set_review (IgiMoveList *self, IgiReview *review);
