/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-sql.h"

static GIOErrorEnum
convert_error_code (int code)
{
  switch (code)
    {
    case SQLITE_FULL:
      return G_IO_ERROR_NO_SPACE;
    case SQLITE_READONLY:
      return G_IO_ERROR_READ_ONLY;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* the statements are fixed, so a table or a column is missing */
    case SQLITE_DONE:  /* a row that must be there is missing */
      return G_IO_ERROR_INVALID_DATA;
    default:
      return G_IO_ERROR_FAILED;
    }
}

static int
find_column (sqlite3_stmt *query, const char *name)
{
  for (int i = 0; i < sqlite3_column_count (query); i++)
    if (g_str_equal (sqlite3_column_name (query, i), name))
      return i;
  return -1;
}

gboolean
igi_sql_fail (sqlite3 *sqlite, GError **error)
{
  g_set_error (error, G_IO_ERROR, convert_error_code (sqlite3_errcode (sqlite)),
               "Cannot use the database: %s", sqlite3_errmsg (sqlite));
  return FALSE;
}

void
igi_sql_bind_text (sqlite3_stmt *query, const char *name, const char *text)
{
  sqlite3_bind_text (query, sqlite3_bind_parameter_index (query, name), text, -1, SQLITE_TRANSIENT);
}

void
igi_sql_bind_optional (sqlite3_stmt *query, const char *name, const char *text)
{
  igi_sql_bind_text (query, name, text != NULL && *text != '\0' ? text : NULL);
}

void
igi_sql_bind_int (sqlite3_stmt *query, const char *name, gint64 value)
{
  sqlite3_bind_int64 (query, sqlite3_bind_parameter_index (query, name), value);
}

const char *
igi_sql_get_text (sqlite3_stmt *query, const char *column)
{
  const char *text = (const char *) sqlite3_column_text (query, find_column (query, column));

  return text != NULL ? text : "";
}

gint64
igi_sql_get_int (sqlite3_stmt *query, const char *column)
{
  return sqlite3_column_int64 (query, find_column (query, column));
}

gboolean
igi_sql_next_row (sqlite3_stmt *query)
{
  return sqlite3_step (query) == SQLITE_ROW;
}

gboolean
igi_sql_finish (sqlite3_stmt *query, GError **error)
{
  return sqlite3_reset (query) == SQLITE_OK || igi_sql_fail (sqlite3_db_handle (query), error);
}

gboolean
igi_sql_run (sqlite3_stmt *query, GError **error)
{
  sqlite3_step (query);
  return igi_sql_finish (query, error);
}
