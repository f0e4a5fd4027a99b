/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <sqlite3.h>

#include "game/igi-error.h"
#include "server/igi-database.h"
#include "support/igi-test-positions.h"

enum
{
  MINUTE = 60,
  HOUR = 60 * MINUTE,
  DAY = 24 * HOUR,
  YEAR = 365 * DAY,
  PAGE_BYTES = 4096,
};

static const int jumps[] = { 31 * DAY, -31 * DAY, 16 * YEAR, -16 * YEAR };

static IgiSystemClocks clocks;

typedef struct
{
  IgiServerLimits limits;
  const char *folder;
  char *path;
  IgiDatabase *database;
  IgiGameRecord record; /* of a game in progress, which has just changed */
} Fixture;

static IgiSystemClocks
read_clocks (void)
{
  return clocks;
}

/* As the server does at its start, and every 30 seconds. */
static void
sweep (Fixture *fixture)
{
  g_array_unref (igi_database_expire (fixture->database, 50, NULL));
  g_assert_true (igi_database_follow_clock (fixture->database, NULL));
}

static void
start (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;

  clocks.uptime = MINUTE;
  fixture->database = igi_database_open (fixture->folder, &fixture->limits, read_clocks, &error);
  g_assert_no_error (error);
  sweep (fixture);
}

static void
stop (Fixture *fixture)
{
  g_clear_pointer (&fixture->database, igi_database_close);
}

static void
restart_after (Fixture *fixture, int seconds)
{
  stop (fixture);
  clocks.system_time += seconds;
  start (fixture);
}

static void
run_for (Fixture *fixture, int seconds)
{
  for (int step; seconds > 0; seconds -= step)
    {
      step = MIN (seconds, DAY);
      clocks.system_time += step;
      clocks.uptime += step;
      sweep (fixture);
    }
}

static void
store (Fixture *fixture, const IgiMove *move, guint ply)
{
  IgiChange change = {
    .record = &fixture->record, .is_new = fixture->record.version == 0, .move = move, .ply = ply
  };

  fixture->record.version++;
  g_assert_true (igi_database_store (fixture->database, &change, NULL));
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  IgiPosition first = igi_position_start (IGI_RULES_STANDARD);
  IgiPlayerRecord south = igi_player_record_new ("Keza", &(IgiTokenHash){ "south" });

  clocks.system_time = 1.8e9;
  fixture->limits = igi_server_limits_default ();
  fixture->folder = g_get_user_data_dir ();
  fixture->path = g_build_filename (fixture->folder, "games.sqlite", NULL);
  fixture->record = igi_game_record_new (&first, &(IgiTerms){ 0 }, &south);
  fixture->record.code = (IgiCode){ "BCDFHJ" };
  fixture->record.players[IGI_NORTH] = igi_player_record_new ("Gatete", &(IgiTokenHash){ "north" });
  start (fixture);
  store (fixture, NULL, 0);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  stop (fixture);
  g_free (fixture->path);
}

/* Another program's connection, which the caller closes. */
static sqlite3 *
execute (Fixture *fixture, const char *script)
{
  sqlite3 *sqlite;

  g_assert_cmpint (sqlite3_open (fixture->path, &sqlite), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (sqlite, script, NULL, NULL, NULL), ==, SQLITE_OK);
  return sqlite;
}

static void
assert_expires_after (Fixture *fixture, int days)
{
  run_for (fixture, days * DAY - HOUR);
  g_assert_cmpint (igi_database_count_games (fixture->database), ==, 1);
  run_for (fixture, 2 * HOUR);
  g_assert_cmpint (igi_database_count_games (fixture->database), ==, 0);
}

static gboolean
is_active (Fixture *fixture)
{
  return igi_database_has_active_game (fixture->folder, &(IgiCode){ "" });
}

static void
test_jump_while_running (Fixture *fixture, gconstpointer jump)
{
  run_for (fixture, 10 * DAY);
  clocks.system_time += *(const int *) jump;
  sweep (fixture);
  restart_after (fixture, MINUTE);
  assert_expires_after (fixture, 20);
}

static void
test_change_before_jump_is_noticed (Fixture *fixture, gconstpointer jump)
{
  clocks.system_time += *(const int *) jump;
  store (fixture, NULL, 0);
  assert_expires_after (fixture, 30);
}

static void
test_jump_between_runs (Fixture *fixture, gconstpointer jump)
{
  restart_after (fixture, *(const int *) jump);
  restart_after (fixture, 0);
  assert_expires_after (fixture, *(const int *) jump > 0 ? 24 : 30);
}

static void
test_jump_after_version_1_0 (Fixture *fixture, gconstpointer jump)
{
  sqlite3_close (execute (fixture, "UPDATE server SET rowid = 1"));
  test_jump_between_runs (fixture, jump);
}

static void
test_jump_leaves_game_active (Fixture *fixture, gconstpointer jump)
{
  clocks.system_time += *(const int *) jump;
  g_assert_true (is_active (fixture));
  run_for (fixture, 9 * MINUTE);
  g_assert_true (is_active (fixture));
  run_for (fixture, 2 * MINUTE);
  g_assert_false (is_active (fixture));
}

static void
test_jump_while_locked (Fixture *fixture, gconstpointer jump)
{
  sqlite3 *other = execute (fixture, "BEGIN IMMEDIATE");

  clocks.system_time += *(const int *) jump;
  g_assert_false (igi_database_follow_clock (fixture->database, NULL));
  sqlite3_close (other);
  assert_expires_after (fixture, 30);
}

