/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-level.h"
#include "search/igi-network.h"
#include "support/igi-test-positions.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiSearch, igi_search_free)

/* Plain minimax on the stepper: it shares only the evaluation with the search. */
typedef struct
{
  int ply;
  int depth;
  int best;
} Minimax;

static int minimax (const IgiPosition *position, int ply, int depth);

static bool
try_move (const IgiMove *move, const IgiPosition *after, void *data)
{
  Minimax *state = data;
  int score = -minimax (after, state->ply + 1, state->depth - 1);

  state->best = MAX (state->best, score);
  return true;
}

static int
minimax (const IgiPosition *position, int ply, int depth)
{
  Minimax state = { ply, depth, -IGI_SCORE_INFINITE };
  IgiResult result = igi_position_result (position);
  IgiNode node = igi_node_from_position (position);

  if (result != IGI_RESULT_NONE)
    return result == IGI_RESULT_DRAW ? 0 : ply - IGI_SCORE_WIN;
  if (depth == 0)
    return igi_node_evaluate (&node);
  igi_move_foreach (position, try_move, &state);
  return state.best;
}

/* Also asserts that every move is legal. */
static IgiPosition
play_line (IgiPosition position, const IgiLine *line, int length)
{
  g_assert_cmpint (length, >, 0);
  for (int i = 0; i < length; i++)
    g_assert_cmpint (igi_move_play (&line->moves[i], &position, &position), ==, IGI_FAULT_NONE);
  return position;
}

/* The position @plies before the end of a random Standard game. */
static IgiPosition
near_the_end (GRand *rand, guint plies)
{
  g_autoptr (GArray) game = g_array_new (FALSE, FALSE, sizeof (IgiPosition));
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);

  while (igi_position_result (&position) == IGI_RESULT_NONE)
    {
      IgiMove move = igi_test_random_move (rand, &position);

      g_array_append_val (game, position);
      igi_move_play (&move, &position, &position);
    }
  return g_array_index (game, IgiPosition, game->len - MIN (plies, game->len));
}

static bool
count_move (const IgiMove *move, const IgiPosition *after, void *data)
{
  (*(int *) data)++;
  return true;
}

static int
count_moves (const IgiPosition *position)
{
  int count = 0;

  igi_move_foreach (position, count_move, &count);
  return count;
}

static void
test_every_move_has_its_minimax_score (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  IgiSearchRequest request = { .limits.depth = 3, .every_move = true };

  for (int round = 0; round < 60; round++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiSearchReport report = igi_search_run (search, &position, &request);

      g_assert_cmpint (report.n_moves, ==, count_moves (&position));
      for (int i = 0; i < report.n_moves; i++)
        {
          const IgiRootMove *move = &report.moves[i];
          IgiPosition after = play_line (position, &move->line, 1);
          IgiPosition end = play_line (position, &move->line, move->line.length);
          int sign = move->line.length % 2 == 0 ? 1 : -1;

          g_assert_cmpint (move->score, ==, -minimax (&after, 1, 2));
          g_assert_cmpint (move->score, ==, sign * minimax (&end, move->line.length, 0));
          g_assert_cmpint (move->score, <=, report.moves[MAX (i - 1, 0)].score);
        }
    }
}

static void
test_quickest_win_and_slowest_loss (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int seen[5] = { 0 };

  for (int round = 0; round < 200; round++)
    {
      IgiPosition position = near_the_end (rand, 1 + round % 4);
      IgiSearchRequest request = igi_level_request (IGI_LEVEL_STRONGEST, round);
      int proof = minimax (&position, 0, 4);
      IgiSearchReport report;
      IgiPosition after;

      if (!igi_score_is_proven (proof) || count_moves (&position) == 1)
        continue;

      /* Only the proof ends this search. */
      request.limits = (IgiLimits){ 0 };
      request.extra_threads = round % 3 == 0;
      report = igi_search_run (search, &position, &request);
      after = play_line (position, &report.moves[0].line, 1);
      g_assert_cmpint (report.moves[0].score, ==, proof);
      g_assert_cmpint (-minimax (&after, 1, 3), ==, proof);
      seen[igi_score_plies_to_end (proof)]++;
    }
  for (int plies = 1; plies <= 4; plies++)
    g_assert_cmpint (seen[plies], >, 0);
}

/* Pruning must leave no root move with a mere bound: each line ends where its score comes from. */
static void
test_trained_scores_come_from_their_lines (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  IgiSearchRequest request = igi_level_request (IGI_LEVEL_STRONGEST, 0);

  request.limits = (IgiLimits){ .depth = 6 };
  request.every_move = true;
  for (int round = 0; round < 40; round++)
    {
      IgiPosition position = near_the_end (rand, 1 + round);
      IgiSearchReport report;

      request.extra_threads = round % 2;
      report = igi_search_run (search, &position, &request);
      g_assert_cmpint (report.n_moves, ==, count_moves (&position));
      for (int i = 0; i < report.n_moves; i++)
        {
          const IgiRootMove *move = &report.moves[i];
          IgiPosition end = play_line (position, &move->line, move->line.length);
          IgiNode node = igi_node_from_position (&end);
          int expected = igi_position_result (&end) == IGI_RESULT_NONE
                             ? igi_network_evaluate (igi_network_for_rules (end.rules), &node)
                             : minimax (&end, move->line.length, 0);

          g_assert_cmpint (move->score, ==, move->line.length % 2 == 0 ? expected : -expected);
        }
    }
}

