/* SPDX-License-Identifier: GPL-3.0-or-later */
/* SQLite's statements, with GErrors and with values always bound by name. */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

G_BEGIN_DECLS

/* A statement that is ready for another use once it goes out of scope. */
typedef sqlite3_stmt IgiQuery;

void igi_query_finish (IgiQuery *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiQuery, igi_query_finish)

/* An empty @text is NULL. */
void igi_query_bind_optional (IgiQuery *query, const char *name, const char *text);
void igi_query_bind_text (IgiQuery *query, const char *name, const char *text);
void igi_query_bind_int (IgiQuery *query, const char *name, gint64 value);

/* NULL reads as an empty text. */
const char *igi_query_get_text (IgiQuery *query, const char *column);
gint64 igi_query_get_int (IgiQuery *query, const char *column);

/* Whether there is another row. FALSE leaves @error unset at the end of the rows. */
gboolean igi_query_next (IgiQuery *query, GError **error);
gboolean igi_query_run (IgiQuery *query, GError **error);

gboolean igi_sql_run (sqlite3 *sqlite, const char *statements, GError **error);

/* Reports SQLite's last error, and returns FALSE. */
gboolean igi_sql_fail (sqlite3 *sqlite, GError **error);

G_END_DECLS
