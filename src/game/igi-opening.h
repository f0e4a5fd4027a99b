/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a game's first position came about: the seeds as they were set out, and each player's moves
 * of kuvuna. A small value.
 *
 * A "half" is a position that holds one side's seeds alone, with that side to move. The stepper
 * sows a move of kuvuna on it, since nothing there can be captured. */

#pragma once

#include "game/igi-game.h"

enum
{
  IGI_KUVUNA_MOVES = 2,
};

typedef struct
{
  IgiPosition start; /* before kuvuna; its side and clock do not count */
  IgiPit moves[2][IGI_KUVUNA_MOVES];
  guint8 n_moves[2];
  IgiSide first;   /* who moves first in the game */
  gboolean by_lot; /* otherwise @first won the game before, or there is no kuvuna */
} IgiOpening;

IgiPosition igi_position_get_half (const IgiPosition *position, IgiSide side);
/* Takes the seeds of @half's side to move. */
void igi_position_set_half (IgiPosition *position, const IgiPosition *half);

/* The half of @side after its first @n_moves of kuvuna, or after all of them if it has fewer. */
IgiPosition igi_opening_get_half (const IgiOpening *opening, IgiSide side, guint n_moves);
/* Empty once @side has finished kuvuna: it has moved twice, or has no pit of two seeds. */
IgiPitSet igi_opening_playable_pits (const IgiOpening *opening, IgiSide side);
/* Adds a move for the side that owns @pit. FALSE unless that pit is playable. */
gboolean igi_opening_play (IgiOpening *opening, IgiPit pit);
/* These two copy and compare the seeds that @side set out, and its moves. */
void igi_opening_copy_side (IgiOpening *to, const IgiOpening *from, IgiSide side);
gboolean igi_opening_side_equal (const IgiOpening *a, const IgiOpening *b, IgiSide side);
/* The game's first position. */
IgiPosition igi_opening_get_position (const IgiOpening *opening);

/* Gives a game without moves the opening's position, and keeps any kuvuna in its tags. */
void igi_game_set_opening (IgiGame *game, const IgiOpening *opening);
/* TRUE if the tags hold a kuvuna that leads to the game's first position. Otherwise @opening is
 * that position, with no moves. */
gboolean igi_game_get_opening (IgiGame *game, IgiOpening *opening);
