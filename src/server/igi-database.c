/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "game/igi-error.h"
#include "server/igi-game-row.h"
#include "server/igi-http-error.h"

#define FILE_NAME "games.sqlite"

enum
{
  SCHEMA_VERSION = 3,
  HOUR = 60 * 60,
  ACTIVE_SECONDS = 10 * 60,
  SMALLEST_JUMP_SECONDS = 60, /* less is not worth rewriting every game */
  BUSY_TIMEOUT_MS = 2000,
};

static const char schema_1[] =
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
    "INSERT INTO server VALUES ('%s');";

static const char schema_2[] =
    "ALTER TABLE server ADD COLUMN running_time INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN terms TEXT;"
    "ALTER TABLE games ADD COLUMN south_opening TEXT;"
    "ALTER TABLE games ADD COLUMN north_opening TEXT;"
    "ALTER TABLE games ADD COLUMN starter TEXT;"
    "ALTER TABLE games ADD COLUMN by_lot INTEGER;"
    "ALTER TABLE games ADD COLUMN south_time INTEGER;"
    "ALTER TABLE games ADD COLUMN north_time INTEGER;"
    "ALTER TABLE games ADD COLUMN clock_side TEXT;"
    "ALTER TABLE games ADD COLUMN clock_starts_at INTEGER;"
    "ALTER TABLE games ADD COLUMN clock_shown_at INTEGER;"
    "ALTER TABLE games ADD COLUMN deadline INTEGER;"
    "CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;"
    "PRAGMA user_version = 2;";

static const char schema_3[] =
    "ALTER TABLE games ADD COLUMN south_level INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN north_level INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX computer_games_by_age ON games (changed) WHERE south_level OR north_level;"
    "ALTER TABLE games ADD COLUMN tournament TEXT;"
    "ALTER TABLE games ADD COLUMN pair INTEGER;"
    "ALTER TABLE games ADD COLUMN south_entrant INTEGER;"
    "ALTER TABLE games ADD COLUMN north_entrant INTEGER;"
    "CREATE INDEX games_by_pair ON games (tournament, pair) WHERE tournament IS NOT NULL;"
    "CREATE TABLE claims ("
    " tournament TEXT NOT NULL, entrant INTEGER NOT NULL, token TEXT NOT NULL,"
    " PRIMARY KEY (tournament, entrant)) STRICT, WITHOUT ROWID;"
    "PRAGMA user_version = 3;";

/* The time at which a server last ran. Schema 1 has no column for it, so it is kept as the rowid of
 * the table's one row. Version 1.0 ignores that and leaves it at 1, and VACUUM may reset it to 1.
 */
#define SAVED_TIME "(SELECT rowid FROM server)"

#define GAME_VALUES                                                                         \
  "(:code, :version, :now, :first, :is_pairing,"                                            \
  " :south_token, :south_name, :south_wins, :south_offer_ply,"                              \
  " :north_token, :north_name, :north_wins, :north_offer_ply,"                              \
  " :result, :ending, :draw_offer, :rematch_offer, :next,"                                  \
  " :terms, :south_opening, :north_opening, :starter, :by_lot, :south_time, :north_time,"   \
  " :clock_side, :clock_starts_at, :clock_shown_at, :deadline, :south_level, :north_level," \
  " :tournament, :pair, :south_entrant, :north_entrant)"

typedef enum
{
  SELECT_GAME,
  SELECT_MOVES,
  SELECT_PAIRING,
  SELECT_RECENT_CODES,
  SELECT_CHANGED,
  INSERT_GAME,
  UPDATE_GAME,
  INSERT_MOVE,
  DELETE_GAME,
  DELETE_OLD_GAMES,
  SELECT_ACTIVE_GAMES,
  SHIFT_TIMES,
  CLAMP_TIMES,
  SAVE_TIME,
  SAVE_RUNNING_TIME,
  SELECT_TIMEOUTS,
  SELECT_COMPUTER_GAMES,
  SELECT_PAIR,
  SELECT_TOURNAMENT_CLOCKS,
  SELECT_CLAIMS,
  INSERT_CLAIM,
  DELETE_CLAIM,
  N_STATEMENTS,
} Statement;

