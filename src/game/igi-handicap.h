/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeds that one player gives to the other before a game. A handicap is not stored: it shows in
 * the totals of the first position. */

#pragma once

#include "game/igi-game.h"

enum
{
  IGI_HANDICAP_MAX_SEEDS = 16,
};

typedef struct
{
  IgiSide giver;
  int seeds; /* 0 for an even game */
} IgiHandicap;

/* The usual start, with the seeds moved from the giver. The variant must offer a set-up. */
IgiPosition igi_handicap_lay_out (IgiHandicap handicap, IgiRules rules);

/* None for a game that was merely taken up from an uneven position. */
IgiHandicap igi_game_get_handicap (IgiGame *game);
