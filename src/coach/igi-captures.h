/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be captured in a position, and by which move. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

typedef struct
{
  int seeds; /* 0 if there is no such move; the other fields are then unset */
  IgiMove move;
  IgiPit landing; /* where it first captures */
} IgiCaptureMove;

/* The lowest of @pits, or IGI_NO_PIT. */
static inline IgiPit
igi_first_pit (IgiPitSet pits)
{
  return pits != 0 ? (IgiPit) __builtin_ctz (pits) : IGI_NO_PIT;
}

/* The other side's two pits in the column of @pit. */
IgiPitSet igi_facing_pits (IgiRules rules, IgiPit pit);

/* Those of @pits that are empty, and the seeds in all of @pits. */
IgiPitSet igi_keep_empty (const IgiPosition *position, IgiPitSet pits);
int igi_count_seeds (const IgiPosition *position, IgiPitSet pits);

/* How many seeds make a capture large. There are few to take where they leave the board. */
int igi_count_large_capture (IgiRules rules);

/* The same board with the other side to move. */
IgiPosition igi_skip_turn (const IgiPosition *position);

/* @move must be legal. */
IgiMoveReport igi_report_move (const IgiPosition *position, const IgiMove *move);

/* Every legal IgiMove, those with fewer choices first. */
GArray *igi_list_moves (const IgiPosition *position);

/* The pits of @side that would be captured if a lap ended opposite them. */
IgiPitSet igi_find_capturable (const IgiPosition *position, IgiSide side);

/* The pits of the side to move that the other side could capture, if it were to move instead. */
IgiPitSet igi_find_danger (const IgiPosition *position);

IgiCaptureMove igi_find_biggest_capture (const IgiPosition *position);

/* The other side's biggest capture that takes any of @pits, if it were to move instead.
 * Its landing is where it takes them. */
IgiCaptureMove igi_find_threat (const IgiPosition *position, IgiPitSet pits);
