/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Many games at once, each between two of the app's own online matches. */

#pragma once

#include <gio/gio.h>

#include "rules/igi-move.h"

enum
{
  IGI_LOAD_SECONDS_PER_MOVE = 5,
};

typedef struct _IgiLoadGames IgiLoadGames;

/* Returns once every player is connected. */
IgiLoadGames *igi_load_games_new (const char *server, guint n_games, GError **error);
void igi_load_games_free (IgiLoadGames *self);

/* Each game moves at its own random moment of the period. Returns the milliseconds that
 * each move took to reach the opponent's game. Fails if a connection drops, or a move takes a
 * period. */
GArray *igi_load_games_play (IgiLoadGames *self, guint n_rounds, GError **error);

/* A random move; if possible, one that does not end the game. */
IgiMove igi_load_choose_move (GRand *rand, const IgiPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiLoadGames, igi_load_games_free)
