/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "game/igi-game-syntax.h"
#include "server/igi-schema.h"

#define FILE_NAME "games.sqlite"

#define GAME_VALUES                                            \
  "(:code, :version, unixepoch (), :first, :is_pairing,"       \
  " :south_token, :south_name, :south_wins, :south_offer_ply," \
  " :north_token, :north_name, :north_wins, :north_offer_ply," \
  " :result, :ending, :draw_offer, :rematch_offer, :next)"

typedef enum
{
  SUMMARY,
  SELECT_GAME,
  SELECT_MOVES,
  SELECT_PAIRING,
  INSERT_GAME,
  UPDATE_GAME,
  INSERT_MOVE,
  DELETE_GAME,
  DELETE_OLD_GAMES,
  N_STATEMENTS,
} Statement;

static const char *const statements[N_STATEMENTS] = {
  [SUMMARY] = "SELECT salt, (SELECT count (*) FROM games) AS n_games FROM server",
  [SELECT_GAME] = "SELECT * FROM games WHERE code = :code",
  [SELECT_MOVES] = "SELECT move FROM moves WHERE code = :code ORDER BY ply",
  [SELECT_PAIRING] = "SELECT code FROM games WHERE is_pairing AND south_token = :token UNION ALL "
                     "SELECT code FROM games WHERE is_pairing AND north_token = :token",
  [INSERT_GAME] = "INSERT INTO games VALUES " GAME_VALUES,
  [UPDATE_GAME] = "UPDATE games SET version = :version, changed = unixepoch (),"
                  " south_offer_ply = :south_offer_ply, north_offer_ply = :north_offer_ply,"
                  " north_token = :north_token, north_name = :north_name,"
                  " result = :result, ending = :ending, draw_offer = :draw_offer,"
                  " rematch_offer = :rematch_offer, next = :next WHERE code = :code",
  [INSERT_MOVE] = "INSERT INTO moves VALUES (:code, :ply, :move)",
  [DELETE_GAME] = "DELETE FROM games WHERE code = :code",
  [DELETE_OLD_GAMES] = "DELETE FROM games WHERE code IN ("
                       " SELECT code FROM games WHERE changed < unixepoch () - :keep_games"
                       " UNION ALL SELECT code FROM games WHERE north_token IS NULL"
                       " AND next IS NULL AND changed < unixepoch () - :keep_waiting"
                       " LIMIT :most) RETURNING code",
};

/* As parameters; without the colon they name columns. */
static const struct
{
  const char *token, *name, *wins, *offer_ply;
} seat_fields[] = {
  [IGI_SOUTH] = { ":south_token", ":south_name", ":south_wins", ":south_offer_ply" },
  [IGI_NORTH] = { ":north_token", ":north_name", ":north_wins", ":north_offer_ply" },
};

struct _IgiDatabase
{
  int lock;
  sqlite3 *sqlite;
  IgiQuery *queries[N_STATEMENTS];
  IgiSecret salt;
  int n_games;
};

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

static gboolean
prepare (IgiDatabase *self, GError **error)
{
  g_autoptr (IgiQuery) summary = NULL;

  for (int i = 0; i < N_STATEMENTS; i++)
    if (sqlite3_prepare_v2 (self->sqlite, statements[i], -1, &self->queries[i], NULL) != SQLITE_OK)
      return igi_sql_fail (self->sqlite, error);

  summary = self->queries[SUMMARY];
  if (!igi_query_next (summary, NULL))
    return igi_sql_fail (self->sqlite, error);
  g_strlcpy (self->salt.text, igi_query_get_text (summary, "salt"), sizeof self->salt.text);
  self->n_games = igi_query_get_int (summary, "n_games");
  return TRUE;
}

IgiDatabase *
igi_database_open (const char *folder, gboolean sync, GError **error)
{
  IgiDatabase *self = g_new0 (IgiDatabase, 1);

  self->lock = lock_folder (folder, error);
  if (self->lock >= 0 && (self->sqlite = igi_schema_open (folder, error)) != NULL &&
      prepare (self, error) && igi_schema_accept (self->sqlite, sync, error))
    return self;
  igi_database_close (self);
  return NULL;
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

static IgiEnding
read_ending (const char *text)
{
  for (IgiEnding ending = IGI_ENDING_RESIGNATION; ending <= IGI_ENDING_ABANDONED; ending++)
    if (g_str_equal (text, igi_syntax_ending_text (ending)))
      return ending;
  return IGI_ENDING_NONE;
}

static gboolean
read_record (IgiQuery *row, IgiRecord *record)
{
  *record = (IgiRecord){
    .version = igi_query_get_int (row, "version"),
    .is_pairing = igi_query_get_int (row, "is_pairing") != 0,
    .conclusion.ending = read_ending (igi_query_get_text (row, "ending")),
    .draw_offer = read_seat (igi_query_get_text (row, "draw_offer")),
    .rematch_offer = read_seat (igi_query_get_text (row, "rematch_offer")),
  };
  igi_code_parse (igi_query_get_text (row, "code"), &record->code);
  igi_code_parse (igi_query_get_text (row, "next"), &record->next);

  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      IgiEntrant *player = &record->players[seat];

      g_strlcpy (player->token.text, igi_query_get_text (row, seat_fields[seat].token + 1),
                 sizeof player->token.text);
      g_strlcpy (player->name, igi_query_get_text (row, seat_fields[seat].name + 1),
                 sizeof player->name);
      player->wins = igi_query_get_int (row, seat_fields[seat].wins + 1);
      player->offer_ply = igi_query_get_int (row, seat_fields[seat].offer_ply + 1);
      if (!g_utf8_validate (player->name, -1, NULL))
        return FALSE;
    }
  return igi_syntax_parse_result (igi_query_get_text (row, "result"), &record->conclusion.result) &&
         igi_position_parse (igi_query_get_text (row, "first"), &record->first) == IGI_FAULT_NONE;
}

