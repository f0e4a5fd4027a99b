/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game that follows a finished one.
 *
 * Without kuvuna the players swap seats, so that the first move alternates. With kuvuna the seats
 * stay, and the last winner moves first. Each player keeps their seeds as they had set them out,
 * and so any handicap. After a match has been won, another begins. */

#pragma once

#include "game/igi-game.h"

typedef struct
{
  IgiPosition start; /* before any set-up */
  gboolean swaps_seats;
  guint wins[2];        /* by the new seats */
  gboolean has_starter; /* a player has earned the first move after kuvuna; otherwise it is drawn */
  IgiSide starter;
} IgiRematch;

/* Reads the terms, the opening and the score from @game's tags. */
IgiRematch igi_game_plan_rematch (IgiGame *game);

/* That game, with the same players and terms. Any set-up is still to be done. */
IgiGame *igi_game_new_rematch (IgiGame *game);
