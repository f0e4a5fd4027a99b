/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The games that the app's host serves, as a GListModel of IgiListedGame. It holds those that
 * changed last, up to a limit, and none while the host is off. The latest to come is first, and a
 * game keeps its place as it is played.
 *
 * Properties:
 *   "has-more"  the limit has left some out */

#pragma once

#include "app/igi-hosting.h"

enum
{
  IGI_HOSTED_GAMES_AT_A_TIME = 60,
};

/* Emits "changed" when its game does. */
#define IGI_TYPE_LISTED_GAME (igi_listed_game_get_type ())
G_DECLARE_FINAL_TYPE (IgiListedGame, igi_listed_game, IGI, LISTED_GAME, GObject)

const IgiHostedGame *igi_listed_game_peek (IgiListedGame *self);

#define IGI_TYPE_HOSTED_GAMES (igi_hosted_games_get_type ())
G_DECLARE_FINAL_TYPE (IgiHostedGames, igi_hosted_games, IGI, HOSTED_GAMES, GObject)

IgiHostedGames *igi_hosted_games_new (IgiHosting *hosting);

gboolean igi_hosted_games_has_more (IgiHostedGames *self);

/* Raises the limit by IGI_HOSTED_GAMES_AT_A_TIME. */
void igi_hosted_games_load_more (IgiHostedGames *self);
