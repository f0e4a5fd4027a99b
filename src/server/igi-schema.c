/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-schema.h"

#include "game/igi-error.h"
#include "server/igi-secrets.h"

#define SCHEMA_VERSION 1

static const char tables[] =
    "CREATE TABLE server (salt TEXT NOT NULL) STRICT;"
    "CREATE TABLE games ("
    " code TEXT PRIMARY KEY, version INTEGER NOT NULL, changed INTEGER NOT NULL,"
    " first TEXT NOT NULL, is_pairing INTEGER NOT NULL,"
    " south_token TEXT NOT NULL, south_name TEXT NOT NULL,"
    " south_wins INTEGER NOT NULL, south_offer_ply INTEGER NOT NULL,"
    " north_token TEXT, north_name TEXT NOT NULL,"
    " north_wins INTEGER NOT NULL, north_offer_ply INTEGER NOT NULL,"
    " result TEXT NOT NULL, ending TEXT, draw_offer TEXT, rematch_offer TEXT, next TEXT) STRICT;"
    "CREATE INDEX games_by_age ON games (changed);"
    "CREATE INDEX open_games_by_age ON games (changed) WHERE north_token IS NULL AND next IS NULL;"
    "CREATE INDEX pairings_by_south ON games (south_token) WHERE is_pairing;"
    "CREATE INDEX pairings_by_north ON games (north_token) WHERE is_pairing;"
    "CREATE TABLE moves ("
    " code TEXT NOT NULL REFERENCES games ON DELETE CASCADE, ply INTEGER NOT NULL,"
    " move TEXT NOT NULL, PRIMARY KEY (code, ply)) STRICT, WITHOUT ROWID;"
    "PRAGMA user_version = " G_STRINGIFY (SCHEMA_VERSION) ";";

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

static gboolean
read_version (sqlite3 *sqlite, int *version, GError **error)
{
  g_autoptr (sqlite3_stmt) query = NULL;

  if (sqlite3_prepare_v2 (sqlite, "PRAGMA user_version", -1, &query, NULL) != SQLITE_OK ||
      sqlite3_step (query) != SQLITE_ROW)
    return igi_sql_fail (sqlite, error);
  *version = sqlite3_column_int (query, 0);
  return TRUE;
}

static gboolean
create_tables (sqlite3 *sqlite, GError **error)
{
  g_autofree char *script = g_strdup_printf ("BEGIN; %s INSERT INTO server VALUES ('%s'); COMMIT",
                                             tables, igi_secret_random ().text);

  return igi_sql_run (sqlite, script, error);
}

/* Reads every page, so that damage shows now and not in the middle of a game. */
static gboolean
check_integrity (sqlite3 *sqlite, GError **error)
{
  g_autoptr (sqlite3_stmt) query = NULL;

  if (sqlite3_prepare_v2 (sqlite, "PRAGMA integrity_check (1)", -1, &query, NULL) != SQLITE_OK ||
      sqlite3_step (query) != SQLITE_ROW)
    return igi_sql_fail (sqlite, error);
  if (g_str_equal (igi_query_get_text (query, "integrity_check"), "ok"))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The database is damaged");
  return FALSE;
}

sqlite3 *
igi_schema_open (const char *folder, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  g_autofree char *path = g_build_filename (absolute, "games.sqlite", NULL);
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  gboolean had_log = g_file_test (log_path, G_FILE_TEST_EXISTS);
  g_autoptr (sqlite3) sqlite = NULL;
  int version = 0;

  if (sqlite3_open (path, &sqlite) != SQLITE_OK)
    {
      igi_sql_fail (sqlite, error);
      return NULL;
    }

  /* Closing would otherwise move the log into a database that has been refused. */
  sqlite3_db_config (sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log, NULL);
  if (!read_version (sqlite, &version, error))
    return NULL;
  if (version > SCHEMA_VERSION)
    {
      g_set_error (error, IGI_ERROR, IGI_ERROR_NEWER_FORMAT,
                   "A newer version of Igisoro wrote the database: its schema is %d, and this "
                   "version knows %d",
                   version, SCHEMA_VERSION);
      return NULL;
    }
  if (!check_integrity (sqlite, error) || (version == 0 && !create_tables (sqlite, error)))
    return NULL;
  return g_steal_pointer (&sqlite);
}

gboolean
igi_schema_accept (sqlite3 *sqlite, gboolean sync, GError **error)
{
  sqlite3_db_config (sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, FALSE, NULL);
  return igi_sql_run (sqlite, "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON", error) &&
         igi_sql_run (sqlite, sync ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL",
                      error);
}
