/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The processor time of reviews and hints, through the calls that the window makes. */

#include <time.h>

#include "coach/igi-advice.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-review.h"
#include "igi-self-play.h"

enum
{
  GAME_MOVES = 60,
  GAME_LEVEL = 3,
  N_GAMES = 3,
  HINT_EVERY = 10,
};

static double
seconds_since (clock_t start)
{
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

static IgiGame *
play_full_length_game (IgiSearch *search, IgiRules rules, GRand *rand)
{
  IgiGame *game = NULL;

  while (game == NULL || igi_game_get_n_moves (game) < GAME_MOVES)
    {
      g_clear_object (&game);
      game = igi_self_play (search, rules, GAME_LEVEL, GAME_MOVES, rand);
    }
  return game;
}

static double
time_review (IgiGame *game, int grades[])
{
  clock_t start = clock ();
  g_autoptr (IgiReview) review = igi_review_new (game);

  while (igi_review_get_running (review))
    g_main_context_iteration (NULL, TRUE);
  for (guint ply = 0; ply < GAME_MOVES; ply++)
    grades[igi_review_get_grade (review, ply)]++;
  return seconds_since (start);
}

static void
on_advice (GObject *source, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

static double
time_slowest_hint (IgiGame *game)
{
  double slowest = 0;

  for (guint ply = 0; ply < GAME_MOVES; ply += HINT_EVERY)
    {
      IgiPosition position = igi_game_get_position_at (game, ply);
      clock_t start = clock ();
      gboolean done = FALSE;

      igi_advice_find_async (&position, NULL, on_advice, &done);
      while (!done)
        g_main_context_iteration (NULL, TRUE);
      slowest = MAX (slowest, seconds_since (start));
    }
  return slowest;
}

static void
measure (const char *title, IgiRules rules)
{
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int grades[IGI_GRADE_BLUNDER + 1] = { 0 };
  double review = 0;
  double hint = 0;

  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (IgiGame) game = play_full_length_game (search, rules, rand);
      double this_review = time_review (game, grades);
      double this_hint = time_slowest_hint (game);

      review = MAX (review, this_review);
      hint = MAX (hint, this_hint);
    }
  g_print ("| %s | %.1f s | %.2f s | %d | %d | %d | %d |\n", title, review, hint,
           grades[IGI_GRADE_GOOD], grades[IGI_GRADE_INACCURACY], grades[IGI_GRADE_MISTAKE],
           grades[IGI_GRADE_BLUNDER]);
}

int
main (void)
{
  g_print ("| Rules | Slowest review | Slowest hint | Good | Inaccuracies | Mistakes | Blunders |\n"
           "|---|---|---|---|---|---|---|\n");
  measure ("Standard", IGI_RULES_STANDARD);
  measure ("Traditional", IGI_RULES_TRADITIONAL);
  return 0;
}
