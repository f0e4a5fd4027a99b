/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-review.h"
#include "game/igi-game-text.h"
#include "igi-test-oracle.h"

static IgiGame *
play (IgiPosition position, const char *moves)
{
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);
  IgiGame *game = igi_game_new (&position);

  for (int i = 0; texts[i] != NULL; i++)
    {
      IgiMove move = igi_test_move (&position, texts[i]);

      g_assert_true (igi_game_play (game, &move, NULL));
    }
  return game;
}

static IgiGame *
play_standard (const char *moves)
{
  return play (igi_position_start_igisoro (IGI_RULES_STANDARD), moves);
}

static IgiReview *
finish (IgiReview *review)
{
  while (igi_review_get_running (review))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (igi_review_get_n_judged (review), ==,
                    igi_game_get_n_moves (igi_review_get_game (review)));
  return review;
}

static void
await_verdict (IgiReview *review)
{
  while (igi_review_get_n_judged (review) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
count_call (int *calls)
{
  ++*calls;
}

static void
test_planted_blunder (void)
{
  const guint planted = 6;
  g_autoptr (IgiGame) game = play_standard ("b2 e3 d2 c3 e2 d3 g2 a3");
  g_autoptr (IgiReview) review = finish (igi_review_new (game));
  IgiMoment mistake = igi_review_get_mistake (review, planted);
  IgiMoment moments[IGI_MAX_MOMENTS];
  gboolean is_moment = FALSE;

  for (guint ply = 0; ply < igi_game_get_n_moves (game); ply++)
    g_assert_cmpint (igi_review_get_grade (review, ply) == IGI_GRADE_BLUNDER, ==, ply == planted);
  for (guint i = igi_review_get_moments (review, moments); i > 0; i--)
    is_moment |= moments[i - 1].ply == planted;
  g_assert_true (is_moment);
  g_assert_cmpint (mistake.mistake.kind, ==, IGI_MISTAKE_ALLOWED_CAPTURE);
  g_assert_cmpint (mistake.mistake.count, ==, 12);
  g_assert_cmpfloat (igi_review_get_chances (review, planted), >, 0.35);
  g_assert_cmpfloat (igi_review_get_chances (review, planted + 1), <, 0.25);
  g_assert_cmpfloat (igi_review_get_chances (review, planted + 2), <, 0.25);
}

static IgiGame *
play_at_random (IgiRules rules, guint max_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  IgiPosition position = igi_position_start_igisoro (rules);
  IgiGame *game = igi_game_new (&position);

  while (igi_game_get_n_moves (game) < max_moves &&
         igi_position_result (&position) == IGI_RESULT_NONE)
    {
      IgiMove move = igi_test_random_move (rand, &position);

      g_assert_true (igi_game_play (game, &move, NULL));
      position = igi_game_get_position (game);
    }
  return game;
}

/* The computer's a2 let the learner capture 5 seeds, and they did not. */
static void
test_could_have (void)
{
  g_autoptr (IgiGame) game = play_standard ("d2 e3 c2 h3 a2 g3");
  g_autoptr (IgiReview) review = NULL;
  g_autofree char *words = NULL;
  g_autofree char *computers = NULL;
  const char *names[] = { "Computer", NULL };
  IgiMoment moments[IGI_MAX_MOMENTS];

  igi_game_set_level (game, IGI_SOUTH, 1);
  igi_game_conclude (game, (IgiOutcome){ IGI_RESULT_SOUTH_WINS, IGI_ENDING_UNSTATED });
  review = finish (igi_review_new (game));
  g_assert_cmpuint (igi_review_get_moments (review, moments), ==, 1);
  words = igi_moment_word (&moments[0], game, names);
  g_assert_cmpstr (words, ==, "You could have eaten 5 seeds, but ate none.");

  moments[0] = igi_review_get_mistake (review, 4);
  computers = igi_moment_word (&moments[0], game, names);
  g_assert_cmpstr (
      computers, ==,
      "Computer’s move left seeds in danger. You could have eaten 5 seeds, but ate none.");
}

static void
test_stop_and_go_on (void)
{
  g_autoptr (IgiGame) game = play_at_random (IGI_RULES_STANDARD, 5);
  g_autoptr (IgiReview) straight = NULL;
  g_autoptr (IgiReview) paused = igi_review_new (game);
  int changes = 0;
  int batches = 0;

  g_signal_connect_swapped (paused, "notify::running", G_CALLBACK (count_call), &changes);
  igi_review_set_running (paused, FALSE);
  straight = finish (igi_review_new (game));
  g_assert_cmpint (changes, ==, 1);
  g_assert_cmpint (igi_review_get_grade (paused, 0), ==, IGI_GRADE_UNKNOWN);
  g_assert_cmpfloat (igi_review_get_chances (paused, 0), <, 0);

  igi_review_set_running (paused, TRUE);
  g_signal_connect_swapped (paused, "notify::n-judged", G_CALLBACK (count_call), &batches);
  await_verdict (paused);
  g_assert_cmpint (batches, >, 0);
  igi_review_set_running (paused, FALSE);
  g_assert_cmpint (igi_review_get_grade (paused, 0), !=, IGI_GRADE_UNKNOWN);
  igi_review_set_running (paused, TRUE);
  finish (paused);
  for (guint ply = 0; ply <= igi_game_get_n_moves (game); ply++)
    {
      g_assert_cmpint (igi_review_get_grade (paused, ply), ==,
                       igi_review_get_grade (straight, ply));
      g_assert_cmpfloat (igi_review_get_chances (paused, ply), ==,
                         igi_review_get_chances (straight, ply));
    }

  igi_review_set_running (paused, TRUE);
  g_assert_false (igi_review_get_running (paused));
}

static void
test_forced_move_and_end (void)
{
  g_autoptr (IgiGame) game =
      play (igi_test_position (
                "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,1,0,2,0/0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0 s 0"),
            "h2 g3");
  g_autoptr (IgiReview) review = finish (igi_review_new (game));

  g_assert_cmpint (igi_game_get_outcome (game).result, ==, IGI_RESULT_NORTH_WINS);
  g_assert_cmpint (igi_review_get_grade (review, 0), ==, IGI_GRADE_GOOD);
  for (guint ply = 0; ply <= 2; ply++)
    g_assert_cmpfloat (igi_review_get_chances (review, ply), ==, 0);
}

static void
test_copy (void)
{
  g_autoptr (IgiGame) game = play_standard ("");
  g_autoptr (IgiReview) review = NULL;
  g_autofree char *original = NULL;
  g_autofree char *copy = NULL;

  igi_game_set_name (game, IGI_SOUTH, "Keza");
  igi_game_set_level (game, IGI_NORTH, 2);
  igi_game_set_tag (game, "Date", "2020-02-20");
  igi_game_add_tag (game, "Site", "Huye");
  igi_game_add_comment (game, "A short game");
  igi_game_conclude (game, (IgiOutcome){ IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT });
  original = igi_game_text_format (game);
  review = igi_review_new (game);
  igi_game_set_name (game, IGI_SOUTH, "Gatete");

  copy = igi_game_text_format (igi_review_get_game (finish (review)));
  g_assert_cmpstr (copy, ==, original);
  g_assert_cmpfloat_with_epsilon (igi_review_get_chances (review, 0), 0.5, 0.2);
}

static void
test_hard_positions (void)
{
  const char *const games[][2] = { { IGI_TEST_ENDLESS_RELAY, "f1" },
                                   { IGI_TEST_MANY_MOVES, "a1" } };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (IgiGame) game = play (igi_test_position (games[i][0]), games[i][1]);
      g_autoptr (IgiReview) review = finish (igi_review_new (game));

      g_assert_cmpuint (igi_review_get_good_moves (review, 0)->len, >, 0);
      g_assert_cmpuint (igi_review_get_good_moves (review, 0)->len, <=, IGI_MAX_GOOD_MOVES);
    }
}

/* Random moves, some of which are taken back whenever the game ends. */
static IgiGame *
play_longest_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  IgiGame *game = play_standard ("");

  while (igi_game_get_n_moves (game) < IGI_GAME_MAX_MOVES)
    {
      IgiPosition position = igi_game_get_position (game);
      guint n_moves = igi_game_get_n_moves (game);
      IgiMove move;

      if (igi_position_result (&position) != IGI_RESULT_NONE)
        {
          igi_game_truncate (game, n_moves - g_rand_int_range (rand, 1, (int) MIN (n_moves, 40)));
          continue;
        }
      move = igi_test_random_move (rand, &position);
      g_assert_true (igi_game_play (game, &move, NULL));
    }
  return game;
}

static void
test_longest_game (void)
{
  g_autoptr (IgiGame) game = play_longest_game ();
  g_autoptr (IgiGame) short_game = play_standard ("a2");
  IgiReview *review = igi_review_new (game);
  int changes = 0;

  await_verdict (review);
  g_assert_true (igi_review_get_running (review));
  g_assert_cmpfloat (igi_review_get_chances (review, IGI_GAME_MAX_MOVES), <, 0);

  g_signal_connect_swapped (review, "notify", G_CALLBACK (count_call), &changes);
  g_assert_finalize_object (review);
  g_object_unref (finish (igi_review_new (short_game)));
  g_assert_cmpint (changes, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/planted-blunder", test_planted_blunder);
  g_test_add_func ("/review/could-have", test_could_have);
  g_test_add_func ("/review/stop-and-go-on", test_stop_and_go_on);
  g_test_add_func ("/review/forced-move-and-end", test_forced_move_and_end);
  g_test_add_func ("/review/copy", test_copy);
  g_test_add_func ("/review/hard-positions", test_hard_positions);
  g_test_add_func ("/review/longest-game", test_longest_game);
  return g_test_run ();
}
