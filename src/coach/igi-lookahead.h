/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exact answers found by trying every move and reply. The work grows steeply with the number of
 * moves looked ahead. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

/* The seeds that a move captures, risks and prepares to capture. */
typedef struct
{
  int captured;
  int risk;       /* the most that a reply captures */
  int guaranteed; /* what the mover can capture next, whatever the reply */
  int recapture;  /* the same after the replies that capture; 0 if none does */
} IgiCaptureCounts;

/* @move must be legal. */
IgiCaptureCounts igi_count_captures (const IgiPosition *position, const IgiMove *move);

/* The fewest of its own moves in which the side to move is sure to win; 0 if over @max_moves. */
int igi_find_forced_win (const IgiPosition *position, int max_moves, IgiMove *first);

/* For the side to move, in a game that is not over: finds the move that puts its loss off longest.
 * Returns the moves that the other side then needs to win; 0 if over @max_moves. */
int igi_find_longest_defence (const IgiPosition *position, int max_moves, IgiMove *defence);

/* For the side to move, in a game that is not over: finds the move that leaves the other side least
 * to capture. Returns those seeds. */
int igi_find_safest_move (const IgiPosition *position, IgiMove *safest);
