/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists a winning strategy: each position that it can reach with the winner to move, once. */

#pragma once

#include "search/igi-win-set.h"

typedef struct
{
  IgiPosition position; /* with its clock at 0 */
  IgiNode node;
  IgiMove move;
  IgiWin win; /* with the plies of the longest game from here */
} IgiStrategyLine;

typedef struct
{
  /* The winner's move, as an index into @moves, or -1 for none. Only @line's position and node are
   * set. */
  int (*choose) (const IgiStrategyLine *line, const IgiChildren *moves, void *data);
  /* Optional. A position comes after all those that it leads to. */
  void (*visit) (const IgiStrategyLine *line, void *data);
  void *data;
} IgiStrategy;

/* Returns the plies of the longest game, or -1 if a move is missing, the game would pass
 * IGI_PROOF_HORIZON, or @seen is full. Positions in @seen are passed over, and the others added. */
int igi_strategy_walk (const IgiStrategy *strategy,
                       const IgiPosition *position,
                       IgiSide winner,
                       IgiWinSet *seen);
