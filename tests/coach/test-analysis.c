/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-analysis.h"
#include "igi-test-oracle.h"

static void
count_call (int *calls)
{
  ++*calls;
}

/* Checks the first values that arrive, and returns the best of them. */
static IgiMoveValue
check_analysis (const IgiPosition *position, guint least_moves)
{
  g_autoptr (IgiAnalysis) analysis = igi_analysis_new (position);
  g_autoptr (GArray) reports = igi_oracle_reports (position);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const IgiMoveValue *values;
  guint n_values;
  int changes = 0;

  igi_analysis_get_values (analysis, &n_values);
  g_assert_cmpuint (n_values, ==, 0);
  g_signal_connect_swapped (analysis, "changed", G_CALLBACK (count_call), &changes);
  while (changes == 0)
    g_main_context_iteration (NULL, TRUE);

  values = igi_analysis_get_values (analysis, &n_values);
  g_assert_cmpuint (n_values, ==, reports->len);
  g_assert_cmpuint (n_values, >=, least_moves);
  for (guint i = 0; i < n_values; i++)
    {
      IgiMoveReport report = igi_oracle_report (position, &values[i].move);
      IgiMoveText text = igi_move_format (position->rules, &values[i].move);

      g_assert_true (g_hash_table_add (seen, g_strdup (text.text)));
      g_assert_cmpint (values[i].captured, ==, report.captured);
      g_assert_cmpfloat (values[i].chances, <=, i == 0 ? 1 : values[i - 1].chances);
      g_assert_cmpint (values[i].moves_to_end == 1, ==, igi_oracle_loses (&report.after, 0));
      g_assert_cmpint (values[i].moves_to_end > 0, ==, values[i].chances == 1);
      g_assert_cmpint (values[i].moves_to_end < 0, ==, values[i].chances == 0);
      if (values[i].moves_to_end == -1)
        g_assert_true (igi_oracle_wins (&report.after, 1));
    }
  return values[0];
}

static void
test_values (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 12; i++)
    {
      IgiPosition position = igi_test_random_position (rand);

      check_analysis (&position, 1);
    }
}

static void
test_many_moves (void)
{
  IgiPosition position = igi_test_position (IGI_TEST_MANY_MOVES);

  g_assert_cmpint (check_analysis (&position, 1001).moves_to_end, ==, 1);
}

static void
test_finished_game (void)
{
  IgiPosition start = igi_position_start_igisoro (IGI_RULES_STANDARD);
  IgiPosition drawn = start;
  g_autoptr (IgiAnalysis) analysis = NULL;
  guint n_values;

  drawn.clock = igi_rules_draw_clock (drawn.rules);
  analysis = igi_analysis_new (&drawn);
  check_analysis (&start, 1);
  igi_analysis_get_values (analysis, &n_values);
  g_assert_cmpuint (n_values, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/values", test_values);
  g_test_add_func ("/analysis/many-moves", test_many_moves);
  g_test_add_func ("/analysis/finished-game", test_finished_game);
  return g_test_run ();
}