static const char *const statements[N_STATEMENTS] = {
  [SELECT_GAME] = "SELECT * FROM games WHERE code = :code",
  [SELECT_MOVES] = "SELECT move FROM moves WHERE code = :code ORDER BY ply",
  [SELECT_PAIRING] = "SELECT code FROM games WHERE is_pairing AND south_token = :token UNION ALL "
                     "SELECT code FROM games WHERE is_pairing AND north_token = :token",
  [SELECT_RECENT_CODES] = "SELECT code FROM games WHERE north_token IS NOT NULL OR next IS NULL"
                          " ORDER BY changed DESC, rowid DESC LIMIT :most",
  [SELECT_CHANGED] = "SELECT changed FROM games WHERE code = :code",
  [INSERT_GAME] = "INSERT INTO games VALUES " GAME_VALUES,
  [UPDATE_GAME] = "UPDATE games SET version = :version, changed = :now,"
                  " south_offer_ply = :south_offer_ply, north_offer_ply = :north_offer_ply,"
                  " south_token = :south_token, south_name = :south_name,"
                  " north_token = :north_token, north_name = :north_name,"
                  " result = :result, ending = :ending, draw_offer = :draw_offer,"
                  " rematch_offer = :rematch_offer, next = :next,"
                  " south_opening = :south_opening, north_opening = :north_opening,"
                  " starter = :starter, south_time = :south_time, north_time = :north_time,"
                  " clock_side = :clock_side, clock_starts_at = :clock_starts_at,"
                  " clock_shown_at = :clock_shown_at, deadline = :deadline WHERE code = :code",
  [INSERT_MOVE] = "INSERT INTO moves VALUES (:code, :ply, :move)",
  [DELETE_GAME] = "DELETE FROM games WHERE code = :code",
  [DELETE_OLD_GAMES] = "DELETE FROM games WHERE code IN ("
                       " SELECT code FROM games WHERE changed < :now - :keep_games"
                       " UNION ALL SELECT code FROM games WHERE north_token IS NULL"
                       " AND next IS NULL AND changed < :now - :keep_waiting"
                       " LIMIT :most) RETURNING code",
  [SELECT_ACTIVE_GAMES] = "SELECT * FROM games WHERE changed > " SAVED_TIME " - :seconds"
                          " AND result = '*' AND next IS NULL AND code != :except",
  [SHIFT_TIMES] = "UPDATE games SET changed = changed + :jump",
  /* Version 1.0 with a fast clock left times far ahead, which would take years to expire. */
  [CLAMP_TIMES] = "UPDATE games SET changed = :now WHERE changed > :now + 86400",
  [SAVE_TIME] = "UPDATE server SET rowid = :now",
  [SAVE_RUNNING_TIME] = "UPDATE server SET running_time = :time",
  [SELECT_TIMEOUTS] = "SELECT code, deadline FROM games WHERE deadline > :after ORDER BY deadline",
  [SELECT_COMPUTER_GAMES] = "SELECT code FROM games WHERE (south_level OR north_level)"
                            " AND result = '*' AND next IS NULL ORDER BY changed DESC LIMIT :most",
  [SELECT_PAIR] = "SELECT code FROM games WHERE tournament = :tournament AND pair = :pair"
                  " AND south_entrant IN (:first, :second) AND north_entrant IN (:first, :second)"
                  " AND next IS NULL",
  [SELECT_TOURNAMENT_CLOCKS] =
      "SELECT code FROM games WHERE deadline IS NOT NULL AND tournament IS NOT NULL",
  [SELECT_CLAIMS] = "SELECT entrant, token FROM claims WHERE tournament = :tournament",
  [INSERT_CLAIM] = "INSERT INTO claims VALUES (:tournament, :entrant, :token)",
  [DELETE_CLAIM] = "DELETE FROM claims WHERE tournament = :tournament AND entrant = :entrant",
};

struct _IgiDatabase
{
  const IgiServerLimits *limits;
  int lock;
  sqlite3 *sqlite;
  sqlite3_stmt *queries[N_STATEMENTS];
  IgiSecret salt;
  int n_games;
  gint64 running_time; /* as it was found */

