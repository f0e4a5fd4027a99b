/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "learn/igi-challenge.h"

static void
play (IgiRunner *runner, const IgiMove *move)
{
  igi_runner_propose (runner, move);
  g_assert_null (igi_runner_get_warning (runner));
  while (igi_runner_get_verdict (runner) == IGI_VERDICT_OPEN && !igi_runner_awaits_answer (runner))
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_says (IgiRunner *runner, const char *pattern)
{
  g_autofree char *words = igi_runner_word_remark (runner);

  if (!g_pattern_match_simple (pattern, words))
    g_test_fail_printf ("Expected “%s”, found “%s”", pattern, words);
}

static void
follow_hint (IgiRunner *runner)
{
  IgiAnswer answer;

  igi_runner_ask_hint (runner);
  assert_says (runner, "Answer: sow from *");
  g_assert_true (igi_runner_find_answer (runner, &answer));
  play (runner, &answer.move);
}

static void
test_hints_win (void)
{
  g_autoptr (IgiSeries) series = igi_challenge_new ();
  IgiRunner *runner = igi_series_get_runner (series);

  g_assert_null (igi_series_get_lesson (series));
  igi_runner_set_seed (runner, 1);
  for (follow_hint (runner); igi_runner_awaits_answer (runner); follow_hint (runner))
    assert_says (runner, "You can still be sure to win*");
  g_assert_cmpint (igi_runner_get_verdict (runner), ==, IGI_VERDICT_RIGHT);
  g_assert_false (igi_runner_can_undo (runner));
  igi_series_skip (series);
  g_assert_null (igi_series_get_runner (series));
}

static void
play_unproved (IgiRunner *runner)
{
  IgiPosition position = igi_game_get_position (igi_runner_get_game (runner));
  g_autoptr (GArray) moves = igi_list_moves (&position);
  guint i = 0;

  while (i + 1 < moves->len &&
         igi_proofs_judge_move (&position, &g_array_index (moves, IgiMove, i)).outcome ==
             IGI_PROVED_WIN)
    i++;
  play (runner, &g_array_index (moves, IgiMove, i));
}

static void
test_undo (void)
{
  g_autoptr (IgiSeries) series = igi_challenge_new ();
  IgiRunner *runner = igi_series_get_runner (series);

  igi_runner_set_seed (runner, 2);
  g_assert_false (igi_runner_can_undo (runner));
  follow_hint (runner);
  play_unproved (runner);
  assert_says (runner, "You have let the *win go*Undo*");
  while (igi_runner_awaits_answer (runner))
    play_unproved (runner);
  g_assert_cmpint (igi_runner_get_verdict (runner), ==, IGI_VERDICT_WRONG);

  igi_runner_undo (runner);
  g_assert_cmpuint (igi_game_get_n_moves (igi_runner_get_game (runner)), ==, 2);
  assert_says (runner, "You can still be sure to win*");
  igi_runner_undo (runner);
  g_assert_cmpuint (igi_game_get_n_moves (igi_runner_get_game (runner)), ==, 0);
  g_assert_true (igi_runner_awaits_answer (runner));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/challenge/hints-win", test_hints_win);
  g_test_add_func ("/challenge/undo", test_undo);
  return g_test_run ();
}
