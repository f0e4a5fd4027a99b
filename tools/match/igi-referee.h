/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays one game between two players, and judges it by the rules alone. */

#pragma once

#include "game/igi-game.h"
#include "igi-player.h"

typedef enum
{
  IGI_FORFEIT_NONE,
  IGI_FORFEIT_ILLEGAL_MOVE,
  IGI_FORFEIT_CRASH,
  IGI_FORFEIT_HANG,
  IGI_N_FORFEITS,
} IgiForfeit;

typedef struct
{
  IgiResult result;
  IgiForfeit forfeit; /* the loser's; the game's last comment gives the cause */
} IgiMoveVerdict;

/* Plays @game to its end; @players is indexed by IgiSide, and @rand gives their seeds. Fails only
 * if an engine refuses a command, which is the fault of whoever set the match up. */
gboolean igi_referee_play (IgiGame *game,
                           IgiPlayer *const players[2],
                           GRand *rand,
                           IgiMoveVerdict *verdict,
                           GError **error);
