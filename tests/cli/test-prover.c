/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The prover, against brute force with the stepper and against the verifier. */

#include "cli/igi-verifier.h"
#include "search/igi-prover.h"
#include "search/igi-strategy.h"
#include "support/igi-test-positions.h"

static const IgiProverRequest small_request = { .threads = 1, .mebibytes = 32, .effort = 4 };

static int
choose (const IgiStrategyLine *line, const IgiChildren *moves, void *data)
{
  IgiWin win = igi_win_set_find (((void **) data)[0], &line->node);

  return win.plies > 0 ? win.move : -1;
}

static void
append_line (const IgiStrategyLine *line, void *data)
{
  g_string_append_printf (((void **) data)[1], "%s\t%s\n",
                          igi_position_format (&line->position).text,
                          igi_move_format (line->position.rules, &line->move).text);
}

/* Whatever it proves must pass the verifier. */
static IgiProverResult
prove (const IgiPosition *position, const IgiProverRequest *request)
{
  IgiProverResult result = igi_prove (position, request);
  g_autoptr (GString) text = g_string_new (NULL);
  IgiStrategy strategy = { choose, append_line, (void *[]){ result.wins, text } };
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GError) error = NULL;
  IgiVerified verified;
  IgiWinSet *seen;
  int longest;

  g_assert_cmpint (result.wins != NULL, ==, result.end == IGI_PROVER_PROVED);
  if (result.wins == NULL)
    return result;

  seen = igi_win_set_new (igi_win_set_count (result.wins));
  longest = igi_strategy_walk (&strategy, position, result.winner, seen);
  stream = g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);
  igi_verify_strategy (stream, position, &verified, &error);
  g_assert_no_error (error);
  g_assert_cmpint (verified.winner, ==, result.winner);
  g_assert_cmpint (verified.longest, ==, longest);
  g_assert_cmpuint (verified.size, ==, igi_win_set_count (seen));
  igi_win_set_free (seen);
  g_clear_pointer (&result.wins, igi_win_set_free);
  return result;
}

typedef struct
{
  IgiSide winner;
  int plies;
  bool decisive; /* the answer that ends the look at a position's moves */
} Question;

static bool wins (const IgiPosition *position, IgiSide winner, int plies);

static bool
is_not_decisive (const IgiMove *move, const IgiPosition *after, void *data)
{
  const Question *question = data;

  return wins (after, question->winner, question->plies) != question->decisive;
}

static bool
wins (const IgiPosition *position, IgiSide winner, int plies)
{
  Question question = { winner, plies - 1, position->side == winner };
  IgiResult result = igi_position_result (position);

  if (result != IGI_RESULT_NONE || plies == 0)
    return result == igi_result_win_for (winner);
  return igi_move_foreach (position, is_not_decisive, &question) != question.decisive;
}

static IgiPosition
small_position (GRand *rand, int most_seeds)
{
  static const IgiRules others[] = { IGI_RULES_FUVA, IGI_RULES_TSORO | IGI_RULES_CLOCKWISE,
                                     IGI_RULES_TSORO | IGI_RULES_ANTICLOCKWISE };
  int kind = g_rand_int_range (rand, 0, IGI_RULES_TRADITIONAL + 1 + G_N_ELEMENTS (others));
  IgiPosition position = { .side = g_rand_int_range (rand, 0, 2) };

  position.rules =
      kind <= IGI_RULES_TRADITIONAL ? (IgiRules) kind : others[kind - IGI_RULES_TRADITIONAL - 1];
  for (int side = 0; side < 2; side++)
    for (int left = g_rand_int_range (rand, 2, most_seeds + 1); left > 0;)
      {
        int place = g_rand_int_range (rand, 0, 2 * igi_rules_columns (position.rules));
        int seeds = g_rand_int_range (rand, 1, MIN (left, 3) + 1);

        position.seeds[igi_pit_in_ring (side, place)] += seeds;
        left -= seeds;
      }
  return position;
}

