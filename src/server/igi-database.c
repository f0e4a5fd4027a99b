/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/file.h>

#include "game/igi-error.h"
#include "game/igi-game-syntax.h"
#include "server/igi-http-error.h"

#define FILE_NAME "games.sqlite"
#define SCHEMA_VERSION 1

enum
{
  HOUR = 60 * 60,
  ACTIVE_SECONDS = 10 * 60,
  SMALLEST_JUMP_SECONDS = 60, /* less is not worth rewriting every game */
  BUSY_TIMEOUT_MS = 2000,
};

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

/* The time at which a server last ran. Schema 1 has no column for it, so it is kept as the rowid of
 * the table's one row. Version 1.0 ignores that and leaves it at 1, and VACUUM may reset it to 1.
 */
#define SAVED_TIME "(SELECT rowid FROM server)"

#define GAME_VALUES                                            \
  "(:code, :version, :now, :first, :is_pairing,"               \
  " :south_token, :south_name, :south_wins, :south_offer_ply," \
  " :north_token, :north_name, :north_wins, :north_offer_ply," \
  " :result, :ending, :draw_offer, :rematch_offer, :next)"

typedef enum
{
  SELECT_GAME,
  SELECT_MOVES,
  SELECT_PAIRING,
  INSERT_GAME,
  UPDATE_GAME,
  INSERT_MOVE,
  DELETE_GAME,
  DELETE_OLD_GAMES,
  SELECT_RECENT_GAMES,
  SHIFT_TIMES,
  CLAMP_TIMES,
  SAVE_TIME,
  N_STATEMENTS,
} Statement;

static const char *const statements[N_STATEMENTS] = {
  [SELECT_GAME] = "SELECT * FROM games WHERE code = :code",
  [SELECT_MOVES] = "SELECT move FROM moves WHERE code = :code ORDER BY ply",
  [SELECT_PAIRING] = "SELECT code FROM games WHERE is_pairing AND south_token = :token UNION ALL "
                     "SELECT code FROM games WHERE is_pairing AND north_token = :token",
  [INSERT_GAME] = "INSERT INTO games VALUES " GAME_VALUES,
  [UPDATE_GAME] = "UPDATE games SET version = :version, changed = :now,"
                  " south_offer_ply = :south_offer_ply, north_offer_ply = :north_offer_ply,"
                  " north_token = :north_token, north_name = :north_name,"
                  " result = :result, ending = :ending, draw_offer = :draw_offer,"
                  " rematch_offer = :rematch_offer, next = :next WHERE code = :code",
  [INSERT_MOVE] = "INSERT INTO moves VALUES (:code, :ply, :move)",
  [DELETE_GAME] = "DELETE FROM games WHERE code = :code",
  [DELETE_OLD_GAMES] = "DELETE FROM games WHERE code IN ("
                       " SELECT code FROM games WHERE changed < :now - :keep_games"
                       " UNION ALL SELECT code FROM games WHERE north_token IS NULL"
                       " AND next IS NULL AND changed < :now - :keep_waiting"
                       " LIMIT :most) RETURNING code",
  [SELECT_RECENT_GAMES] = "SELECT * FROM games WHERE changed > " SAVED_TIME " - :seconds"
                          " AND result = '*' AND next IS NULL AND code != :except",
  [SHIFT_TIMES] = "UPDATE games SET changed = changed + :jump",
  /* Version 1.0 with a fast clock left times far ahead, which would take years to expire. */
  [CLAMP_TIMES] = "UPDATE games SET changed = :now WHERE changed > :now + 86400",
  [SAVE_TIME] = "UPDATE server SET rowid = :now",
};

/* The names of a seat's parameters. Without the colon, they are its columns. */
static const struct
{
  const char *token, *name, *wins, *offer_ply;
} seat_fields[] = {
  [IGI_SOUTH] = { ":south_token", ":south_name", ":south_wins", ":south_offer_ply" },
  [IGI_NORTH] = { ":north_token", ":north_name", ":north_wins", ":north_offer_ply" },
};

struct _IgiDatabase
{
  const IgiServerLimits *limits;
  int lock;
  sqlite3 *sqlite;
  sqlite3_stmt *queries[N_STATEMENTS];
  IgiSecret salt;
  int n_games;