static void
test_repeatable (void)
{
  g_autoptr (IgiSearch) used = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 40; round++)
    {
      g_autoptr (IgiSearch) fresh = igi_search_new (1);
      IgiPosition position = igi_test_random_position (rand);
      IgiSearchRequest request = igi_level_request (1 + round % IGI_LEVEL_STRONGEST, round);
      IgiSearchReport first;
      IgiSearchReport second;

      /* What a search on the clock leaves in the table must not reach the others either. */
      request.limits = round % 2 ? (IgiLimits){ .time_us = 500 } : (IgiLimits){ .nodes = 20000 };
      igi_search_run (used, &position, &request);

      request.limits = igi_level_request (1 + round % IGI_LEVEL_STRONGEST, round).limits;
      request.limits.nodes = 20000;
      request.limits.time_us = 0;
      first = igi_search_run (fresh, &position, &request);
      second = igi_search_run (used, &position, &request);

      g_assert_cmpuint (first.nodes, <=, request.limits.nodes);
      g_assert_cmpuint (first.nodes, ==, second.nodes);
      g_assert_cmpint (first.moves[0].score, ==, second.moves[0].score);
      g_assert_true (igi_move_equal (first.moves[0].line.moves, second.moves[0].line.moves));
      play_line (position, &first.moves[0].line, first.moves[0].line.length);
    }
}

static void
test_forced_move (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  IgiPosition position = igi_test_position (
      "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0/30,1,0,0,0,0,0,0 s 0");
  IgiSearchReport report = igi_search_run (search, &position, &(IgiSearchRequest){ 0 });

  g_assert_cmpstr (igi_move_format (position.rules, report.moves[0].line.moves).text, ==, "a1");
  g_assert_cmpint (report.moves[0].depth, ==, 1);
}

static void
test_draw (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  IgiPosition position = igi_test_position (
      "igisoro 0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/9,9,9,0,0,0,0,0 s 99");
  IgiSearchRequest request = { 0 };

  g_assert_cmpint (igi_search_run (search, &position, &request).moves[0].score, ==, 0);
  position.clock++;
  g_assert_cmpint (igi_search_run (search, &position, &request).n_moves, ==, 0);
}

static void
stop_after_depth_three (const IgiSearchReport *report, void *data)
{
  if (report->moves[0].depth == 3)
    *(atomic_bool *) data = true;
}

static void
test_stop (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_TRADITIONAL);
  atomic_bool stop = false;
  IgiSearchRequest request = { .stop = &stop, .on_depth = stop_after_depth_three, .data = &stop };
  IgiSearchReport report = igi_search_run (search, &position, &request);

  g_assert_cmpint (report.moves[0].depth, >=, 3);
  g_assert_cmpuint (report.nodes, <, 20000);

  report = igi_search_run (search, &position, &request);
  g_assert_cmpuint (report.nodes, ==, 0);
  play_line (position, &report.moves[0].line, 1);
}

enum
{
  TICK_US = 1000,
  NODES_NEVER_REACHED = 3000000, /* ends a search that ignores the clock */
};

/* A clock on which each reading takes one tick. */
static int64_t
tick (void *readings)
{
  return TICK_US * (int64_t) atomic_fetch_add ((atomic_int *) readings, 1);
}

static void
test_time_limit (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  IgiPosition position = igi_position_start (IGI_RULES_TSORO);

  for (int threads = 1; threads <= 3; threads++)
    for (int64_t ticks = 5; ticks <= 50; ticks *= 10)
      {
        atomic_int readings = 0;
        IgiSearchRequest request = {
          .limits = { .nodes = NODES_NEVER_REACHED, .time_us = ticks * TICK_US },
          .extra_threads = threads - 1,
          .clock = tick,
          .data = &readings,
        };
        IgiSearchReport report = igi_search_run (search, &position, &request);

        /* Each thread stops at its first reading past the limit, and the report takes one more. */
        g_assert_cmpint (report.time_us, >, ticks * TICK_US);
        g_assert_cmpint (report.time_us, <=, (ticks + threads) * TICK_US);

        /* The clock is read often. */
        g_assert_cmpuint (report.nodes, >, 0);
        g_assert_cmpuint (report.nodes, <, ticks * 1000);
        play_line (position, &report.moves[0].line, report.moves[0].line.length);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/minimax", test_every_move_has_its_minimax_score);
  g_test_add_func ("/search/quickest-win-and-slowest-loss", test_quickest_win_and_slowest_loss);
  g_test_add_func ("/search/trained-scores", test_trained_scores_come_from_their_lines);
  g_test_add_func ("/search/repeatable", test_repeatable);
  g_test_add_func ("/search/forced-move", test_forced_move);
  g_test_add_func ("/search/draw", test_draw);
  g_test_add_func ("/search/stop", test_stop);
  g_test_add_func ("/search/time-limit", test_time_limit);
  return g_test_run ();
}