static void
test_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);
  int n_longer_wins = 0;
  int n_without = 0;

  for (int i = 0; i < 600; i++)
    {
      IgiPosition position = small_position (rand, 10);
      IgiProverRequest request = small_request;
      int plies = g_rand_int_range (rand, 0, 8);
      IgiProverResult result;

      position.clock = IGI_PROOF_HORIZON - plies;
      request.threads = 1 + i % 3;
      result = prove (&position, &request);
      if (result.end == IGI_PROVER_PROVED)
        {
          g_assert_true (wins (&position, result.winner, plies));
          n_longer_wins += !wins (&position, result.winner, 2);
        }
      else
        {
          g_assert_cmpint (result.end, ==, IGI_PROVER_NO_WIN);
          g_assert_false (wins (&position, IGI_SOUTH, plies));
          g_assert_false (wins (&position, IGI_NORTH, plies));
          n_without++;
        }
    }
  g_assert_cmpint (n_longer_wins, >, 30);
  g_assert_cmpint (n_without, >, 30);
}

static bool
go_on_until (const IgiProverProgress *progress, void *most_work)
{
  return progress->work < GPOINTER_TO_INT (most_work);
}

/* With a whole clock, positions come back by many paths and at many depths. */
static void
test_long_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (18);
  IgiProverRequest request = small_request;
  int n_proved = 0;

  request.go_on = go_on_until;
  request.data = GINT_TO_POINTER (80000);
  for (int i = 0; i < 40; i++)
    {
      IgiPosition position = small_position (rand, 8);

      position.clock = g_rand_int_range (rand, 0, 90);
      request.threads = 1 + i % 2;
      n_proved += prove (&position, &request).end == IGI_PROVER_PROVED;
    }
  g_assert_cmpint (n_proved, >, 20);
}

static void
test_endless_game (void)
{
  IgiPosition position = igi_test_position (
      "igisoro 0,0,0,0,0,0,1,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,1,0,0,0,0,0,0 s 0");

  g_assert_cmpint (prove (&position, &small_request).end, ==, IGI_PROVER_NO_WIN);
}

static void
test_tsoro (void)
{
  IgiPosition position = igi_position_start_tsoro (6);
  IgiProverResult result = prove (&position, &small_request);

  g_assert_cmpint (result.end, ==, IGI_PROVER_PROVED);
  g_assert_cmpint (result.winner, ==, IGI_SOUTH);

  position =
      igi_test_position ("tsoro+cw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,1 s 150");
  g_assert_cmpint (prove (&position, &small_request).end, ==, IGI_PROVER_NO_WIN);
}

static IgiPosition
after_h2 (void)
{
  IgiPosition position = igi_position_start (IGI_RULES_STANDARD);
  IgiMove move = igi_test_move (&position, "h2");

  igi_move_play (&move, &position, &position);
  return position;
}

static void
test_threads (void)
{
  IgiPosition position = after_h2 ();
  IgiProverRequest request = { .threads = 3, .mebibytes = 100, .effort = 4 };
  IgiProverResult result = prove (&position, &request);

  g_assert_cmpint (result.end, ==, IGI_PROVER_PROVED);
  g_assert_cmpint (result.winner, ==, IGI_NORTH);
}

static void
test_limits (void)
{
  IgiPosition position = after_h2 ();

  for (int threads = 1; threads <= 2; threads++)
    {
      IgiProverRequest request = { .threads = threads, .mebibytes = 1, .effort = 1 };

      g_assert_cmpint (prove (&position, &request).end, ==, IGI_PROVER_OUT_OF_MEMORY);
      request.mebibytes = 100;
      request.go_on = go_on_until;
      request.data = GINT_TO_POINTER (10000);
      g_assert_cmpint (prove (&position, &request).end, ==, IGI_PROVER_STOPPED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/prover/brute-force", test_brute_force);
  g_test_add_func ("/prover/long-games", test_long_games);
  g_test_add_func ("/prover/endless-game", test_endless_game);
  g_test_add_func ("/prover/tsoro", test_tsoro);
  g_test_add_func ("/prover/threads", test_threads);
  g_test_add_func ("/prover/limits", test_limits);
  return g_test_run ();
}
