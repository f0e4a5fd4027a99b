/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-network.h"
#include "search/igi-score.h"
#include "support/igi-test-positions.h"

static IgiPosition
random_igisoro (GRand *rand)
{
  IgiPosition position;

  do
    position = igi_test_random_position (rand);
  while (igi_network_for_rules (position.rules) == NULL ||
         igi_position_result (&position) != IGI_RESULT_NONE);
  return position;
}

static void
test_foreseen_captures_are_real (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_foreseen = 0;

  for (int round = 0; round < 1000; round++)
    {
      IgiPosition position = random_igisoro (rand);
      IgiFeatures features;
      IgiNode node;

      position.rules = IGI_RULES_STANDARD;
      node = igi_node_from_position (&position);
      igi_features_find (&features, node.mover, node.waiter, node.rules);
      for (int place = 0; place < IGI_RING_SIZE; place++)
        {
          IgiMove move = { .pit = igi_pit_in_ring (position.side, place) };
          bool foreseen = features.pits[place] >= IGI_COUNTS_TOLD_APART;
          IgiMoveReport report = { 0 };

          igi_move_report (&move, &position, &report);
          if (foreseen)
            g_assert_cmpint (report.n_captures, >, 0);
          else if (report.n_captures > 0)
            g_assert_true (report.drops >= IGI_RING_SIZE ||
                           report.captures[0].lap > IGI_LOOKAHEAD_RELAYS + 1);
          n_foreseen += foreseen;
        }
    }
  g_assert_cmpint (n_foreseen, >, 100);
}

static int
evaluate_plainly (const IgiNetwork *network, const IgiNode *node)
{
  IgiFeatures sides[2];
  int64_t sum = 0;

  igi_features_find (&sides[0], node->mover, node->waiter, node->rules);
  igi_features_find (&sides[1], node->waiter, node->mover, node->rules);
  for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
    {
      int64_t hidden = 0;

      for (int side = 0; side < 2; side++)
        {
          for (int place = 0; place < IGI_RING_SIZE; place++)
            hidden +=
                network->input[side][place * IGI_ROWS_PER_PIT + sides[side].pits[place]][unit];
          for (int i = 0; i < IGI_N_TOTALS; i++)
            hidden += network->input[side][sides[side].totals[i]][unit];
        }
      sum += MAX (hidden, 0) * network->output[sides[0].seeds / IGI_SEEDS_PER_STAGE][unit];
    }
  return (int) CLAMP (sum * IGI_SCORE_LOG_ODDS / IGI_INPUT_ONE / IGI_OUTPUT_ONE,
                      -IGI_SCORE_MAX_ESTIMATE, IGI_SCORE_MAX_ESTIMATE);
}

static void
test_vectors_agree_with_plain_sums (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 500; round++)
    {
      IgiPosition position = random_igisoro (rand);
      IgiNode node = igi_node_from_position (&position);
      const IgiNetwork *network = igi_network_for_rules (position.rules);

      g_assert_cmpint (igi_network_evaluate (network, &node), ==,
                       evaluate_plainly (network, &node));
    }
}

/* The scale that igi-score.h promises, as the slope of a least-squares line. */
static void
test_a_seed_has_its_worth (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  const IgiRules presets[] = { IGI_RULES_STANDARD, IGI_RULES_TRADITIONAL };

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      int products = 0;
      int squares = 0;

      for (int game = 0; game < 100; game++)
        {
          IgiPosition position = igi_position_start_igisoro (presets[i]);

          for (int lead = 0; abs (lead) <= 10 && igi_position_result (&position) == IGI_RESULT_NONE;
               lead = igi_position_count_seeds (&position, position.side) - 32)
            {
              IgiNode node = igi_node_from_position (&position);
              IgiMove move = igi_test_random_move (rand, &position);

              products += lead * igi_network_evaluate (igi_network_for_rules (presets[i]), &node);
              squares += lead * lead;
              igi_move_play (&move, &position, &position);
            }
        }
      g_test_message ("a seed is worth %d", products / MAX (squares, 1));
      g_assert_cmpint (products, >, squares * IGI_SCORE_SEED / 2);
      g_assert_cmpint (products, <, squares * IGI_SCORE_SEED * 3 / 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network/foreseen-captures", test_foreseen_captures_are_real);
  g_test_add_func ("/network/plain-sums", test_vectors_agree_with_plain_sums);
  g_test_add_func ("/network/worth-of-a-seed", test_a_seed_has_its_worth);
  return g_test_run ();
}
