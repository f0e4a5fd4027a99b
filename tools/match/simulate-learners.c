/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lets new learners of steady strength play the adaptive opponent, in real games that are recorded
 * as the app records them. Prints a row of a Markdown table for each strength. */

#include <stdlib.h>

#include "igi-skill-game.h"
#include "learn/igi-results.h"

enum
{
  GAMES_PER_PERIOD = 10,
  N_PERIODS = 3,
};

static gboolean
play_and_win (IgiLearner *learner, IgiSide side, int skill, IgiSearch *search, GRand *rand)
{
  IgiPosition start = igi_position_start (IGI_RULES_STANDARD);
  g_autoptr (IgiGame) game = igi_game_new_against (&start, side, IGI_LEVEL_WEAKEST);
  IgiSide other = igi_side_other (side);
  int skills[2];

  igi_game_set_adaptive (game, igi_learner_get_opponent_skill (learner, start.rules));
  skills[side] = skill;
  skills[other] = igi_game_get_skill (game, other);
  igi_skill_game_play (game, search, skills, rand);
  igi_learner_record_game (learner, game);
  return igi_game_get_outcome (game).result == igi_result_win_for (side);
}

static void
simulate (const char *name, int skill, int n_learners)
{
  g_autoptr (IgiSearch) search = igi_search_new (IGI_SKILL_GAME_TABLE_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (name));
  int wins[N_PERIODS] = { 0 };
  double last_skills = 0;

  for (int i = 0; i < n_learners; i++)
    {
      g_autoptr (IgiLearner) learner = igi_learner_new ();

      /* The sides swap, as they do at Play Again. */
      for (int game = 0; game < N_PERIODS * GAMES_PER_PERIOD; game++)
        wins[game / GAMES_PER_PERIOD] +=
            play_and_win (learner, game % 2 == 0 ? IGI_SOUTH : IGI_NORTH, skill, search, rand);
      last_skills += igi_learner_get_opponent_skill (learner, IGI_RULES_STANDARD);
    }

  g_print ("| %s |", name);
  for (int period = 0; period < N_PERIODS; period++)
    g_print (" %.0f%% |", 100.0 * wins[period] / (n_learners * GAMES_PER_PERIOD));
  g_print (" %.1f |\n", last_skills / n_learners);
}

int
main (int argc, char **argv)
{
  gint64 n_learners;
  int skill;

  if (argc < 3 || !g_ascii_string_to_signed (argv[1], 10, 1, 100000, &n_learners, NULL))
    {
      g_printerr ("Usage: simulate-learners LEARNERS SKILL...\n");
      return EXIT_FAILURE;
    }

  g_print ("| Player's skill | Games 1 to 10 | 11 to 20 | 21 to 30 | Opponent's last skill |\n"
           "|---|---|---|---|---|\n");
  for (int i = 2; i < argc; i++)
    {
      if (!igi_skill_parse (argv[i], &skill))
        {
          g_printerr ("%s is neither a skill nor \"random\".\n", argv[i]);
          return EXIT_FAILURE;
        }
      simulate (argv[i], skill, (int) n_learners);
    }
  return EXIT_SUCCESS;
}