static void
report_damage (const IgiCode *code, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The game %s is damaged in the database",
               code->text);
}

static IgiGame *
replay (IgiDatabase *self, const IgiRecord *record, GError **error)
{
  g_autoptr (IgiQuery) query = self->queries[SELECT_MOVES];
  g_autoptr (IgiGame) game = igi_game_new (&record->first);
  GError *failure = NULL;

  igi_query_bind_text (query, ":code", record->code.text);
  while (failure == NULL && igi_query_next (query, &failure))
    {
      const char *text = igi_query_get_text (query, "move");
      IgiMove move;

      if (igi_move_parse (igi_game_get_position (game).rules, text, &move) != IGI_FAULT_NONE ||
          !igi_game_play (game, &move, NULL))
        report_damage (&record->code, &failure);
    }
  if (failure == NULL)
    return g_steal_pointer (&game);
  g_propagate_error (error, failure);
  return NULL;
}

IgiGame *
igi_database_load (IgiDatabase *self, const IgiCode *code, IgiRecord *record, GError **error)
{
  g_autoptr (IgiQuery) query = self->queries[SELECT_GAME];
  GError *failure = NULL;

  igi_query_bind_text (query, ":code", code->text);
  if (igi_query_next (query, &failure))
    {
      if (read_record (query, record))
        return replay (self, record, error);
      report_damage (code, error);
    }
  else if (failure != NULL)
    g_propagate_error (error, failure);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no such game");
  return NULL;
}

gboolean
igi_database_find_pairing (IgiDatabase *self, const IgiDigest *token, IgiCode *code, GError **error)
{
  g_autoptr (IgiQuery) query = self->queries[SELECT_PAIRING];
  GError *failure = NULL;

  igi_query_bind_text (query, ":token", token->text);
  if (igi_query_next (query, &failure))
    igi_code_parse (igi_query_get_text (query, "code"), code);
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, failure);
  return FALSE;
}

static gboolean
is_new (const IgiRecord *record)
{
  return record != NULL && record->version == 1;
}

static gboolean
write_record (IgiDatabase *self, const IgiRecord *record, GError **error)
{
  g_autoptr (IgiQuery) query = self->queries[is_new (record) ? INSERT_GAME : UPDATE_GAME];

  igi_query_bind_text (query, ":code", record->code.text);
  igi_query_bind_int (query, ":version", record->version);
  igi_query_bind_text (query, ":first", igi_position_format (&record->first).text);
  igi_query_bind_int (query, ":is_pairing", record->is_pairing);
  igi_query_bind_text (query, ":result", igi_syntax_result_text (record->conclusion.result));
  igi_query_bind_optional (query, ":ending", igi_syntax_ending_text (record->conclusion.ending));
  igi_query_bind_optional (query, ":draw_offer", igi_seat_text (record->draw_offer));
  igi_query_bind_optional (query, ":rematch_offer", igi_seat_text (record->rematch_offer));
  igi_query_bind_optional (query, ":next", record->next.text);
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      const IgiEntrant *player = &record->players[seat];

      igi_query_bind_optional (query, seat_fields[seat].token, player->token.text);
      igi_query_bind_text (query, seat_fields[seat].name, player->name);
      igi_query_bind_int (query, seat_fields[seat].wins, player->wins);
      igi_query_bind_int (query, seat_fields[seat].offer_ply, player->offer_ply);
    }
  return igi_query_run (query, error);
}

static gboolean
write_move (IgiDatabase *self, const IgiChange *change, GError **error)
{
  g_autoptr (IgiQuery) query = self->queries[INSERT_MOVE];

  igi_query_bind_text (query, ":code", change->record->code.text);
  igi_query_bind_int (query, ":ply", change->ply);
  igi_query_bind_text (query, ":move",
                       igi_move_format (change->record->first.rules, change->move).text);
  return igi_query_run (query, error);
}

gboolean
igi_database_store (IgiDatabase *self, const IgiChange *change, GError **error)
{
  if (igi_sql_run (self->sqlite, "BEGIN IMMEDIATE", error) &&
      write_record (self, change->record, error) &&
      (change->other == NULL || write_record (self, change->other, error)) &&
      (change->move == NULL || write_move (self, change, error)) &&
      igi_sql_run (self->sqlite, "COMMIT", error))
    {
      self->n_games += is_new (change->record) + is_new (change->other);
      return TRUE;
    }

  /* This fails only where SQLite has rolled back by itself. */
  igi_sql_run (self->sqlite, "ROLLBACK", NULL);
  return FALSE;
}

gboolean
igi_database_delete (IgiDatabase *self, const IgiCode *code, GError **error)
{
  g_autoptr (IgiQuery) query = self->queries[DELETE_GAME];

  igi_query_bind_text (query, ":code", code->text);
  if (!igi_query_run (query, error))
    return FALSE;
  self->n_games--;
  return TRUE;
}

GArray *
igi_database_expire (IgiDatabase *self, const IgiLimits *limits, int most, GError **error)
{
  g_autoptr (IgiQuery) query = self->queries[DELETE_OLD_GAMES];
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (IgiCode));
  GError *failure = NULL;
  IgiCode code;

  igi_query_bind_int (query, ":keep_games", (gint64) limits->keep_games);
  igi_query_bind_int (query, ":keep_waiting", (gint64) limits->keep_waiting);
  igi_query_bind_int (query, ":most", most);
  while (igi_query_next (query, &failure))
    if (igi_code_parse (igi_query_get_text (query, "code"), &code))
      g_array_append_val (codes, code);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  self->n_games -= codes->len;
  return g_steal_pointer (&codes);
}
