/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's folder, and the games in it: the saved ones and the one to continue. docs/formats.md
 * shows the layout. Writes are atomic and off the main thread.
 *
 * Signals:
 *   "game-abridged" ()  the kept game has outgrown a file, and goes on in a new one without its
 *                       comments and tags
 *   "game-saved" (const char *name, const char *text)  a write is queued; NULL removes the game */

#pragma once

#include "game/igi-game.h"
#include "store/igi-write-queue.h"

#define IGI_TYPE_STORE (igi_store_get_type ())
G_DECLARE_FINAL_TYPE (IgiStore, igi_store, IGI, STORE, GObject)

/* Touches no file: @directory is made when something is first written. */
IgiStore *igi_store_new (const char *directory);

/* For the types that keep other files in the folder. */
const char *igi_store_get_directory (IgiStore *self);
IgiWriteQueue *igi_store_get_queue (IgiStore *self);

/* Makes this the only store in use in its directory, until it is finalized. FALSE while another
 * has it. A disk that cannot lock refuses nobody. */
gboolean igi_store_claim (IgiStore *self);

/* Makes @game the one to continue, and saves it at every change from its first move on, or
 * from now on if it is in a match. Does nothing if it already is. */
void igi_store_keep_game (IgiStore *self, IgiGame *game);

void igi_store_load_current_async (IgiStore *self,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* The game last kept, or NULL without an error unless it or its match can be continued. A damaged
 * file is set aside; the error's message gives the cause and the file's new place. */
IgiGame *igi_store_load_current_finish (IgiStore *self, GAsyncResult *result, GError **error);

/* The name of the game's file in the store, or NULL if it has none. */
const char *igi_store_get_game_name (IgiGame *game);

void igi_store_load_game_async (IgiStore *self,
                                const char *name,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* If it is kept again, the game goes on in its own file. */
IgiGame *igi_store_load_game_finish (IgiStore *self, GAsyncResult *result, GError **error);

/* The names of the games on the disk, newest first. Adds to @unwritten the texts that the disk has
 * refused, by name. This and the next block, and are for another thread. */
GPtrArray *igi_store_list_games (IgiStore *self, GHashTable *unwritten);

/* NULL if the file cannot be read. */
IgiGame *igi_store_load_summary (IgiStore *self, const char *name);

/* Stops keeping the game, and takes its file away. It can be restored until the next flush. */
void igi_store_delete_game (IgiStore *self, const char *name);
void igi_store_restore_game (IgiStore *self, const char *name);

/* A name for igi_store_add_game(), which sorts the game by the present time. */
char *igi_store_new_game_name (void);

gboolean igi_store_is_game_name (const char *name);
char *igi_store_build_game_path (IgiStore *self, const char *name);

/* Saves @game once, as it is, in place of any game of that @name. It does not become the one to
 * continue. */
void igi_store_add_game (IgiStore *self, const char *name, IgiGame *game);

/* The same, but a game past the size limit is not saved, so that the file keeps its comments. */
void igi_store_replace_game (IgiStore *self, const char *name, IgiGame *game);

/* Replaces @game's own file in the store. The kept game saves itself. */
void igi_store_update_game (IgiStore *self, IgiGame *game);

/* Waits for every pending write, and lets deleted games go for good: for quitting. FALSE if
 * something is still unsaved. */
gboolean igi_store_flush (IgiStore *self);