  /* Stored times are seconds since 1970 on a clock of the database's own, which never jumps. */
  IgiReadClocksFunc read_clocks;
  double time;       /* on that clock */
  double uptime;     /* at @time */
  gint64 saved_time; /* 0 until it has been saved */
  gint64 last_change;
};

static gboolean
run_script (IgiDatabase *self, const char *script, GError **error)
{
  return sqlite3_exec (self->sqlite, script, NULL, NULL, NULL) == SQLITE_OK ||
         igi_sql_fail (self->sqlite, error);
}

/* For a statement that is used once, and gives a row. */
static sqlite3_stmt *
select_row (IgiDatabase *self, const char *statement, GError **error)
{
  g_autoptr (sqlite3_stmt) query = NULL;

  if (sqlite3_prepare_v2 (self->sqlite, statement, -1, &query, NULL) == SQLITE_OK &&
      igi_sql_next_row (query))
    return g_steal_pointer (&query);
  igi_sql_fail (self->sqlite, error);
  return NULL;
}

static void
set_error_from_errno (GError **error)
{
  int cause = errno;

  if (cause == EWOULDBLOCK)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, "Another server uses this folder");
  else
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "Cannot use the folder: %s",
                 g_strerror (cause));
}

/* Returns the descriptor that holds the lock, or -1. */
static int
lock_folder (const char *folder, GError **error)
{
  g_autofd int lock = -1;

  if (g_mkdir_with_parents (folder, 0700) == 0 &&
      (lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) >= 0 &&
      flock (lock, LOCK_EX | LOCK_NB) == 0)
    return g_steal_fd (&lock);
  set_error_from_errno (error);
  return -1;
}

char *
igi_database_set_aside (const char *folder, GError **error)
{
  /* The database goes last, since SQLite deletes a log that it finds alone. */
  static const char *const names[] = { FILE_NAME "-wal", FILE_NAME "-shm", FILE_NAME "-journal",
                                       FILE_NAME };
  g_autofd int lock = lock_folder (folder, error);
  g_autofree char *aside = NULL;
  int number = 0, status;

  if (lock < 0)
    return NULL;
  do
    {
      g_free (aside);
      aside = g_strdup_printf ("%s/damaged-%d", folder, ++number);
      status = g_mkdir (aside, 0700);
    }
  while (status != 0 && errno == EEXIST);

  for (gsize i = 0; i < G_N_ELEMENTS (names) && status == 0; i++)
    {
      g_autofree char *from = g_build_filename (folder, names[i], NULL);
      g_autofree char *to = g_build_filename (aside, names[i], NULL);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        status = -1;
    }
  if (status == 0)
    return g_build_filename (aside, FILE_NAME, NULL);
  set_error_from_errno (error);
  return NULL;
}

IgiSystemClocks
igi_system_clocks_read (void)
{
  struct timespec uptime;

  clock_gettime (CLOCK_BOOTTIME, &uptime);
  return (IgiSystemClocks){
    .system_time = (double) g_get_real_time () / G_USEC_PER_SEC,
    .uptime = (double) uptime.tv_sec + (double) uptime.tv_nsec / 1e9,
  };
}

/* A long pause cannot be told from a clock that was wrong on one side of it. So a pause in which
 * the server was off or asleep ages the games by a fifth of their life at most. */
static double
limit_pause (IgiDatabase *self, double seconds)
{
  return CLAMP (seconds, 0, MAX (HOUR, self->limits->keep_games / 5));
}

static gint64
advance_time (IgiDatabase *self)
{
  double uptime = self->read_clocks ().uptime;

  self->time += limit_pause (self, uptime - self->uptime);
  self->uptime = uptime;
  return (gint64) self->time;
}

static gboolean
open_file (IgiDatabase *self, const char *folder, int flags, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  g_autofree char *path = g_build_filename (absolute, FILE_NAME, NULL);
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  gboolean had_log = g_file_test (log_path, G_FILE_TEST_EXISTS);

  if (sqlite3_open_v2 (path, &self->sqlite, flags, NULL) != SQLITE_OK)
    return igi_sql_fail (self->sqlite, error);

  /* Closing a database that has been refused would otherwise move its log into it. */
  sqlite3_db_config (self->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log, NULL);
  return TRUE;
}

