/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every game in the store. It reads them once, off the main thread, and then follows the store.
 *
 * Properties:
 *   "reading"  not all the games are in the list yet */

#pragma once

#include "store/igi-store.h"

/* A line of the library: what is known of a game without playing through it. A game that
 * changes gets a new one. */
#define IGI_TYPE_SAVED_GAME (igi_saved_game_get_type ())
G_DECLARE_FINAL_TYPE (IgiSavedGame, igi_saved_game, IGI, SAVED_GAME, GObject)

/* Of its file in the store. */
const char *igi_saved_game_get_name (IgiSavedGame *self);

/* As from igi_game_text_parse_summary(), or NULL if the file cannot be read. */
IgiGame *igi_saved_game_get_summary (IgiSavedGame *self);

/* The game's own date, or else the day on which it was first kept; NULL if neither is known. */
char *igi_saved_game_dup_date (IgiSavedGame *self);

/* Whether each of @words, from igi_library_split_words(), is in the title or a person's name. */
gboolean igi_saved_game_has_words (IgiSavedGame *self, const char *const *words);

/* The words of @text, without case or accents. */
GStrv igi_library_split_words (const char *text);

/* NULL until igi_library_load_position_async() has found it. */
const IgiPosition *igi_saved_game_get_last_position (IgiSavedGame *self);

typedef struct
{
  guint won;
  guint drawn;
  guint lost;
} IgiResultCounts;

#define IGI_TYPE_LIBRARY (igi_library_get_type ())
G_DECLARE_FINAL_TYPE (IgiLibrary, igi_library, IGI, LIBRARY, GObject)

/* Starts to read: the newest games arrive first. */
IgiLibrary *igi_library_new (IgiStore *store);

gboolean igi_library_is_reading (IgiLibrary *self);

/* Of IgiSavedGame, newest first. */
GListModel *igi_library_get_games (IgiLibrary *self);

/* How people have done against that level of the computer, in that game. */
IgiResultCounts igi_library_get_record (IgiLibrary *self, const IgiVariant *variant, int level);

/* Plays through @game off the main thread, to find its last position. */
void igi_library_load_position_async (IgiLibrary *self,
                                      IgiSavedGame *game,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);
/* Owned by the saved game. NULL if it cannot be read, or if cancelled. */
const IgiPosition *igi_library_load_position_finish (IgiLibrary *self, GAsyncResult *result);

void igi_library_delete (IgiLibrary *self, IgiSavedGame *game);
void igi_library_restore (IgiLibrary *self, IgiSavedGame *game);
