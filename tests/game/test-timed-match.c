/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-game-text.h"
#include "game/igi-local-match.h"
#include "support/igi-test-positions.h"

#define TIMED "[TimeControl \"60+2\"] "

typedef struct
{
  IgiMatch *match;
  IgiLocalMatch *local;
  IgiGame *game;
  gint64 now;
} Table;

static gint64
get_now (gpointer data)
{
  return ((Table *) data)->now;
}

static void
open_table (Table *table, const char *text)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);

  table->match = igi_local_match_new (game);
  table->local = IGI_LOCAL_MATCH (table->match);
  table->game = game;
  table->now = 5000000;
  igi_local_clocks_set_time_func (igi_local_match_get_clocks (table->local), get_now, table);
  igi_local_match_add_viewer (table->local);
}

static IgiClockReading
read_clocks (Table *table)
{
  IgiClockReading reading;

  g_assert_true (igi_match_read_clocks (table->match, &reading));
  return reading;
}

/* Lets what is left of the allowance pass first. */
static void
think (Table *table, gint64 time)
{
  table->now += read_clocks (table).starts_in + time;
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static gboolean
submit (Table *table, const char *text)
{
  IgiPosition position = igi_game_get_position (table->game);
  IgiMove move = igi_test_move (&position, text);

  return igi_match_submit (table->match, &move, NULL);
}

static void
test_time_ends_the_game (void)
{
  Table table;
  g_autofree char *text = NULL;

  open_table (&table, TIMED);
  think (&table, 900000);
  g_assert_true (submit (&table, "d2"));
  g_assert_false (igi_match_allows (table.match, IGI_MATCH_UNDO));
  g_assert_false (igi_match_allows (table.match, IGI_MATCH_COACH));
  think (&table, 59999);
  g_assert_false (igi_game_is_over (table.game));
  think (&table, 1);

  text = igi_game_text_format (table.game);
  g_assert_nonnull (strstr (text, "[Result \"1-0\"]\n[Termination \"time\"]"));
  g_assert_nonnull (strstr (text, "[TimeLeft \"62000 0\"]"));
  g_assert_true (igi_match_allows (table.match, IGI_MATCH_COACH));

  igi_match_perform (table.match, IGI_MATCH_REMATCH);
  g_assert_false (read_clocks (&table).is_started);
  g_assert_cmpint (read_clocks (&table).time_left[IGI_NORTH], ==, 60000);
  g_assert_finalize_object (table.match);
}

static void
test_late_move_is_refused (void)
{
  Table table;

  open_table (&table, TIMED "d2");
  table.now += 70000;
  g_assert_false (submit (&table, "e3"));
  g_assert_cmpint (igi_game_get_outcome (table.game).ending, ==, IGI_ENDING_TIME);
  g_assert_finalize_object (table.match);
}

static void
test_put_away (void)
{
  Table table;

  open_table (&table, TIMED "[TimeLeft \"50000 40000\"] d2");
  think (&table, 500);
  igi_local_match_remove_viewer (table.local);
  g_assert_cmpstr (igi_game_get_tag (table.game, "TimeLeft"), ==, "50000 39500");
  g_assert_false (read_clocks (&table).is_started);
  think (&table, 900000);

  /* The tag follows a running clock, in case of a crash. */
  igi_local_match_add_viewer (table.local);
  think (&table, 3000);
  g_assert_cmpstr (igi_game_get_tag (table.game, "TimeLeft"), ==, "50000 36500");
  g_assert_finalize_object (table.match);
}

static void
test_bad_tag_leaves_the_clocks_full (void)
{
  static const char *const values[] = { "", "5", "5 x", "-1 5", "5 5 5", "5 9223372036854775807" };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *text = g_strdup_printf (TIMED "[TimeLeft \"%s\"] d2", values[i]);
      Table table;

      open_table (&table, text);
      g_assert_cmpint (read_clocks (&table).time_left[IGI_SOUTH], ==, 60000);
      g_assert_cmpint (read_clocks (&table).time_left[IGI_NORTH], ==, 60000);
      g_assert_finalize_object (table.match);
    }
}

/* It spends all that it is allotted on every move. */
static void
test_allotted_time_lasts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  Table table;

  open_table (&table, "[TimeControl \"10\"]");
  while (!igi_game_is_over (table.game))
    {
      IgiPosition position = igi_game_get_position (table.game);
      IgiMove move = igi_test_random_move (rand, &position);
      gint64 allotted = igi_local_clocks_allot (igi_local_match_get_clocks (table.local));

      g_assert_cmpint (allotted, >=, 500);
      table.now += allotted;
      g_assert_true (igi_match_submit (table.match, &move, NULL));
    }
  g_assert_finalize_object (table.match);
}

static void
test_sample (void)
{
  g_autofree char *text = NULL;
  Table table;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "game", "samples", "timed.igisoro", NULL), &text, NULL,
      NULL));
  open_table (&table, text);
  g_assert_cmpint (igi_game_get_outcome (table.game).ending, ==, IGI_ENDING_TIME);
  g_assert_cmpint (read_clocks (&table).time_left[IGI_SOUTH], ==, 0);
  g_assert_cmpint (read_clocks (&table).time_left[IGI_NORTH], ==, 287400);
  g_assert_finalize_object (table.match);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timed-match/time-ends-the-game", test_time_ends_the_game);
  g_test_add_func ("/timed-match/late-move-is-refused", test_late_move_is_refused);
  g_test_add_func ("/timed-match/put-away", test_put_away);
  g_test_add_func ("/timed-match/bad-tag", test_bad_tag_leaves_the_clocks_full);
  g_test_add_func ("/timed-match/allotted-time-lasts", test_allotted_time_lasts);
  g_test_add_func ("/timed-match/sample", test_sample);
  return g_test_run ();
}