static gboolean
check_version (IgiDatabase *self, int *version, GError **error)
{
  g_autoptr (sqlite3_stmt) row = select_row (self, "PRAGMA user_version", error);

  if (row == NULL)
    return FALSE;
  *version = sqlite3_column_int (row, 0);
  if (*version > SCHEMA_VERSION)
    g_set_error (error, IGI_ERROR, IGI_ERROR_NEWER_FORMAT,
                 "A newer version of Igisoro wrote the database: its schema is %d, and this "
                 "version knows %d",
                 *version, SCHEMA_VERSION);
  return *version <= SCHEMA_VERSION;
}

/* Reads every page, so that damage shows now and not in the middle of a game. */
static gboolean
check_integrity (IgiDatabase *self, GError **error)
{
  g_autoptr (sqlite3_stmt) row = select_row (self, "PRAGMA integrity_check (1)", error);

  if (row == NULL)
    return FALSE;
  if (g_str_equal (igi_sql_get_text (row, "integrity_check"), "ok"))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The database is damaged");
  return FALSE;
}

/* Leaves a transaction open, so that a database which fails a later check stays as it was. */
static gboolean
begin_upgrade (IgiDatabase *self, int version, GError **error)
{
  g_autofree char *creation = g_strdup_printf (schema_1, igi_secret_random ().text);

  return run_script (self, "BEGIN", error) &&
         (version >= 1 || run_script (self, creation, error)) &&
         (version >= 2 || run_script (self, schema_2, error)) &&
         (version >= 3 || run_script (self, schema_3, error));
}

static gboolean
prepare_queries (IgiDatabase *self, GError **error)
{
  for (int i = 0; i < N_STATEMENTS; i++)
    if (sqlite3_prepare_v2 (self->sqlite, statements[i], -1, &self->queries[i], NULL) != SQLITE_OK)
      return igi_sql_fail (self->sqlite, error);
  return TRUE;
}

static gboolean
read_summary (IgiDatabase *self, GError **error)
{
  g_autoptr (sqlite3_stmt) row = select_row (
      self, "SELECT salt, running_time, (SELECT count (*) FROM games) AS n_games FROM server",
      error);

  if (row == NULL)
    return FALSE;
  g_strlcpy (self->salt.text, igi_sql_get_text (row, "salt"), sizeof self->salt.text);
  self->n_games = igi_sql_get_int (row, "n_games");
  self->running_time = CLAMP (igi_sql_get_int (row, "running_time"), 0, G_MAXINT64 / 4);
  return TRUE;
}

/* Version 1.0 saves no time, so the latest change also shows when a server last ran. */
static gboolean
start_clock (IgiDatabase *self, GError **error)
{
  IgiSystemClocks clocks = self->read_clocks ();
  g_autofree char *statement =
      g_strdup_printf ("SELECT max (" SAVED_TIME ", ifnull (max (changed), 0)) FROM games"
                       " WHERE changed <= %.0f",
                       clocks.system_time);
  g_autoptr (sqlite3_stmt) row = select_row (self, statement, error);
  double last_run;

  if (row == NULL)
    return FALSE;
  last_run = sqlite3_column_double (row, 0);
  self->time = last_run > 1 ? last_run + limit_pause (self, clocks.system_time - last_run)
                            : clocks.system_time;
  self->uptime = clocks.uptime;
  self->last_change = (gint64) self->time;
  return TRUE;
}

/* This can write to the file, so it comes after every check. */
static gboolean
configure (IgiDatabase *self, gboolean sync, GError **error)
{
  sqlite3_db_config (self->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, FALSE, NULL);
  return run_script (self, "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON", error) &&
         run_script (self, sync ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL",
                     error);
}

