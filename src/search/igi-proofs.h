/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the shipped proofs say of a position; docs/solution.md lists them.
 *
 * They are a constant table in the program, so there is nothing to load, and any thread may ask.
 * An answer mostly takes microseconds, but milliseconds where turns have many choices. It minds the
 * rules and the clock, and holds for either colour. Under any rules, a win with the winner's next
 * move or the one after counts as proved. */

#pragma once

#include "rules/igi-move.h"

typedef enum
{
  IGI_PROVED_NOTHING,
  IGI_PROVED_WIN,
  IGI_PROVED_LOSS,
} IgiProved;

/* For the side to move. */
typedef struct
{
  IgiProved outcome;
  int plies;    /* the game ends within this many moves, counting both players' */
  IgiMove move; /* the proof's move, or the defence that lasts longest; unset if @plies is 0 */
} IgiProofVerdict;

/* After the move of a win, the position is a loss in fewer plies; after any move of a loss, it is a
 * win in fewer. A side that has already lost has a loss in 0. */
IgiProofVerdict igi_proofs_judge (const IgiPosition *position);

/* For the side that plays @move; @plies includes it. An illegal move proves nothing. */
IgiProofVerdict igi_proofs_judge_move (const IgiPosition *position, const IgiMove *move);

/* Writes up to @most moves that are proved to win, quickest first, and returns their number. Each
 * keeps the win, but only the first is sure to bring it nearer. */
int igi_proofs_list_wins (const IgiPosition *position, IgiProofVerdict *wins, int most);
