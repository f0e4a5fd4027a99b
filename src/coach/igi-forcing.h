/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a player can force, and how best to resist it. All but the advice is exhaustive, so the work
 * grows steeply with the number of moves. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

G_BEGIN_DECLS

/* The fewest of its own moves in which the side to move is sure to win; 0 if over @max_moves. */
int igi_find_forced_win (const IgiPosition *position, int max_moves, IgiMove *first);

/* For the side to move, in a game that is not over: finds the move that puts its loss off longest.
 * Returns the moves that the other side then needs to win; 0 if over @max_moves. */
int igi_find_longest_defence (const IgiPosition *position, int max_moves, IgiMove *defence);

/* For the side to move, in a game that is not over: finds the move that leaves the other side least
 * to eat. Returns those seeds. */
int igi_find_safest_move (const IgiPosition *position, IgiMove *safest);

/* A good move in a game that is not over, always the same, from a search of a few milliseconds. */
IgiMove igi_find_advice (const IgiPosition *position);

G_END_DECLS