IgiDatabase *
igi_database_open (const char *folder,
                   const IgiServerLimits *limits,
                   IgiReadClocksFunc read_clocks,
                   GError **error)
{
  g_autoptr (IgiDatabase) self = g_new0 (IgiDatabase, 1);
  int version;

  self->limits = limits;
  self->read_clocks = read_clocks;
  self->lock = lock_folder (folder, error);
  if (self->lock < 0 ||
      !open_file (self, folder, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error) ||
      !check_version (self, &version, error) || !check_integrity (self, error) ||
      !begin_upgrade (self, version, error) || !prepare_queries (self, error) ||
      !read_summary (self, error) || !start_clock (self, error) ||
      !run_script (self, "COMMIT", error) || !configure (self, limits->sync, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
igi_database_close (IgiDatabase *self)
{
  for (int i = 0; i < N_STATEMENTS; i++)
    sqlite3_finalize (self->queries[i]);
  sqlite3_close (self->sqlite);
  g_clear_fd (&self->lock, NULL);
  g_free (self);
}

const IgiSecret *
igi_database_get_salt (IgiDatabase *self)
{
  return &self->salt;
}

int
igi_database_count_games (IgiDatabase *self)
{
  return self->n_games;
}

static void
report_damage (const IgiCode *code, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The game %s is damaged in the database",
               code->text);
}

static IgiGame *
replay (IgiDatabase *self, const IgiGameRecord *record, GError **error)
{
  sqlite3_stmt *query = self->queries[SELECT_MOVES];
  g_autoptr (IgiGame) game = igi_game_record_make_game (record);
  gboolean is_legal = TRUE;
  IgiMove move;

  igi_sql_bind_text (query, ":code", record->code.text);
  while (is_legal && igi_sql_next_row (query))
    is_legal = igi_move_parse (igi_game_get_position (game).rules, igi_sql_get_text (query, "move"),
                               &move) == IGI_FAULT_NONE &&
               igi_game_play (game, &move, NULL);
  if (!igi_sql_finish (query, error))
    return NULL;
  if (is_legal)
    return g_steal_pointer (&game);
  report_damage (&record->code, error);
  return NULL;
}

IgiGame *
igi_database_load (IgiDatabase *self, const IgiCode *code, IgiGameRecord *record, GError **error)
{
  sqlite3_stmt *query = self->queries[SELECT_GAME];
  gboolean exists, is_valid;

  igi_sql_bind_text (query, ":code", code->text);
  exists = igi_sql_next_row (query);
  is_valid = exists && igi_game_row_read (query, record);
  if (!igi_sql_finish (query, error))
    return NULL;
  if (is_valid)
    return replay (self, record, error);
  if (exists)
    report_damage (code, error);
  else
    igi_http_fail (error, IGI_HTTP_ERROR_NOT_FOUND, "No game has this code.");
  return NULL;
}

gboolean
igi_database_find_pairing (IgiDatabase *self,
                           const IgiTokenHash *token,
                           IgiCode *code,
                           GError **error)
{
  sqlite3_stmt *query = self->queries[SELECT_PAIRING];

  igi_sql_bind_text (query, ":token", token->text);
  if (igi_sql_next_row (query))
    igi_code_parse (igi_sql_get_text (query, "code"), code);
  return igi_sql_finish (query, error);
}

static GArray *
list_codes (sqlite3_stmt *query, GError **error)
{
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (IgiCode));
  IgiCode code;

  while (igi_sql_next_row (query))
    if (igi_code_parse (igi_sql_get_text (query, "code"), &code))
      g_array_append_val (codes, code);
  return igi_sql_finish (query, error) ? g_steal_pointer (&codes) : NULL;
}

GArray *
igi_database_list_recent (IgiDatabase *self, guint most, GError **error)
{
  igi_sql_bind_int (self->queries[SELECT_RECENT_CODES], ":most", most);
  return list_codes (self->queries[SELECT_RECENT_CODES], error);
}

gint64
igi_database_get_changed (IgiDatabase *self, const IgiCode *code)
{
  sqlite3_stmt *query = self->queries[SELECT_CHANGED];
  gint64 changed;

  igi_sql_bind_text (query, ":code", code->text);
  changed = igi_sql_next_row (query) ? igi_sql_get_int (query, "changed") : 0;
  return igi_sql_finish (query, NULL) ? changed : 0;
}

static gboolean
write_record (IgiDatabase *self, const IgiGameRecord *record, gboolean is_new, GError **error)
{
  sqlite3_stmt *query = self->queries[is_new ? INSERT_GAME : UPDATE_GAME];

  igi_game_row_bind (query, record);
  igi_sql_bind_int (query, ":now", self->last_change);
  return igi_sql_run (query, error);
}

static gboolean
write_move (IgiDatabase *self, const IgiChange *change, GError **error)
{
  sqlite3_stmt *query = self->queries[INSERT_MOVE];

  igi_sql_bind_text (query, ":code", change->record->code.text);
  igi_sql_bind_int (query, ":ply", change->ply);
  igi_sql_bind_text (query, ":move",
                     igi_move_format (change->record->first.rules, change->move).text);
  return igi_sql_run (query, error);
}

/* Commits if @succeeded. Otherwise, or if that fails, rolls back and returns FALSE. */
static gboolean
end_transaction (IgiDatabase *self, gboolean succeeded, GError **error)
{
  if (succeeded && run_script (self, "COMMIT", error))
    return TRUE;

  /* This fails only where SQLite has rolled back by itself. */
  run_script (self, "ROLLBACK", NULL);
  return FALSE;
}

gboolean
igi_database_store (IgiDatabase *self, const IgiChange *change, GError **error)
{
  gboolean written;

  self->last_change = advance_time (self);
  written = run_script (self, "BEGIN IMMEDIATE", error) &&
            write_record (self, change->record, change->is_new, error) &&
            (change->other == NULL || write_record (self, change->other, FALSE, error)) &&
            (change->move == NULL || write_move (self, change, error)) &&
            (change->running_time == 0 ||
             igi_database_save_running_time (self, change->running_time, error));
  if (!end_transaction (self, written, error))
    return FALSE;
  self->n_games += change->is_new;
  return TRUE;
}

gboolean
igi_database_follow_clock (IgiDatabase *self, GError **error)
{
  gint64 now = advance_time (self);
  gint64 jump = (gint64) (self->read_clocks ().system_time - self->time);
  gboolean written;

  if (ABS (jump) < SMALLEST_JUMP_SECONDS)
    jump = 0;

  /* The search for active games needs a fresh time only until the last change is old. */
  if (jump == 0 &&
      now < self->saved_time + (self->saved_time < self->last_change + ACTIVE_SECONDS ? 1 : HOUR))
    return TRUE;

  now += jump;
  igi_sql_bind_int (self->queries[SHIFT_TIMES], ":jump", jump);
  igi_sql_bind_int (self->queries[CLAMP_TIMES], ":now", now);
  igi_sql_bind_int (self->queries[SAVE_TIME], ":now", now);
  written = run_script (self, "BEGIN IMMEDIATE", error) &&
            (jump == 0 || igi_sql_run (self->queries[SHIFT_TIMES], error)) &&
            igi_sql_run (self->queries[CLAMP_TIMES], error) &&
            igi_sql_run (self->queries[SAVE_TIME], error);
  if (!end_transaction (self, written, error))
    return FALSE;
  self->time += (double) jump;
  self->last_change += jump;
  self->saved_time = now;
  return TRUE;
}

gint64
igi_database_get_running_time (IgiDatabase *self)
{
  return self->running_time;
}

gboolean
igi_database_save_running_time (IgiDatabase *self, gint64 time, GError **error)
{
  igi_sql_bind_int (self->queries[SAVE_RUNNING_TIME], ":time", time);
  return igi_sql_run (self->queries[SAVE_RUNNING_TIME], error);
}

GArray *
igi_database_find_timeouts (
    IgiDatabase *self, gint64 after, gint64 until, gint64 *next, GError **error)
{
  sqlite3_stmt *query = self->queries[SELECT_TIMEOUTS];
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (IgiCode));
  IgiCode code;

  *next = -1;
  igi_sql_bind_int (query, ":after", after);
  while (*next < 0 && igi_sql_next_row (query))
    if (igi_sql_get_int (query, "deadline") > until)
      *next = igi_sql_get_int (query, "deadline");
    else if (igi_code_parse (igi_sql_get_text (query, "code"), &code))
      g_array_append_val (codes, code);
  return igi_sql_finish (query, error) ? g_steal_pointer (&codes) : NULL;
}