  /* Stored times are seconds since 1970 on a clock of the database's own, which never jumps. */
  IgiReadClocksFunc read_clocks;
  double time;       /* on that clock */
  double uptime;     /* at @time */
  gint64 saved_time; /* 0 until it has been saved */
  gint64 last_change;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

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

/* Reports SQLite's last error, and returns FALSE. */
static gboolean
fail (sqlite3 *sqlite, GError **error)
{
  g_set_error (error, G_IO_ERROR, convert_error_code (sqlite3_errcode (sqlite)),
               "Cannot use the database: %s", sqlite3_errmsg (sqlite));
  return FALSE;
}

static gboolean
run_script (IgiDatabase *self, const char *script, GError **error)
{
  return sqlite3_exec (self->sqlite, script, NULL, NULL, NULL) == SQLITE_OK ||
         fail (self->sqlite, error);
}

static void
bind_text (sqlite3_stmt *query, const char *name, const char *text)
{
  sqlite3_bind_text (query, sqlite3_bind_parameter_index (query, name), text, -1, SQLITE_TRANSIENT);
}

/* Binds NULL for an empty @text. */
static void
bind_optional (sqlite3_stmt *query, const char *name, const char *text)
{
  bind_text (query, name, text != NULL && *text != '\0' ? text : NULL);
}

static void
bind_int (sqlite3_stmt *query, const char *name, gint64 value)
{
  sqlite3_bind_int64 (query, sqlite3_bind_parameter_index (query, name), value);
}

static int
find_column (sqlite3_stmt *query, const char *name)
{
  for (int i = 0; i < sqlite3_column_count (query); i++)
    if (g_str_equal (sqlite3_column_name (query, i), name))
      return i;
  return -1;
}

/* NULL reads as an empty text. */
static const char *
get_text (sqlite3_stmt *query, const char *column)
{
  const char *text = (const char *) sqlite3_column_text (query, find_column (query, column));

  return text != NULL ? text : "";
}

static gint64
get_int (sqlite3_stmt *query, const char *column)
{
  return sqlite3_column_int64 (query, find_column (query, column));
}

/* FALSE at the end of the rows or after an error; finish() tells which. */
static gboolean
next_row (sqlite3_stmt *query)
{
  return sqlite3_step (query) == SQLITE_ROW;
}

/* Readies @query for another use, and reports an error of its last step. */
static gboolean
finish (sqlite3_stmt *query, GError **error)
{
  return sqlite3_reset (query) == SQLITE_OK || fail (sqlite3_db_handle (query), error);
}

static gboolean
run (sqlite3_stmt *query, GError **error)
{
  sqlite3_step (query);
  return finish (query, error);
}

/* For a statement that is used once, and gives a row. */
static sqlite3_stmt *
select_row (IgiDatabase *self, const char *statement, GError **error)
{
  g_autoptr (sqlite3_stmt) query = NULL;

  if (sqlite3_prepare_v2 (self->sqlite, statement, -1, &query, NULL) == SQLITE_OK &&
      next_row (query))
    return g_steal_pointer (&query);
  fail (self->sqlite, error);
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
    return fail (self->sqlite, error);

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
  if (g_str_equal (get_text (row, "integrity_check"), "ok"))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The database is damaged");
  return FALSE;
}

static gboolean
create_tables (IgiDatabase *self, GError **error)
{
  g_autofree char *script = g_strdup_printf ("BEGIN; %s INSERT INTO server VALUES ('%s'); COMMIT",
                                             tables, igi_secret_random ().text);

  return run_script (self, script, error);
}

static gboolean
prepare_queries (IgiDatabase *self, GError **error)
{
  for (int i = 0; i < N_STATEMENTS; i++)
    if (sqlite3_prepare_v2 (self->sqlite, statements[i], -1, &self->queries[i], NULL) != SQLITE_OK)
      return fail (self->sqlite, error);
  return TRUE;
}

static gboolean
read_summary (IgiDatabase *self, GError **error)
{
  g_autoptr (sqlite3_stmt) row =
      select_row (self, "SELECT salt, (SELECT count (*) FROM games) AS n_games FROM server", error);

  if (row == NULL)
    return FALSE;
  g_strlcpy (self->salt.text, get_text (row, "salt"), sizeof self->salt.text);
  self->n_games = get_int (row, "n_games");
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
      (version == 0 && !create_tables (self, error)) || !prepare_queries (self, error) ||
      !read_summary (self, error) || !start_clock (self, error) ||
      !configure (self, limits->sync, error))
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

static int
read_seat (const char *text)
{
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (g_str_equal (text, igi_seat_text (seat)))
      return seat;
  return IGI_NO_SEAT;
}

static gboolean
read_record (sqlite3_stmt *row, IgiGameRecord *record)
{
  *record = (IgiGameRecord){
    .version = get_int (row, "version"),
    .is_pairing = get_int (row, "is_pairing") != 0,
    .conclusion.ending = igi_syntax_find_ending (get_text (row, "ending")),
    .draw_offer = read_seat (get_text (row, "draw_offer")),
    .rematch_offer = read_seat (get_text (row, "rematch_offer")),
  };
  igi_code_parse (get_text (row, "code"), &record->code);
  igi_code_parse (get_text (row, "next"), &record->next);

  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      IgiPlayerRecord *player = &record->players[seat];

      g_strlcpy (player->token.text, get_text (row, seat_fields[seat].token + 1),
                 sizeof player->token.text);
      g_strlcpy (player->name, get_text (row, seat_fields[seat].name + 1), sizeof player->name);
      player->wins = get_int (row, seat_fields[seat].wins + 1);
      player->offer_ply = get_int (row, seat_fields[seat].offer_ply + 1);
      if (!g_utf8_validate (player->name, -1, NULL))
        return FALSE;
    }
  return igi_syntax_parse_result (get_text (row, "result"), &record->conclusion.result) &&
         igi_position_parse (get_text (row, "first"), &record->first) == IGI_FAULT_NONE;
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
  g_autoptr (IgiGame) game = igi_game_new (&record->first);
  gboolean is_legal = TRUE;
  IgiMove move;

