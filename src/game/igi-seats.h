/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who sits where. A rematch swaps South and North, but the people stay in their chairs. */

#pragma once

#include "game/igi-game.h"

G_BEGIN_DECLS

/* The computer's level, or 0 in a game between people. */
int igi_game_get_computer_level (IgiGame *game);

/* The side of the person who plays the computer, or of Player 1: it is drawn nearest. */
IgiSide igi_game_get_home_side (IgiGame *game);

/* Call after the levels are set. */
void igi_game_set_home_side (IgiGame *game, IgiSide side);

/* The players change seats and take their own seeds along, so a set-up or a handicap stays with its
 * owner. Where the other player could not start so, the seeds stay put. */
IgiPosition igi_game_find_rematch_position (IgiGame *game);

G_END_DECLS
