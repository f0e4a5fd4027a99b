/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib.h>

#include "igi-tally.h"

static void
add_pairs (IgiTally *tally, int n, IgiPoints first_game, IgiPoints second_game)
{
  for (int i = 0; i < n; i++)
    igi_tally_add_pair (tally, first_game, second_game);
}

static void
assert_estimate (const IgiTally *tally, double score, double low, double high)
{
  IgiEstimate estimate = igi_tally_estimate (tally);

  g_assert_cmpfloat_with_epsilon (estimate.score, score, 1e-4);
  g_assert_cmpfloat_with_epsilon (estimate.low, low, 1e-4);
  g_assert_cmpfloat_with_epsilon (estimate.high, high, 1e-4);
}

/* The squared deviations add up to 30 × 0.4² + 60 × 0.1² + 10 × 0.6² = 9, so the margin is
 * 1.96 × √(9 / 99 / 100). */
static void
test_mixed_pairs (void)
{
  IgiTally tally = { 0 };

  add_pairs (&tally, 30, IGI_POINTS_WIN, IGI_POINTS_WIN);
  add_pairs (&tally, 25, IGI_POINTS_WIN, IGI_POINTS_LOSS);
  add_pairs (&tally, 15, IGI_POINTS_LOSS, IGI_POINTS_WIN);
  add_pairs (&tally, 20, IGI_POINTS_DRAW, IGI_POINTS_DRAW);
  add_pairs (&tally, 10, IGI_POINTS_LOSS, IGI_POINTS_LOSS);

  assert_estimate (&tally, 0.6, 0.5409, 0.6591);
  g_assert_cmpint (tally.games[IGI_POINTS_WIN], ==, 100);
  g_assert_cmpint (tally.games[IGI_POINTS_DRAW], ==, 40);
  g_assert_cmpint (tally.games[IGI_POINTS_LOSS], ==, 60);
  g_assert_cmpint (tally.n_split, ==, 40);
}

/* Clopper and Pearson's lower bound for 10 of 10 is 0.6915. */
static void
test_equal_pairs (void)
{
  IgiTally won = { 0 }, drawn = { 0 };

  add_pairs (&won, 10, IGI_POINTS_WIN, IGI_POINTS_WIN);
  assert_estimate (&won, 1, 0.6915, 1);

  add_pairs (&drawn, 10, IGI_POINTS_DRAW, IGI_POINTS_DRAW);
  assert_estimate (&drawn, 0.5, 0.34575, 0.65425);
}

static void
test_bounds (void)
{
  IgiTally tally = { 0 };

  add_pairs (&tally, 1, IGI_POINTS_WIN, IGI_POINTS_DRAW);
  add_pairs (&tally, 1, IGI_POINTS_LOSS, IGI_POINTS_LOSS);
  assert_estimate (&tally, 0.375, 0, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tally/mixed-pairs", test_mixed_pairs);
  g_test_add_func ("/tally/equal-pairs", test_equal_pairs);
  g_test_add_func ("/tally/bounds", test_bounds);
  return g_test_run ();
}
