/* The user's files. Writes are atomic, in order and off the main thread.
 *
 * Signals:
 *   "write-failed" (GError *error)  once for a run of failures; the next change tries again */

#pragma once

#include <gio/gio.h>

#include "game/igi-game.h"

G_BEGIN_DECLS

#define IGI_TYPE_STORE (igi_store_get_type ())
G_DECLARE_FINAL_TYPE (IgiStore, igi_store, IGI, STORE, GObject)

/* Touches no file: @directory is made when something is first written. */
IgiStore *igi_store_new (const char *directory);

/* Makes @game the one to continue, and saves it at every change from its first move on.
 * Does nothing if it already is. */
void igi_store_keep_game (IgiStore *self, IgiGame *game);

void igi_store_load_current_async (IgiStore *self,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* The unfinished game last kept, or NULL without an error if there is none. A damaged file is set
 * aside; the error's message gives the cause and the file's new place. */
IgiGame *igi_store_load_current_finish (IgiStore *self, GAsyncResult *result, GError **error);

/* Waits for every pending write: for quitting. */
void igi_store_flush (IgiStore *self);

G_END_DECLS
