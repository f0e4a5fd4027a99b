/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-lookahead.h"
#include "game/igi-game-text.h"
#include "learn/igi-runner.h"
#include "learn/igi-second-try.h"
#include "rules/igi-notation.h"

/* North's d3 eats the 7 seeds of column f; South threatens nothing. */
#define CAPTURE "igisoro 2,0,0,0,0,2,0,0/0,0,0,2,0,1,0,0/0,0,0,0,0,5,0,0/3,0,0,0,0,2,0,0 n 0"
/* The same move leaves South no pair. */
#define WIN "igisoro 2,0,0,0,0,2,0,0/0,0,0,2,0,1,0,0/0,0,0,0,0,5,0,0/1,0,0,0,0,2,0,0 n 0"
/* South's e2 threatens to eat column c. */
#define THREAT "igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,2,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 n 0"
/* South wins at once with e2, and loses with a1. */
#define SHARP "igisoro 0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/2,0,0,0,0,0,0,0 s 0"

static void
assert_try (const char *text,
            const char *played,
            const char *best,
            const char *tried,
            IgiVerdict verdict,
            const char *expected)
{
  g_autoptr (GArray) good = g_array_new (FALSE, TRUE, sizeof (IgiMove));
  g_autoptr (IgiSeries) series = NULL;
  g_autofree char *words = NULL;
  IgiPosition position;
  IgiMove move;

  g_assert_cmpint (igi_position_parse (text, &position), ==, IGI_FAULT_NONE);
  igi_move_parse (position.rules, best, &move);
  g_array_append_val (good, move);
  igi_move_parse (position.rules, played, &move);
  series = igi_second_try_new (&position, &move, good);

  igi_move_parse (position.rules, tried, &move);
  igi_runner_play (igi_series_get_runner (series), &move);
  words = igi_runner_word (igi_series_get_runner (series));
  g_assert_cmpint (igi_runner_get_verdict (igi_series_get_runner (series)), ==, verdict);
  g_assert_cmpstr (words, ==, expected);
}

static void
test_words (void)
{
  assert_try (CAPTURE, "a4", "d3", "d3", IGI_VERDICT_RIGHT, "Well done! You ate 7 seeds!");
  assert_try (CAPTURE, "a4", "d3", "f4", IGI_VERDICT_WRONG, "A better move eats 7 seeds.");
  assert_try (CAPTURE, "a4", "d3", "a4", IGI_VERDICT_WRONG,
              "That is the move from the game. A better move eats 7 seeds.");
  assert_try (WIN, "a4", "d3", "f4", IGI_VERDICT_WRONG, "Another move wins at once.");
  assert_try (WIN, "a4", "f4", "d3", IGI_VERDICT_RIGHT,
              "Well done! The other player cannot move, so you win.");
  assert_try (THREAT, "c4", "c3", "h4", IGI_VERDICT_WRONG,
              "The other player sowed from e2 and ate your seeds in column c.");
  assert_try (THREAT, "h4", "c3", "c4", IGI_VERDICT_WRONG, "Another move does better later on.");
}

static void
try_every_move (const IgiPosition *position, GArray *moves)
{
  g_autoptr (GArray) good = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  IgiMove best = igi_find_quick_move (position);
  IgiPosition wanted[2];

  g_array_append_val (good, best);
  g_array_append_val (good, g_array_index (moves, IgiMove, moves->len - 1));
  for (int i = 0; i < 2; i++)
    igi_move_play (&g_array_index (good, IgiMove, i), position, &wanted[i]);

  for (guint i = 0; i < MIN (moves->len, 20); i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);
      g_autoptr (IgiSeries) series =
          igi_second_try_new (position, &g_array_index (moves, IgiMove, 0), good);
      IgiRunner *runner = igi_series_get_runner (series);
      g_autofree char *words = NULL;
      IgiPosition after;
      IgiAnswer answer;

      igi_move_play (move, position, &after);
      igi_runner_play (runner, move);
      words = igi_runner_word (runner);
      g_assert_cmpstr (words, !=, "");
      if (!igi_position_equal (&after, &wanted[0]) && !igi_position_equal (&after, &wanted[1]) &&
          igi_position_result (&after) != igi_result_win_for (position->side))
        {
          g_assert_cmpint (igi_runner_get_verdict (runner), ==, IGI_VERDICT_WRONG);
          igi_runner_retry (runner);
          while (igi_runner_has_hint (runner))
            igi_runner_ask_hint (runner);
          igi_runner_find_answer (runner, &answer);
          g_assert_true (igi_move_equal (&answer.move, &best));
          igi_runner_play (runner, &answer.move);
        }
      igi_series_skip (series);
      g_assert_null (igi_series_get_runner (series));
    }
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int rules = 0; rules <= IGI_RULES_TRADITIONAL; rules++)
    {
      IgiPosition position = igi_position_start_igisoro (rules);

      while (igi_position_result (&position) == IGI_RESULT_NONE)
        {
          g_autoptr (GArray) moves = igi_list_moves (&position);
          int chosen = g_rand_int_range (rand, 0, (int) moves->len);

          try_every_move (&position, moves);
          igi_move_play (&g_array_index (moves, IgiMove, chosen), &position, &position);
        }
    }
}

/* The game has one moment, and @right_move solves its second try. */
static void
assert_moment (const char *text, IgiMomentKind kind, const char *right_move)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);
  g_autoptr (IgiReview) review = igi_review_new (game);
  g_autoptr (IgiSeries) series = NULL;
  IgiMoment moments[IGI_MAX_MOMENTS];
  IgiMove move;

  g_test_message ("%s", text);
  while (!igi_review_is_complete (review))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (igi_review_get_moments (review, moments), ==, 1);
  g_assert_cmpint (moments[0].kind, ==, kind);

  series = igi_second_try_new_for_moment (review, &moments[0]);
  igi_move_parse (IGI_RULES_STANDARD, right_move, &move);
  igi_runner_play (igi_series_get_runner (series), &move);
  g_assert_cmpint (igi_runner_get_verdict (igi_series_get_runner (series)), ==, IGI_VERDICT_RIGHT);
}

static void
test_moments (void)
{
  assert_moment ("[Position \"" WIN "\"] d3", IGI_MOMENT_WIN, "d3");
  assert_moment ("[Position \"" SHARP "\"] a1", IGI_MOMENT_MISTAKE, "e2");
  assert_moment ("[Position \"" CAPTURE "\"] d3", IGI_MOMENT_CAPTURE, "d3");
  /* The computer's mistake is tried from the other side. */
  assert_moment ("[South \"Computer 1\"] d2 e3 c2 h3 a2", IGI_MOMENT_MISTAKE, "b3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/second-try/words", test_words);
  g_test_add_func ("/second-try/random-games", test_random_games);
  g_test_add_func ("/second-try/moments", test_moments);
  return g_test_run ();
}
