/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A running UGI engine, spoken to a line at a time. Every call blocks, and one thread makes them.
 * The program must ignore SIGPIPE, as GIO's streams expect. */

#pragma once

#include <gio/gio.h>

typedef struct IgiProcess IgiProcess;

/* Starts @command, split as a shell would split it, and waits for `ugiok`. */
IgiProcess *igi_process_new (const char *command, gint64 patience_us, GError **error);

/* Kills the engine, which may be past listening. */
void igi_process_free (IgiProcess *self);

gboolean igi_process_has_option (IgiProcess *self, const char *name);

/* Adds the newline. */
gboolean igi_process_send (IgiProcess *self, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Skips to the next line whose first word is @word, and returns the rest of that line. Fails with
 * G_IO_ERROR_TIMED_OUT after @patience_us, and with G_IO_ERROR_INVALID_ARGUMENT if the engine
 * reports an error. */
char *igi_process_expect (IgiProcess *self, const char *word, gint64 patience_us, GError **error);

/* Waits for the engine to finish what it has been sent. */
gboolean igi_process_sync (IgiProcess *self, gint64 patience_us, GError **error);

/* The number after @word in the last `info` line with a score, if there is one. */
gboolean igi_process_get_info (IgiProcess *self, const char *word, gint64 *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiProcess, igi_process_free)
