/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "coach/igi-laps.h"
#include "coach/igi-lookahead.h"
#include "support/igi-test-positions.h"

static IgiPitSet
bit (const char *name)
{
  return igi_pit_bit (igi_pit_parse (IGI_RULES_STANDARD, name));
}

static void
test_danger (void)
{
  IgiPosition position = igi_test_position (
      "igisoro 0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,2,0,0,0,1/0,0,0,3,0,0,3,1 s 0");
  IgiCaptureMove threat = igi_find_threat (&position, bit ("d1"));

  g_assert_cmphex (igi_find_capturable (&position, IGI_SOUTH), ==,
                   bit ("d1") | bit ("d2") | bit ("h1") | bit ("h2"));
  g_assert_cmphex (igi_find_danger (&position), ==, bit ("d1") | bit ("d2"));
  g_assert_cmpint (threat.seeds, ==, 5);
  g_assert_cmphex (igi_pit_bit (threat.move.pit), ==, bit ("b3"));
  g_assert_cmpint (igi_find_threat (&position, bit ("h1")).seeds, ==, 0);
  g_assert_cmpint (igi_find_biggest_capture (&position).seeds, ==, 0);
}

static void
test_laps_agree_with_the_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 1000; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      g_autoptr (GArray) laps = igi_list_laps (&position, &move);
      IgiMoveReport report;
      int captured = 0, drops = 0;

      igi_move_report (&move, &position, &report);
      g_assert_cmpint (laps->len, ==, report.laps);
      for (guint j = 0; j < laps->len; j++)
        {
          const IgiLap *lap = &g_array_index (laps, IgiLap, j);

          captured += lap->captured;
          drops += lap->seeds;
          g_assert_cmpint (
              lap->last_pit, ==,
              igi_pit_advance (position.rules, lap->origin, lap->seeds * lap->direction));
          g_assert_true (lap->landing != IGI_LANDING_FACING_GAP || lap->gaps != 0);
        }
      g_assert_cmpint (captured, ==, report.captured);
      g_assert_cmpint (drops, ==, report.drops);
    }
}

/* Plain minimax on the stepper, which the coach's search does not use. */
static gboolean
wins_within (const IgiPosition *position, IgiSide side, int plies)
{
  g_autoptr (GArray) moves = NULL;
  gboolean own_turn = position->side == side;

  if (plies == 0 || igi_position_result (position) != IGI_RESULT_NONE)
    return igi_position_result (position) == igi_result_win_for (side);

  moves = igi_list_moves (position);
  for (guint i = 0; i < moves->len; i++)
    {
      IgiPosition after;

      igi_move_play (&g_array_index (moves, IgiMove, i), position, &after);
      if (wins_within (&after, side, plies - 1) == own_turn)
        return own_turn;
    }
  return !own_turn;
}

static void
test_forced_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int seen[3] = { 0 };

  for (int i = 0; i < 500; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiSide side = position.side;
      int expected = wins_within (&position, side, 1) ? 1 : 2 * wins_within (&position, side, 3);
      IgiMove move;

      g_assert_cmpint (igi_find_forced_win (&position, 2, &move), ==, expected);
      seen[expected]++;
      if (expected == 2)
        {
          igi_move_play (&move, &position, &position);
          g_assert_cmpint (igi_find_longest_defence (&position, 1, &move), ==, 1);
        }
    }
  g_assert_true (seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/danger", test_danger);
  g_test_add_func ("/coach/laps", test_laps_agree_with_the_rules);
  g_test_add_func ("/coach/forced-wins", test_forced_wins);
  return g_test_run ();
}