  bind_text (query, ":code", record->code.text);
  while (is_legal && next_row (query))
    is_legal = igi_move_parse (igi_game_get_position (game).rules, get_text (query, "move"),
                               &move) == IGI_FAULT_NONE &&
               igi_game_play (game, &move, NULL);
  if (!finish (query, error))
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

  bind_text (query, ":code", code->text);
  exists = next_row (query);
  is_valid = exists && read_record (query, record);
  if (!finish (query, error))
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

  bind_text (query, ":token", token->text);
  if (next_row (query))
    igi_code_parse (get_text (query, "code"), code);
  return finish (query, error);
}

static gboolean
is_new (const IgiGameRecord *record)
{
  return record != NULL && record->version == 1;
}

static gboolean
write_record (IgiDatabase *self, const IgiGameRecord *record, GError **error)
{
  sqlite3_stmt *query = self->queries[is_new (record) ? INSERT_GAME : UPDATE_GAME];

  bind_text (query, ":code", record->code.text);
  bind_int (query, ":version", record->version);
  bind_int (query, ":now", self->last_change);
  bind_text (query, ":first", igi_position_format (&record->first).text);
  bind_int (query, ":is_pairing", record->is_pairing);
  bind_text (query, ":result", igi_syntax_result_text (record->conclusion.result));
  bind_optional (query, ":ending", igi_syntax_ending_text (record->conclusion.ending));
  bind_optional (query, ":draw_offer", igi_seat_text (record->draw_offer));
  bind_optional (query, ":rematch_offer", igi_seat_text (record->rematch_offer));
  bind_optional (query, ":next", record->next.text);
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      const IgiPlayerRecord *player = &record->players[seat];

      bind_optional (query, seat_fields[seat].token, player->token.text);
      bind_text (query, seat_fields[seat].name, player->name);
      bind_int (query, seat_fields[seat].wins, player->wins);
      bind_int (query, seat_fields[seat].offer_ply, player->offer_ply);
    }
  return run (query, error);
}

static gboolean
write_move (IgiDatabase *self, const IgiChange *change, GError **error)
{
  sqlite3_stmt *query = self->queries[INSERT_MOVE];

  bind_text (query, ":code", change->record->code.text);
  bind_int (query, ":ply", change->ply);
  bind_text (query, ":move", igi_move_format (change->record->first.rules, change->move).text);
  return run (query, error);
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
            write_record (self, change->record, error) &&
            (change->other == NULL || write_record (self, change->other, error)) &&
            (change->move == NULL || write_move (self, change, error));
  if (!end_transaction (self, written, error))
    return FALSE;
  self->n_games += is_new (change->record) + is_new (change->other);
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
  bind_int (self->queries[SHIFT_TIMES], ":jump", jump);
  bind_int (self->queries[CLAMP_TIMES], ":now", now);
  bind_int (self->queries[SAVE_TIME], ":now", now);
  written = run_script (self, "BEGIN IMMEDIATE", error) &&
            (jump == 0 || run (self->queries[SHIFT_TIMES], error)) &&
            run (self->queries[CLAMP_TIMES], error) && run (self->queries[SAVE_TIME], error);
  if (!end_transaction (self, written, error))
    return FALSE;
  self->time += (double) jump;
  self->last_change += jump;
  self->saved_time = now;
  return TRUE;
}

gboolean
igi_database_delete (IgiDatabase *self, const IgiCode *code, GError **error)
{
  sqlite3_stmt *query = self->queries[DELETE_GAME];

  bind_text (query, ":code", code->text);
  if (!run (query, error))
    return FALSE;
  self->n_games--;
  return TRUE;
}

GArray *
igi_database_expire (IgiDatabase *self, int most, GError **error)
{
  sqlite3_stmt *query = self->queries[DELETE_OLD_GAMES];
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (IgiCode));
  IgiCode code;

  bind_int (query, ":now", advance_time (self));
  bind_int (query, ":keep_games", (gint64) self->limits->keep_games);
  bind_int (query, ":keep_waiting", (gint64) self->limits->keep_waiting);
  bind_int (query, ":most", most);
  while (next_row (query))
    if (igi_code_parse (get_text (query, "code"), &code))
      g_array_append_val (codes, code);
  if (!finish (query, error))
    return NULL;
  self->n_games -= codes->len;
  return g_steal_pointer (&codes);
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

  query = self->queries[SELECT_RECENT_GAMES];
  bind_int (query, ":seconds", ACTIVE_SECONDS);
  bind_text (query, ":except", except->text);
  while (next_row (query))
    {
      g_autoptr (IgiGame) game = NULL;
      IgiGameRecord record;

      /* An end that the moves show is not stored, so they are replayed. */
      if (read_record (query, &record))
        game = replay (self, &record, NULL);
      if (game == NULL || igi_game_get_outcome (game).result == IGI_RESULT_NONE)
        return TRUE;
    }
  return !finish (query, NULL);
}
