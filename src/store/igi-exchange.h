/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games that come from outside the store, or leave it: the user's own files, and pasted or dropped
 * text. The work is done off the main thread, and errors are worded for the user. */

#pragma once

#include <gio/gio.h>

#include "game/igi-game-reader.h"

void igi_exchange_open_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);

/* Reads no more of @stream than a game can take. */
void
igi_exchange_read_async (GInputStream *stream, GAsyncReadyCallback callback, gpointer user_data);

/* For both of the above, as igi_read_games(). */
GArray *igi_exchange_read_finish (GAsyncResult *result, GError **error);

/* Replaces @file atomically with the game as it is now. Refuses one that would lose its comments
 * to the size limit, as @file may be their only copy. */
void igi_exchange_save_async (GFile *file,
                              IgiGame *game,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
void igi_exchange_save_text_async (GFile *file,
                                   const char *text,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean igi_exchange_save_finish (GAsyncResult *result, GError **error);

/* Replaces @file atomically with anything else. Blocks. */
gboolean igi_exchange_write (GFile *file, GBytes *contents, GError **error);

/* The title, or else the players and the date, in a form that any disk takes, a FAT memory stick
 * too. */
char *igi_exchange_suggest_name (IgiGame *game, const char *suffix);

/* The same for any title. */
char *igi_exchange_name_after (const char *title, const char *suffix);
