/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "game/igi-error.h"
#include "learn/igi-exercise.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-runner.h"

static IgiExercise *
current (IgiSeries *series)
{
  return igi_runner_get_exercise (igi_series_get_runner (series));
}

static void
solve (IgiSeries *series)
{
  IgiRunner *runner = igi_series_get_runner (series);
  IgiAnswer answer;

  while (igi_runner_awaits_answer (runner) && igi_runner_find_answer (runner, &answer))
    igi_runner_play (runner, &answer.move);
  igi_series_skip (series);
}

static void
miss (IgiSeries *series)
{
  IgiExercise *puzzle = current (series);
  g_autoptr (GArray) moves = igi_list_moves (&puzzle->position);
  const IgiMove *move = &g_array_index (moves, IgiMove, 0);

  while (igi_goal_accepts (&puzzle->goal, &puzzle->position, move))
    move++;
  igi_runner_play (igi_series_get_runner (series), move);
  igi_runner_retry (igi_series_get_runner (series));
}

static IgiLearner *
save_and_load (IgiLearner *learner)
{
  g_autofree char *text = igi_learner_format (learner);

  return igi_learner_parse ("copy", text, strlen (text), NULL);
}

static void
test_difficulty_follows (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (IgiSeries) series = igi_puzzle_series_new (IGI_RULES_STANDARD, learner, 1);

  for (int i = 0; i < 40; i++)
    {
      g_assert_cmpint (current (series)->grade, ==, MIN (1 + i / 4, IGI_PUZZLE_GRADES));
      solve (series);
    }
  g_assert_cmpuint (igi_learner_get_rating (learner, IGI_RULES_STANDARD), ==, 27);
  g_assert_cmpuint (igi_learner_get_rating (learner, IGI_RULES_TRADITIONAL), ==, 0);

  igi_runner_ask_hint (igi_series_get_runner (series));
  miss (series);
  miss (series);
  solve (series);
  g_assert_cmpuint (igi_learner_get_rating (learner, IGI_RULES_STANDARD), ==, 25);
  igi_runner_ask_hint (igi_series_get_runner (series));
  solve (series);
  g_assert_cmpuint (igi_learner_get_rating (learner, IGI_RULES_STANDARD), ==, 25);

  for (int i = 0; i < 15; i++)
    {
      miss (series);
      solve (series);
    }
  g_assert_cmpint (current (series)->grade, ==, 1);
}

static void
test_none_comes_back_early (void)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (IGI_RULES_TRADITIONAL);
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < 2 * puzzles->len; i++)
    {
      g_autoptr (IgiLearner) loaded = save_and_load (learner);
      g_autoptr (IgiSeries) series = igi_puzzle_series_new (IGI_RULES_TRADITIONAL, loaded, i);
      guint first_barred = i < puzzles->len ? 0 : i - puzzles->len / 3;

      g_assert_cmpuint (igi_learner_count_puzzles (loaded, puzzles), ==, MIN (i, puzzles->len));
      for (guint j = first_barred; j < i; j++)
        g_assert_cmpstr (current (series)->id, !=, seen->pdata[j]);
      g_ptr_array_add (seen, g_strdup (current (series)->id));
      solve (series);
      g_set_object (&learner, loaded);
    }
}

static void
test_daily (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (GDate) day = g_date_new_dmy (28, G_DATE_FEBRUARY, 2027);
  g_autoptr (IgiExercise) everyones = igi_puzzles_load_daily (day);
  g_autoptr (IgiSeries) series = igi_daily_series_new (day, learner);
  g_autoptr (IgiLearner) loaded = NULL;

  g_assert_cmpstr (current (series)->id, ==, everyones->id);
  miss (series);
  g_assert_false (igi_learner_has_solved_daily (learner, day));
  solve (series);
  g_assert_null (igi_series_get_runner (series));
  loaded = save_and_load (learner);
  g_assert_true (igi_learner_has_solved_daily (loaded, day));

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (IgiExercise) later = NULL;

      g_date_add_days (day, 1);
      later = igi_puzzles_load_daily (day);
      g_assert_cmpstr (later->id, !=, everyones->id);
      g_assert_cmpint (later->grade, <=, 4);
      g_assert_false (igi_learner_has_solved_daily (loaded, day));
    }
}

static void
test_strange_progress (void)
{
  const char *newer = "[Learner]\nFormat=1\n[Puzzles]\nStandardRating=900\nSolved=gone;gone;\n";
  const char *damaged = "[Learner]\nFormat=1\n[Puzzles]\nTraditionalRating=-1\n";
  g_autoptr (IgiLearner) learner = igi_learner_parse ("a", newer, strlen (newer), NULL);
  g_autoptr (IgiSeries) series = igi_puzzle_series_new (IGI_RULES_STANDARD, learner, 1);
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (IGI_RULES_STANDARD);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) solved = NULL;

  g_assert_cmpint (current (series)->grade, ==, IGI_PUZZLE_GRADES);
  solve (series);
  solved = igi_learner_list_puzzles (learner);
  g_assert_cmpstr (solved[0], ==, "gone");
  g_assert_cmpuint (igi_learner_count_puzzles (learner, puzzles), ==, 1);

  g_assert_null (igi_learner_parse ("b", damaged, strlen (damaged), &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_SYNTAX);
}

static void
test_themes (void)
{
  static const guint sizes[IGI_N_THEMES] = { 70, 50, 50, 50, 80, 26 };

  for (IgiTheme theme = 0; theme < IGI_N_THEMES; theme++)
    {
      g_autoptr (IgiLearner) learner = igi_learner_new ();
      g_autoptr (IgiSeries) series = igi_theme_series_new (theme, learner, 1);
      g_autoptr (GPtrArray) puzzles = igi_puzzles_load_theme (theme);

      g_assert_cmpuint (puzzles->len, ==, sizes[theme]);
      for (guint i = 0; i < 5; i++)
        {
          g_assert_nonnull (current (series)->texts[IGI_TEXT_PRAISE].text);
          solve (series);
        }
      for (guint i = 0; i < 20; i++)
        {
          igi_series_skip (series);
          g_assert_nonnull (igi_series_get_runner (series));
        }
      g_assert_cmpuint (igi_learner_count_puzzles (learner, puzzles), ==, 5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle-series/difficulty-follows", test_difficulty_follows);
  g_test_add_func ("/puzzle-series/none-comes-back-early", test_none_comes_back_early);
  g_test_add_func ("/puzzle-series/daily", test_daily);
  g_test_add_func ("/puzzle-series/strange-progress", test_strange_progress);
  g_test_add_func ("/puzzle-series/themes", test_themes);
  return g_test_run ();
}
