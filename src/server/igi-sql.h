/* SPDX-License-Identifier: GPL-3.0-or-later */
/* SQLite's statements, with parameters and columns by name, and errors in G_IO_ERROR. */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

/* Reports SQLite's last error, and returns FALSE. */
gboolean igi_sql_fail (sqlite3 *sqlite, GError **error);
void igi_sql_bind_text (sqlite3_stmt *query, const char *name, const char *text);

/* Binds NULL for an empty @text. */
void igi_sql_bind_optional (sqlite3_stmt *query, const char *name, const char *text);
void igi_sql_bind_int (sqlite3_stmt *query, const char *name, gint64 value);

/* NULL reads as an empty text. */
const char *igi_sql_get_text (sqlite3_stmt *query, const char *column);
gint64 igi_sql_get_int (sqlite3_stmt *query, const char *column);

/* FALSE at the end of the rows or after an error; igi_sql_finish() tells which. */
gboolean igi_sql_next_row (sqlite3_stmt *query);

/* Readies @query for another use, and reports an error of its last step. */
gboolean igi_sql_finish (sqlite3_stmt *query, GError **error);
gboolean igi_sql_run (sqlite3_stmt *query, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)
