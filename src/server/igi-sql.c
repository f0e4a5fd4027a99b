/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-sql.h"

void
igi_query_finish (IgiQuery *query)
{
  sqlite3_reset (query);
}

void
igi_query_bind_text (IgiQuery *query, const char *name, const char *text)
{
  sqlite3_bind_text (query, sqlite3_bind_parameter_index (query, name), text, -1, SQLITE_TRANSIENT);
}

void
igi_query_bind_optional (IgiQuery *query, const char *name, const char *text)
{
  igi_query_bind_text (query, name, text != NULL && *text != '\0' ? text : NULL);
}

void
igi_query_bind_int (IgiQuery *query, const char *name, gint64 value)
{
  sqlite3_bind_int64 (query, sqlite3_bind_parameter_index (query, name), value);
}

static int
find_column (IgiQuery *query, const char *name)
{
  for (int i = 0; i < sqlite3_column_count (query); i++)
    if (g_str_equal (sqlite3_column_name (query, i), name))
      return i;
  return -1;
}

const char *
igi_query_get_text (IgiQuery *query, const char *column)
{
  const char *text = (const char *) sqlite3_column_text (query, find_column (query, column));

  return text != NULL ? text : "";
}

gint64
igi_query_get_int (IgiQuery *query, const char *column)
{
  return sqlite3_column_int64 (query, find_column (query, column));
}

gboolean
igi_query_next (IgiQuery *query, GError **error)
{
  int status = sqlite3_step (query);

  if (status != SQLITE_ROW && status != SQLITE_DONE)
    igi_sql_fail (sqlite3_db_handle (query), error);
  return status == SQLITE_ROW;
}

gboolean
igi_query_run (IgiQuery *query, GError **error)
{
  return sqlite3_step (query) == SQLITE_DONE || igi_sql_fail (sqlite3_db_handle (query), error);
}

gboolean
igi_sql_run (sqlite3 *sqlite, const char *statements, GError **error)
{
  return sqlite3_exec (sqlite, statements, NULL, NULL, NULL) == SQLITE_OK ||
         igi_sql_fail (sqlite, error);
}

static GIOErrorEnum
find_cause (sqlite3 *sqlite)
{
  switch (sqlite3_errcode (sqlite))
    {
    case SQLITE_FULL:
      return G_IO_ERROR_NO_SPACE;
    case SQLITE_READONLY:
      return G_IO_ERROR_READ_ONLY;
    case SQLITE_DONE: /* a row that must be there is not */
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* the statements are fixed, so a table or a column is missing */
      return G_IO_ERROR_INVALID_DATA;
    default:
      return G_IO_ERROR_FAILED;
    }
}

gboolean
igi_sql_fail (sqlite3 *sqlite, GError **error)
{
  g_set_error (error, G_IO_ERROR, find_cause (sqlite), "Cannot use the database: %s",
               sqlite3_errmsg (sqlite));
  return FALSE;
}
