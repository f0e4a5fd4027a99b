/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading, writing and moving files. Every call that touches the disk blocks. */

#pragma once

#include <gio/gio.h>

/* A file name that no other has, and that sorts by time. */
char *igi_files_new_name (const char *suffix);

/* The names in a @folder of @directory that end in @suffix, the last in order first. Never NULL,
 * and a missing folder is no failure. */
GPtrArray *
igi_files_list (const char *directory, const char *folder, const char *suffix, GError **error);

/* The text without what an editor may add: a byte-order mark, and CRLF or CR for a new line. */
char *igi_files_read (const char *path, GError **error);

/* Whether @error, from igi_files_read(), only says that there is no such file. */
gboolean igi_files_is_missing (const GError *error);

/* Atomic and durable; makes the folders it needs. A NULL @text removes the file. */
gboolean igi_files_replace (const char *path, const char *text, GError **error);

/* The same, for a file that only its owner may read. */
gboolean igi_files_replace_secret (const char *path, const char *text, GError **error);

/* Makes the folders it needs. A missing file is no failure. */
gboolean igi_files_move (const char *from, const char *to, GError **error);

/* Says the common faults of a file in the app's language, where the system would use its own. */
void igi_files_reword (GError *error);

/* Moves the file among the damaged ones of @directory. Returns its new path, or NULL if it had to
 * stay. */
char *igi_files_set_aside (const char *directory, const char *path, const char *suffix);

/* For a file that could not be loaded. Rewords @cause, and sets the file aside if its text is
 * damaged; one that is newer or unreadable stays, which is safe because only what was loaded is
 * written over. Returns whether it moved. @place is where it is now, in words for the user. */
gboolean igi_files_reject (
    const char *directory, const char *path, const char *suffix, GError *cause, char **place);

/* Adds a line to @failures, which takes its code from the first @cause. */
void igi_files_add_failure (GError **failures, const GError *cause, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
