/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-sowing.h"
#include "support/igi-test-positions.h"

typedef struct
{
  const IgiPosition *position;
  IgiChildren children;
  int n_compared;
  int n_endless;
} Comparison;

static bool
compare_move (const IgiMove *move, const IgiPosition *after, void *data)
{
  Comparison *comparison = data;
  IgiNode expected = igi_node_from_position (after);
  const IgiChild *child;
  IgiMoveReport report;

  g_assert_cmpint (comparison->n_compared, <, comparison->children.count);
  child = &comparison->children.items[comparison->n_compared++];

  g_assert_true (igi_move_equal (&child->move, move));
  g_assert_cmpmem (&child->node.mover, IGI_RING_SIZE, &expected.mover, IGI_RING_SIZE);
  g_assert_cmpmem (&child->node.waiter, IGI_RING_SIZE, &expected.waiter, IGI_RING_SIZE);
  g_assert_cmpint (child->node.rules, ==, after->rules);
  g_assert_cmpint (child->node.side, ==, after->side);
  g_assert_cmpint (child->node.clock, ==, after->clock);
  g_assert_cmpint (igi_node_is_lost (&child->node), ==,
                   igi_position_result (after) == igi_result_win_for (comparison->position->side));

  g_assert_cmpint (igi_move_report (move, comparison->position, &report), ==, IGI_FAULT_NONE);
  g_assert_cmpint (child->laps, ==, report.laps);
  g_assert_cmpint (child->captured, ==, report.captured);
  comparison->n_endless += report.stop == IGI_STOP_LAP_LIMIT;
  return true;
}

/* Returns how many of the moves reach the lap limit. */
static int
assert_sown_alike (const IgiPosition *position)
{
  Comparison comparison = { .position = position };
  IgiNode node = igi_node_from_position (position);

  igi_children_sow (&comparison.children, &node);
  igi_move_foreach (position, compare_move, &comparison);
  g_assert_cmpint (comparison.n_compared, ==, comparison.children.count);
  igi_children_clear (&comparison.children);
  return comparison.n_endless;
}

static void
test_played_positions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 3000; i++)
    {
      IgiPosition position = igi_test_random_position (rand);

      assert_sown_alike (&position);
    }
}

/* Games seldom give heaps that go round the ring, or one side nearly all the seeds. */
static IgiPosition
heap_up (GRand *rand)
{
  IgiPosition position = igi_test_random_start (rand);
  int left = igi_rules_max_seeds (position.rules);
  int largest_heap = 1 << g_rand_int_range (rand, 0, 8);
  int waiting_share = g_rand_int_range (rand, 2, 12);

  memset (position.seeds, 0, sizeof position.seeds);
  while (left > 0)
    {
      IgiSide side = g_rand_int_range (rand, 0, waiting_share) == 0 ? IGI_NORTH : IGI_SOUTH;
      int place = g_rand_int_range (rand, 0, 2 * igi_rules_columns (position.rules));
      int heap = g_rand_int_range (rand, 1, MIN (left, largest_heap) + 1);

      position.seeds[igi_pit_in_ring (side, place)] += heap;
      left -= heap;
    }
  return position;
}

static void
test_heaped_positions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_endless = 0;

  for (int i = 0; i < 10000; i++)
    {
      IgiPosition position = heap_up (rand);

      n_endless += assert_sown_alike (&position);
    }
  g_assert_cmpint (n_endless, >, 0);
}

static void
test_endless_relay (void)
{
  IgiPosition position = igi_test_position (IGI_TEST_ENDLESS_RELAY);

  position.rules = IGI_RULES_FUVA;
  g_assert_cmpint (assert_sown_alike (&position), >, 0);
  for (int rules = 0; rules <= IGI_RULES_TRADITIONAL; rules++)
    {
      position.rules = rules;
      g_assert_cmpint (assert_sown_alike (&position), >, 0);
    }
}

static void
test_perft (void)
{
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  atomic_bool stop = false;

  g_assert_cmpuint (igi_perft (&position, 0, &stop), ==, 1);
  g_assert_cmpuint (igi_perft (&position, 2, &stop), ==, 64);

  position.clock = igi_rules_draw_clock (position.rules);
  g_assert_cmpuint (igi_perft (&position, 1, &stop), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sowing/played-positions", test_played_positions);
  g_test_add_func ("/sowing/heaped-positions", test_heaped_positions);
  g_test_add_func ("/sowing/endless-relay", test_endless_relay);
  g_test_add_func ("/sowing/perft", test_perft);
  return g_test_run ();
}
