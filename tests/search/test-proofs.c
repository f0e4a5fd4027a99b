/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The look-up of the shipped proofs. tests/cli/test-proof-commands.c verifies them whole. */

#include "search/igi-proofs.h"
#include "support/igi-test-positions.h"

static const IgiRules presets[] = { IGI_RULES_STANDARD, IGI_RULES_TRADITIONAL };

static IgiPosition
swap_colours (const IgiPosition *position)
{
  IgiPosition swapped = *position;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    swapped.seeds[pit] = position->seeds[(pit + IGI_RING_SIZE) % IGI_N_PITS];
  swapped.side = igi_side_other (position->side);
  return swapped;
}

/* The winner plays any proved move, and the loser any move at all or the longest defence. */
static void
play_out (IgiPosition position, GRand *rand)
{
  IgiSide winner = position.side;
  int promised = G_MAXINT;

  while (igi_position_result (&position) == IGI_RESULT_NONE)
    {
      IgiProofVerdict verdict = igi_proofs_judge (&position);
      IgiMove move = verdict.move;

      g_assert_cmpint (verdict.plies, <, promised);
      promised = verdict.plies;
      if (position.side == winner)
        {
          IgiProofVerdict wins[4];
          int n_wins = igi_proofs_list_wins (&position, wins, G_N_ELEMENTS (wins));

          g_assert_cmpint (verdict.outcome, ==, IGI_PROVED_WIN);
          g_assert_cmpint (n_wins, >, 0);
          g_assert_cmpint (wins[0].plies, <=, verdict.plies);
          g_assert_cmpint (wins[0].plies, <=, wins[n_wins - 1].plies);
          if (g_rand_boolean (rand))
            {
              verdict = wins[g_rand_int_range (rand, 0, n_wins)];
              move = verdict.move;
              promised = verdict.plies;
            }
        }
      else
        {
          g_assert_cmpint (verdict.outcome, ==, IGI_PROVED_LOSS);
          if (g_rand_boolean (rand))
            move = igi_test_random_move (rand, &position);
        }
      g_assert_cmpint (igi_proofs_judge_move (&position, &move).outcome, ==, verdict.outcome);
      g_assert_cmpint (igi_move_play (&move, &position, &position), ==, IGI_FAULT_NONE);
    }
  g_assert_cmpint (igi_position_result (&position), ==, igi_result_win_for (winner));
  g_assert_cmpint (igi_proofs_judge (&position).outcome, ==, IGI_PROVED_LOSS);
  g_assert_cmpint (igi_proofs_judge (&position).plies, ==, 0);
}

static void
test_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (int i = 0; i < 100; i++)
    {
      IgiPosition start = igi_position_start (presets[i % 2]);

      play_out (i % 4 < 2 ? start : swap_colours (&start), rand);
    }
}

static void
test_clock (void)
{
  IgiPosition position = igi_position_start (IGI_RULES_STANDARD);

  position.clock = 100 - igi_proofs_judge (&position).plies;
  g_assert_cmpint (igi_proofs_judge (&position).outcome, ==, IGI_PROVED_WIN);
  position.clock++;
  g_assert_cmpint (igi_proofs_judge (&position).outcome, ==, IGI_PROVED_NOTHING);
  position.clock = 100;
  g_assert_cmpint (igi_proofs_judge (&position).outcome, ==, IGI_PROVED_NOTHING);
}

static void
test_unknown (void)
{
  IgiPosition position = igi_position_start (IGI_RULES_STANDARD);
  IgiMove illegal = { .pit = igi_pit_parse (position.rules, "a1") };
  IgiProofVerdict win;

  g_assert_cmpint (igi_proofs_judge_move (&position, &illegal).outcome, ==, IGI_PROVED_NOTHING);

  /* The same seeds under other rules */
  position.rules = IGI_RULES_FUVA;
  g_assert_cmpint (igi_proofs_judge (&position).outcome, ==, IGI_PROVED_NOTHING);
  g_assert_cmpint (igi_proofs_list_wins (&position, &win, 1), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proofs/games", test_games);
  g_test_add_func ("/proofs/clock", test_clock);
  g_test_add_func ("/proofs/unknown", test_unknown);
  return g_test_run ();
}
