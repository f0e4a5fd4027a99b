/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The saved games on disk; docs/formats.md shows the layout. Calls with a @directory block. */

#pragma once

#include <gio/gio.h>

#include "game/igi-game.h"

G_BEGIN_DECLS

/* A file name that no other game has, and that sorts by time. */
char *igi_game_folder_new_name (void);

/* Whether @name, read from a file, can be a game's. */
gboolean igi_game_folder_is_name (const char *name);

/* Writes a game, then makes it the current one. A NULL @text removes the game. */
gboolean
igi_game_folder_write (const char *directory, const char *name, const char *text, GError **error);

/* Writes a game, and leaves the current one as it is. */
gboolean
igi_game_folder_add (const char *directory, const char *name, const char *text, GError **error);

/* NULL without an error if there is no current game. Sets a damaged one aside. */
IgiGame *igi_game_folder_load_current (const char *directory, char **name, GError **error);

/* The names of all games, newest first. */
GPtrArray *igi_game_folder_list (const char *directory);

IgiGame *igi_game_folder_load (const char *directory, const char *name, GError **error);
IgiGame *igi_game_folder_load_summary (const char *directory, const char *name, GError **error);

/* Move a game among the deleted ones, and back. They are writers for the store, and use no @text.
 */
gboolean
igi_game_folder_delete (const char *directory, const char *name, const char *text, GError **error);
gboolean
igi_game_folder_restore (const char *directory, const char *name, const char *text, GError **error);

/* Removes the deleted games. */
void igi_game_folder_purge (const char *directory);

G_END_DECLS