static void
test_long_sleep (Fixture *fixture, gconstpointer data)
{
  clocks.system_time += YEAR;
  clocks.uptime += YEAR;
  sweep (fixture);
  assert_expires_after (fixture, 24);
}

static void
test_pauses_add_up (Fixture *fixture, gconstpointer data)
{
  for (int day = 1; day <= 29; day++)
    restart_after (fixture, DAY);
  assert_expires_after (fixture, 1);
}

static void
test_finished_game_is_not_active (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  IgiPosition position = fixture->record.first;

  g_assert_false (igi_database_has_active_game (fixture->folder, &fixture->record.code));
  for (guint ply = 0; igi_position_result (&position) == IGI_RESULT_NONE; ply++)
    {
      IgiMove move = igi_test_random_move (rand, &position);

      g_assert_true (is_active (fixture));
      igi_move_play (&move, &position, &position);
      store (fixture, &move, ply);
    }
  g_assert_false (is_active (fixture));
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_refused_untouched (Fixture *fixture, GQuark domain, int code)
{
  g_autoptr (GBytes) before = read_file (fixture->path);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (igi_database_open (fixture->folder, &fixture->limits, read_clocks, &error));
  g_assert_error (error, domain, code);
  after = read_file (fixture->path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_every_bad_page_is_found (Fixture *fixture, gconstpointer data)
{
  g_autofree char *sound = NULL;
  gsize size;

  /* Half of the page of an empty table or index can be lost without harm. */
  fixture->record.terms.time.seconds = MINUTE;
  fixture->record.clocks.is_started = TRUE;
  fixture->record.players[IGI_SOUTH].level = 1;
  fixture->record.tournament = (IgiCode){ "BCDFHJ" };
  g_assert_true (igi_database_set_claim (fixture->database, &fixture->record.tournament, 0,
                                         &(IgiTokenHash){ "token" }, NULL));
  fixture->record.code = (IgiCode){ "KMNPRS" };
  fixture->record.version = 0;
  store (fixture, &(IgiMove){ .pit = igi_pit_parse (IGI_RULES_STANDARD, "d2") }, 0);
  stop (fixture);
  g_assert_true (g_file_get_contents (fixture->path, &sound, &size, NULL));
  g_assert_cmpuint (size, >, PAGE_BYTES);
  for (gsize start = 0; start < size; start += PAGE_BYTES)
    {
      g_autofree char *damaged = g_memdup2 (sound, size);

      memset (damaged + start, 0, PAGE_BYTES);
      g_file_set_contents (fixture->path, damaged, (gssize) size, NULL);
      assert_refused_untouched (fixture, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);

      g_file_set_contents (fixture->path, sound, (gssize) (start + PAGE_BYTES / 2), NULL);
      assert_refused_untouched (fixture, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
    }
}

/* The change is left in the log, as after a crash. */
static void
test_damaged_by (Fixture *fixture, gconstpointer script)
{
  sqlite3 *sqlite;

  stop (fixture);
  sqlite = execute (fixture, script);
  sqlite3_db_config (sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  sqlite3_close (sqlite);
  assert_refused_untouched (fixture, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

static void
test_other_failures_are_not_damage (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  sqlite3 *other;

  assert_refused_untouched (fixture, G_IO_ERROR, G_IO_ERROR_BUSY);
  g_assert_null (igi_database_set_aside (fixture->folder, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  stop (fixture);

  other = execute (fixture, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  assert_refused_untouched (fixture, G_IO_ERROR, G_IO_ERROR_FAILED);
  sqlite3_close (other);

  sqlite3_close (execute (fixture, "DROP TABLE moves; PRAGMA user_version = 1000"));
  assert_refused_untouched (fixture, IGI_ERROR, IGI_ERROR_NEWER_FORMAT);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer), gconstpointer data)
{
  g_autofree char *path = g_strconcat ("/database/", name, NULL);

  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

static void
add_for_each_jump (const char *name, void (*test) (Fixture *, gconstpointer))
{
  for (gsize i = 0; i < G_N_ELEMENTS (jumps); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%+d-days", name, jumps[i] / DAY);

      add (path, test, &jumps[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_for_each_jump ("jump-while-running", test_jump_while_running);
  add_for_each_jump ("change-before-jump-is-noticed", test_change_before_jump_is_noticed);
  add_for_each_jump ("jump-between-runs", test_jump_between_runs);
  add_for_each_jump ("jump-after-version-1.0", test_jump_after_version_1_0);
  add_for_each_jump ("jump-leaves-game-active", test_jump_leaves_game_active);
  add_for_each_jump ("jump-while-locked", test_jump_while_locked);
  add ("long-sleep", test_long_sleep, NULL);
  add ("pauses-add-up", test_pauses_add_up, NULL);
  add ("finished-game-is-not-active", test_finished_game_is_not_active, NULL);
  add ("every-bad-page-is-found", test_every_bad_page_is_found, NULL);
  add ("missing-table", test_damaged_by, "DROP TABLE moves");
  add ("missing-salt", test_damaged_by, "DELETE FROM server");
  add ("missing-version", test_damaged_by, "PRAGMA user_version = 0");
  add ("other-failures-are-not-damage", test_other_failures_are_not_damage, NULL);
  return g_test_run ();
}