GArray *
igi_database_find_computer_games (IgiDatabase *self, int most, GError **error)
{
  igi_sql_bind_int (self->queries[SELECT_COMPUTER_GAMES], ":most", most);
  return list_codes (self->queries[SELECT_COMPUTER_GAMES], error);
}

gboolean
igi_database_find_pair (IgiDatabase *self,
                        const IgiCode *tournament,
                        const IgiPair *pair,
                        IgiCode *code,
                        GError **error)
{
  sqlite3_stmt *query = self->queries[SELECT_PAIR];

  igi_sql_bind_text (query, ":tournament", tournament->text);
  igi_sql_bind_int (query, ":pair", pair->id);

  /* An app that was killed before it had saved a round may give the id to other players. */
  igi_sql_bind_int (query, ":first", pair->players[0]);
  igi_sql_bind_int (query, ":second", pair->players[1]);
  if (igi_sql_next_row (query))
    igi_code_parse (igi_sql_get_text (query, "code"), code);
  return igi_sql_finish (query, error);
}

GArray *
igi_database_find_tournament_clocks (IgiDatabase *self, GError **error)
{
  return list_codes (self->queries[SELECT_TOURNAMENT_CLOCKS], error);
}

gboolean
igi_database_read_claims (IgiDatabase *self,
                          const IgiCode *tournament,
                          IgiTokenHash claims[IGI_TOURNAMENT_MAX_PLAYERS],
                          GError **error)
{
  sqlite3_stmt *query = self->queries[SELECT_CLAIMS];

  igi_sql_bind_text (query, ":tournament", tournament->text);
  while (igi_sql_next_row (query))
    {
      gint64 entrant = igi_sql_get_int (query, "entrant");

      if (entrant >= 0 && entrant < IGI_TOURNAMENT_MAX_PLAYERS)
        g_strlcpy (claims[entrant].text, igi_sql_get_text (query, "token"), sizeof claims->text);
    }
  return igi_sql_finish (query, error);
}

