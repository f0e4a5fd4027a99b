/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes files off the main thread. The changes to one file are made in order. One that fails is
 * tried again later, and holds up no other file.
 *
 * Signals:
 *   "write-failed" (GError *error)  once for a run of failures
 *   "caught-up" ()                  that run is over, and everything has been written */

#pragma once

#include <gio/gio.h>

#define IGI_TYPE_WRITE_QUEUE (igi_write_queue_get_type ())
G_DECLARE_FINAL_TYPE (IgiWriteQueue, igi_write_queue, IGI, WRITE_QUEUE, GObject)

/* Called in another thread. */
typedef gboolean (*IgiWriteFunc) (const char *path, const char *argument, GError **error);

IgiWriteQueue *igi_write_queue_new (void);

/* Has @func give the file at @path this @text, in place of a text that is still waiting. NULL
 * stands for no file. Unless @after is NULL, it waits until the file at that path is written. */
void igi_write_queue_write (
    IgiWriteQueue *self, IgiWriteFunc func, const char *path, const char *text, const char *after);

/* Has @func move the file at @path to @other_path, or back from there. */
void igi_write_queue_move (IgiWriteQueue *self,
                           IgiWriteFunc func,
                           const char *path,
                           const char *other_path);

/* Tries all that is waiting, and blocks. FALSE if something is still unwritten. */
gboolean igi_write_queue_flush (IgiWriteQueue *self);

/* The same off the main thread, with the cause in the user's words. */
void
igi_write_queue_flush_async (IgiWriteQueue *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean igi_write_queue_flush_finish (IgiWriteQueue *self, GAsyncResult *result, GError **error);

/* The rest is for any thread. */

/* Tries all that is waiting, and blocks. Nothing more is written until the locker is freed, so the
 * caller can read. Sets @error, in the user's words, if something is still unwritten. */
GMutexLocker *igi_write_queue_drain (IgiWriteQueue *self, GError **error);

/* The newest text that waits for each path; NULL for a file that is to go. */
GHashTable *igi_write_queue_dup_texts (IgiWriteQueue *self);
