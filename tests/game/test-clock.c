/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-clock.h"
#include "support/igi-test-positions.h"

#define BOARD "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0"

/* Neither side's pair of seeds relays or captures: a rest, a lift and two drops. */
#define QUIET "igisoro 0,0,2,0,0,0,2,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,2,0,0,0,2,0,0 s 0"
#define QUIET_MS (700 + 450 + 2 * 300 + 1)

typedef struct
{
  IgiClocks clocks;
  IgiPosition position;
} Table;

static Table
set_table (const char *position, guint seconds, guint increment)
{
  return (Table){ igi_clocks_new ((IgiTimeControl){ seconds, increment }),
                  igi_test_position (position) };
}

static void
play (Table *table, const char *text, gint64 now)
{
  IgiMove move = igi_test_move (&table->position, text);

  igi_clocks_play (&table->clocks, &table->position, &move, now);
  igi_move_play (&move, &table->position, &table->position);
}

static gint64
time_left (const Table *table, IgiSide side, gint64 now)
{
  return igi_clocks_read (&table->clocks, now).time_left[side];
}

static void
test_first_move_starts_them (void)
{
  Table table = set_table (QUIET, 10, 2);

  g_assert_cmpint (igi_clocks_get_timeout (&table.clocks, 99000), ==, -1);
  play (&table, "b1", 99000);
  g_assert_cmpint (time_left (&table, IGI_SOUTH, 200000), ==, 12000);
  g_assert_cmpint (igi_clocks_read (&table.clocks, 99000).starts_in, ==, QUIET_MS);
  g_assert_cmpint (time_left (&table, IGI_NORTH, 99000 + QUIET_MS), ==, 10000);

  play (&table, "c4", 99000 + QUIET_MS + 3000);
  g_assert_cmpint (time_left (&table, IGI_NORTH, 200000), ==, 9000);
}

static void
test_time_runs_out (void)
{
  Table table = set_table (QUIET, 10, 0);
  IgiOutcome outcome;

  play (&table, "b1", 0);
  g_assert_cmpint (igi_clocks_get_timeout (&table.clocks, 0), ==, QUIET_MS + 10000);
  g_assert_cmpint (igi_clocks_get_outcome (&table.clocks, QUIET_MS + 9999).result, ==,
                   IGI_RESULT_NONE);
  outcome = igi_clocks_get_outcome (&table.clocks, QUIET_MS + 10000);
  g_assert_cmpint (outcome.result, ==, IGI_RESULT_SOUTH_WINS);
  g_assert_cmpint (outcome.ending, ==, IGI_ENDING_TIME);
  g_assert_cmpint (time_left (&table, IGI_NORTH, 500000), ==, 0);
}

static void
test_quick_reply_waits_its_turn (void)
{
  Table table = set_table (QUIET, 10, 0);

  play (&table, "b1", 0);
  play (&table, "c4", 100);
  g_assert_cmpint (igi_clocks_read (&table.clocks, 100).starts_in, ==, 2 * QUIET_MS - 100);

  /* Players who skip the sowing do not pile up free time. */
  play (&table, "f1", 200);
  g_assert_cmpint (igi_clocks_read (&table.clocks, 200).starts_in, ==, 2 * QUIET_MS - 100);
}

static void
test_last_move_stops_them (void)
{
  Table table = set_table (QUIET, 10, 0);

  play (&table, "b1", 0);
  play (&table, "c4", 0);
  play (&table, "f1", 0);
  play (&table, "g4", 0);
  g_assert_cmpint (igi_position_result (&table.position), !=, IGI_RESULT_NONE);
  g_assert_cmpint (igi_clocks_get_timeout (&table.clocks, 500000), ==, -1);
}

static void
test_sowing_before_a_choice_is_free (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int n_refunds = 0;

  for (int i = 0; i < 500; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      gint64 refund = igi_clocks_get_refund (&position, &move);
      IgiClockReading reading = { { 60000, 60000 }, TRUE, position.side, 0 };
      IgiClocks slow = igi_clocks_new ((IgiTimeControl){ 60, 0 });
      IgiClocks quick;

      igi_clocks_set (&slow, &reading, 0);
      quick = slow;
      igi_clocks_play (&slow, &position, &move, refund + 1000);
      igi_clocks_play (&quick, &position, &move, refund / 2);
      g_assert_cmpint (slow.time_left[position.side], ==, 59000);
      g_assert_cmpint (quick.time_left[position.side], ==, 60000);
      n_refunds += refund > 1000;
    }
  g_assert_cmpint (n_refunds, >, 10);
}

static void
test_pause_costs_nothing (void)
{
  Table table = set_table (QUIET, 10, 0);
  IgiClockReading reading;

  play (&table, "b1", 0);
  reading = igi_clocks_read (&table.clocks, QUIET_MS + 4000);
  igi_clocks_stop (&table.clocks, QUIET_MS + 4000);
  g_assert_cmpint (time_left (&table, IGI_NORTH, 900000), ==, 6000);
  igi_clocks_set (&table.clocks, &reading, 900000);
  g_assert_cmpint (igi_clocks_get_timeout (&table.clocks, 901000), ==, 5000);
}

static void
test_opening_is_free (void)
{
  Table table = set_table (QUIET, 10, 0);
  IgiOpening opening = { .start = igi_test_position ("igisoro " BOARD) };
  IgiPosition half = igi_opening_get_half (&opening, IGI_SOUTH, 0);
  IgiMove move = igi_test_move (&half, "g2");

  g_assert_true (igi_opening_play (&opening, move.pit));
  igi_clocks_show_opening (&table.clocks, &opening, 0);
  g_assert_false (igi_clocks_read (&table.clocks, 0).is_started);
  play (&table, "b1", 0);
  g_assert_cmpint (igi_clocks_read (&table.clocks, 0).starts_in, >,
                   igi_clocks_get_allowance (&half, &move) + QUIET_MS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/first-move-starts-them", test_first_move_starts_them);
  g_test_add_func ("/clock/time-runs-out", test_time_runs_out);
  g_test_add_func ("/clock/quick-reply-waits-its-turn", test_quick_reply_waits_its_turn);
  g_test_add_func ("/clock/last-move-stops-them", test_last_move_stops_them);
  g_test_add_func ("/clock/sowing-before-a-choice-is-free", test_sowing_before_a_choice_is_free);
  g_test_add_func ("/clock/pause-costs-nothing", test_pause_costs_nothing);
  g_test_add_func ("/clock/opening-is-free", test_opening_is_free);
  return g_test_run ();
}
