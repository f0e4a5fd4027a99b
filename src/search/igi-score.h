/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scores are for the side to move. A ply is one player's move.
 *
 * An estimate is 0 for an even game. To a player who counts seeds, as all do in Tsoro and Fuva,
 * capturing one adds IGI_SCORE_SEED, or in Fuva up to twice that as the board empties. A trained
 * player estimates the log odds of winning its training games, times IGI_SCORE_LOG_ODDS, and a seed
 * is then worth from a half to one and a half IGI_SCORE_SEED.
 */

#pragma once

#include <stdbool.h>
#include <stdlib.h>

enum
{
  IGI_MAX_DEPTH = 60,
  IGI_MAX_EATING_DEPTH = 4,
  IGI_MAX_PLIES = IGI_MAX_DEPTH + IGI_MAX_EATING_DEPTH,

  IGI_SCORE_SEED = 100, /* the worth of capturing one seed */
  IGI_SCORE_LOG_ODDS = 400,
  IGI_SCORE_MAX_ESTIMATE = 15000,
  IGI_SCORE_WIN = 30000, /* less the plies that lead to it; a loss is its negative */
  IGI_SCORE_INFINITE = IGI_SCORE_WIN + 1,
};

/* For a proven score, the plies until the game ends. */
static inline int
igi_score_plies_to_end (int score)
{
  return IGI_SCORE_WIN - abs (score);
}

/* Whether @score is a forced win or loss, and no estimate. */
static inline bool
igi_score_is_proven (int score)
{
  return igi_score_plies_to_end (score) <= IGI_MAX_PLIES;
}
