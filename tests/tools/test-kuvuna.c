/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The computer's openings, against the tables that they were worked out from. */

#include "game/igi-pattern.h"
#include "igi-payoffs.h"
#include "search/igi-level.h"

enum
{
  DRAWS = 600,
};

static const char *tables;

static IgiPayoffs *
load (const char *rules)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.tsv", tables, rules);
  g_autoptr (GError) error = NULL;
  IgiPayoffs *payoffs = igi_payoffs_load (path, &error);

  g_assert_no_error (error);
  return payoffs;
}

static IgiMix
watch_computer (const IgiPayoffs *payoffs, IgiLead lead, int skill, int draws)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  IgiMix seen = { 0 };

  for (int i = 0; i < draws; i++)
    {
      IgiOpening opening = { .start = igi_position_start (payoffs->rules),
                             .by_lot = lead == IGI_LEAD_BY_LOT,
                             .first = lead == IGI_LEAD_OWN ? IGI_SOUTH : IGI_NORTH };

      igi_kuvuna_choose (&opening, IGI_SOUTH, skill, rand);
      seen.shares[igi_payoffs_find_half (payoffs, &opening)] += 1.0 / draws;
    }
  return seen;
}

static void
test_no_reply_exploits_level_4 (gconstpointer rules)
{
  g_autofree IgiPayoffs *payoffs = load (rules);
  double best[IGI_N_LEADS];

  for (IgiLead lead = 0; lead < IGI_N_LEADS; lead++)
    {
      IgiMix seen = watch_computer (payoffs, lead, igi_level_get_skill (4), DRAWS);

      best[lead] = igi_payoffs_exploit (payoffs, lead, &seen, NULL);
    }

  /* At an equilibrium these are exactly a half, and the two sides of one game. */
  g_assert_cmpfloat (best[IGI_LEAD_BY_LOT], <, 0.53);
  g_assert_cmpfloat (best[IGI_LEAD_OWN] + best[IGI_LEAD_OTHERS], <, 1.05);
}

static void
test_weaker_skills_open_simply (void)
{
  g_autofree IgiPayoffs *payoffs = load ("igisoro");
  IgiMix seen = watch_computer (payoffs, IGI_LEAD_BY_LOT, igi_level_get_skill (4) - 1, 60);

  g_assert_cmpfloat (igi_payoffs_exploit (payoffs, IGI_LEAD_BY_LOT, &seen, NULL), >, 0.65);
}

/* Half 0 beats 1, 1 beats 2 and 2 beats 0, and those three beat all others. */
static void
test_solves_a_known_game (void)
{
  g_autofree IgiPayoffs *payoffs = igi_payoffs_new (IGI_RULES_STANDARD);
  IgiMix mix;

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < IGI_N_HALVES; j++)
      if (j >= 3 || j == (i + 1) % 3)
        {
          payoffs->scores[i][j] = 1000;
          payoffs->scores[j][i] = -1000;
        }
  mix = igi_payoffs_solve (payoffs, IGI_LEAD_BY_LOT);
  for (int i = 0; i < 3; i++)
    g_assert_cmpfloat_with_epsilon (mix.shares[i], 1.0 / 3, 0.01);
}

static void
test_finishes_any_half (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int seeds = 16; seeds <= 48; seeds++)
    {
      IgiOpening opening = {
        .start = seeds % 2 == 0
                     ? igi_pattern_invent (rand, IGI_RULES_LAP, IGI_NORTH, seeds)
                     : igi_pattern_lay_out (IGI_PATTERN_USUAL, IGI_RULES_LAP, IGI_NORTH, seeds)
      };
      IgiPosition half;

      igi_kuvuna_choose (&opening, IGI_NORTH, seeds % (IGI_SKILL_STRONGEST + 1), rand);
      half = igi_opening_get_half (&opening, IGI_NORTH, IGI_KUVUNA_MOVES);
      g_assert_cmpuint (opening.n_moves[IGI_NORTH], ==, IGI_KUVUNA_MOVES);
      g_assert_cmpint (igi_position_count_seeds (&half, IGI_NORTH), ==, seeds);
      g_assert_cmphex (igi_position_playable_pits (&half), !=, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tables = argv[1];

  g_test_add_data_func ("/kuvuna/standard-mix", "igisoro", test_no_reply_exploits_level_4);
  g_test_add_data_func ("/kuvuna/traditional-mix", "igisoro+reverse+pass+lap",
                        test_no_reply_exploits_level_4);
  g_test_add_data_func ("/kuvuna/reverse-mix", "igisoro+reverse", test_no_reply_exploits_level_4);
  g_test_add_func ("/kuvuna/weaker-skills-open-simply", test_weaker_skills_open_simply);
  g_test_add_func ("/kuvuna/solves-a-known-game", test_solves_a_known_game);
  g_test_add_func ("/kuvuna/finishes-any-half", test_finishes_any_half);
  return g_test_run ();
}
