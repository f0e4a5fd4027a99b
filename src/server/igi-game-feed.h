/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Carries IgiHostedGames from a server's thread to a listener's main context, in order. Of those
 * that wait, only the latest of each game is delivered. */

#pragma once

#include "server/igi-hosted-game.h"

typedef struct _IgiGameFeed IgiGameFeed;

typedef void (*IgiGameFeedFunc) (IgiHostedGame *game, gpointer data);

IgiGameFeed *igi_game_feed_new (void);
/* Nobody may be listening. */
void igi_game_feed_free (IgiGameFeed *self);

/* For the listener's thread. Stopping drops what has not been delivered. */
void igi_game_feed_listen (IgiGameFeed *self, IgiGameFeedFunc func, gpointer data);
void igi_game_feed_stop (IgiGameFeed *self);

/* For any thread. Pushing takes @game. */
gboolean igi_game_feed_has_listener (IgiGameFeed *self);
void igi_game_feed_push (IgiGameFeed *self, IgiHostedGame *game);
