/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading and writing the lines of the Universal Game Interface. They are for programs, so they
 * are never translated. */

#pragma once

#include <glib.h>

/* The words between any ASCII white space; NULL if @line is not text. */
GStrv igi_ugi_split (const char *line, gsize length);

/* Reads @word, which may be NULL, as the value of @name. */
gboolean igi_ugi_read_number (
    const char *name, const char *word, gint64 min, gint64 max, gint64 *number, GError **error);

/* Sets @error and returns FALSE. */
gboolean igi_ugi_set_error (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Writes one whole line at once, from any thread. */
void igi_ugi_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
