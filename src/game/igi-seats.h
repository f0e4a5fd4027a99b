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

G_END_DECLS