gboolean
igi_database_set_claim (IgiDatabase *self,
                        const IgiCode *tournament,
                        guint entrant,
                        const IgiTokenHash *token,
                        GError **error)
{
  sqlite3_stmt *query = self->queries[token->text[0] != '\0' ? INSERT_CLAIM : DELETE_CLAIM];

  igi_sql_bind_text (query, ":tournament", tournament->text);
  igi_sql_bind_int (query, ":entrant", entrant);
  igi_sql_bind_text (query, ":token", token->text);
  return igi_sql_run (query, error);
}

gboolean
igi_database_delete (IgiDatabase *self, const IgiCode *code, GError **error)
{
  sqlite3_stmt *query = self->queries[DELETE_GAME];

  igi_sql_bind_text (query, ":code", code->text);
  if (!igi_sql_run (query, error))
    return FALSE;
  self->n_games--;
  return TRUE;
}

GArray *
igi_database_expire (IgiDatabase *self, int most, GError **error)
{
  sqlite3_stmt *query = self->queries[DELETE_OLD_GAMES];
  GArray *codes;

  igi_sql_bind_int (query, ":now", advance_time (self));
  igi_sql_bind_int (query, ":keep_games", (gint64) self->limits->keep_games);
  igi_sql_bind_int (query, ":keep_waiting", (gint64) self->limits->keep_waiting);
  igi_sql_bind_int (query, ":most", most);
  codes = list_codes (query, error);
  if (codes != NULL)
    self->n_games -= codes->len;
  return codes;
}

gboolean
igi_database_has_active_game (const char *folder, const IgiCode *except)
{
  g_autoptr (IgiDatabase) self = g_new0 (IgiDatabase, 1);
  sqlite3_stmt *query;

  self->lock = -1;
  if (!open_file (self, folder, SQLITE_OPEN_READONLY, NULL) ||
      sqlite3_busy_timeout (self->sqlite, BUSY_TIMEOUT_MS) != SQLITE_OK ||
      !prepare_queries (self, NULL))
    return TRUE;

  query = self->queries[SELECT_ACTIVE_GAMES];
  igi_sql_bind_int (query, ":seconds", ACTIVE_SECONDS);
  igi_sql_bind_text (query, ":except", except->text);
  while (igi_sql_next_row (query))
    {
      g_autoptr (IgiGame) game = NULL;
      IgiGameRecord record;

      /* An end that the moves show is not stored, so they are replayed. */
      if (igi_game_row_read (query, &record))
        game = replay (self, &record, NULL);
      if (game == NULL || igi_game_get_outcome (game).result == IGI_RESULT_NONE)
        return TRUE;
    }
  return !igi_sql_finish (query, NULL);
}
