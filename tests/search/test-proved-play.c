/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Level 5 in positions that are decided. Nothing here depends on a particular line of a proof. */

#include "search/igi-level.h"
#include "search/igi-proofs.h"
#include "support/igi-test-positions.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiSearch, igi_search_free)

static const IgiRules presets[] = { IGI_RULES_STANDARD, IGI_RULES_TRADITIONAL };

static IgiRootMove
choose (IgiSearch *search, const IgiPosition *position, IgiLimits limits, guint32 seed)
{
  IgiSearchRequest request = igi_skill_request (IGI_SKILL_STRONGEST, position->rules, seed);

  request.limits = limits;
  request.spends_budget = limits.nodes + limits.depth + limits.time_us > 0;
  request.extra_threads = seed % 5 == 4;
  return igi_search_run (search, position, &request).moves[0];
}

static bool
collect_move (const IgiMove *move, const IgiPosition *after, void *data)
{
  g_array_append_vals (data, move, 1);
  return true;
}

static GArray *
list_moves (const IgiPosition *position)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));

  igi_move_foreach (position, collect_move, moves);
  return moves;
}

static IgiMove
choose_at_random (GRand *rand, const IgiPosition *position)
{
  g_autoptr (GArray) moves = list_moves (position);

  return g_array_index (moves, IgiMove, g_rand_int_range (rand, 0, (int) moves->len));
}

/* At random, by a search, or as the proof's longest defence. */
static IgiMove
defend (IgiSearch *search, GRand *rand, const IgiPosition *position, guint32 game)
{
  if (game % 4 == 1)
    return choose (search, position, (IgiLimits){ .nodes = 5000 }, game).line.moves[0];
  return game % 4 == 3 ? igi_proofs_judge (position).move : choose_at_random (rand, position);
}

static void
test_keeps_the_win (void)
{
  static const IgiLimits budgets[] = { { .nodes = 1 }, { .depth = 1 }, { .time_us = 1 } };
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint32 game = 0; game < 96; game++)
    {
      IgiPosition position = igi_position_start (presets[game / 48]);
      IgiSide winner = position.side = game / 24 % 2 == 0 ? IGI_SOUTH : IGI_NORTH;
      int plies_left = G_MAXINT;

      while (igi_position_result (&position) == IGI_RESULT_NONE)
        {
          IgiMove move = position.side == winner
                             ? choose (search, &position, budgets[game % 3], game).line.moves[0]
                             : defend (search, rand, &position, game);
          IgiProofVerdict verdict;

          g_assert_cmpint (igi_move_play (&move, &position, &position), ==, IGI_FAULT_NONE);
          verdict = igi_proofs_judge (&position);
          g_assert_cmpint (verdict.outcome, ==,
                           position.side == winner ? IGI_PROVED_WIN : IGI_PROVED_LOSS);
          g_assert_cmpint (verdict.plies, <, plies_left);
          plies_left = verdict.plies;
        }
      g_assert_cmpint (igi_position_result (&position), ==, igi_result_win_for (winner));
    }
}

static void
test_varies (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int forks = 0;

  for (int game = 0; game < 10; game++)
    for (IgiPosition position = igi_position_start (IGI_RULES_STANDARD);
         igi_position_result (&position) == IGI_RESULT_NONE;)
      {
        IgiProofVerdict wins[IGI_N_PITS], verdict = igi_proofs_judge (&position);
        int n_wins = igi_proofs_list_wins (&position, wins, IGI_N_PITS);
        IgiMove move = n_wins > 0 ? verdict.move : choose_at_random (rand, &position);
        IgiPitSet expected = 0, played = 0;

        for (int i = 0; i < n_wins; i++)
          if (position.clock == 0 || wins[i].plies <= verdict.plies)
            expected |= igi_pit_bit (wins[i].move.pit);
        for (guint32 seed = 0; n_wins > 1 && seed < 80; seed++)
          played |=
              igi_pit_bit (choose (search, &position, (IgiLimits){ 0 }, seed).line.moves[0].pit);
        g_assert_true (n_wins < 2 || played == expected);
        forks += __builtin_popcount (played) > 1;
        igi_move_play (&move, &position, &position);
      }
  g_assert_cmpint (forks, >, 0);
}

static void
test_lower_skills_search (void)
{
  for (int skill = IGI_SKILL_WEAKEST; skill < IGI_SKILL_STRONGEST; skill++)
    {
      IgiSearchRequest request = igi_skill_request (skill, IGI_RULES_STANDARD, 0);

      g_assert_false (request.follows_proofs || request.sets_traps);
    }
}

/* Of the replies to @move, the share after which no win is in sight. */
static double
measure_slips (IgiSearch *search, IgiPosition position, const IgiMove *move)
{
  IgiSearchRequest request = { .limits.depth = 5, .every_move = true };
  IgiSearchReport report;
  int slips = 0;

  igi_move_play (move, &position, &position);
  report = igi_search_run (search, &position, &request);
  for (int i = 0; i < report.n_moves; i++)
    slips += report.moves[i].score < IGI_SCORE_MAX_ESTIMATE;
  return (double) slips / report.n_moves;
}

static void
test_sets_traps (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  double with_traps = 0, without = 0;

  for (int lost = 0; lost < 150;)
    for (IgiPosition position = igi_position_start (IGI_RULES_STANDARD);
         igi_position_result (&position) == IGI_RESULT_NONE;)
      {
        IgiSearchRequest plain = { .limits.depth = 4 };
        IgiRootMove longest = igi_search_run (search, &position, &plain).moves[0];
        IgiMove move = choose_at_random (rand, &position);

        if (longest.score < -IGI_SCORE_MAX_ESTIMATE)
          {
            IgiRootMove trap = choose (search, &position, (IgiLimits){ .depth = 6 }, 0);

            g_assert_cmpint (trap.score, ==, longest.score);
            with_traps += measure_slips (search, position, &trap.line.moves[0]);
            without += measure_slips (search, position, &longest.line.moves[0]);
            lost++;
          }
        igi_move_play (&move, &position, &position);
      }
  g_test_message ("slips: %.1f with traps, %.1f without", with_traps, without);
  g_assert_cmpfloat (with_traps, >, 1.1 * without);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/proved-play/keeps-the-win", test_keeps_the_win);
  g_test_add_func ("/proved-play/varies", test_varies);
  g_test_add_func ("/proved-play/lower-skills-search", test_lower_skills_search);
  g_test_add_func ("/proved-play/sets-traps", test_sets_traps);
  return g_test_run ();
}
