/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What holds in every position of seeded random games, under every rule set. */

#include "rules/igi-turn.h"
#include "support/igi-test-positions.h"

enum
{
  SEED = 64,
  N_POSITIONS = 1000,
};

typedef struct
{
  void (*check) (const IgiPosition *position, const IgiMove *move);
} Property;

typedef struct
{
  const IgiPosition *position;
  GHashTable *texts;
} Listing;

static int
count_all (const IgiPosition *position)
{
  return igi_position_count_seeds (position, IGI_SOUTH) +
         igi_position_count_seeds (position, IGI_NORTH);
}

static void
seeds_are_conserved (const IgiPosition *position, const IgiMove *move)
{
  IgiTurn turn = igi_turn_begin (position, move->pit);
  bool leave = igi_rules_get_variant (position->rules)->captured == IGI_CAPTURED_LEAVE_BOARD;
  IgiStep step;

  while (igi_turn_follow (&turn, move, &step))
    g_assert_cmpint (count_all (&turn.position) + turn.hand + (leave ? turn.captured : 0), ==,
                     count_all (position));
  g_assert_cmpint (turn.hand, ==, 0);
  g_assert_cmpint (igi_position_count_seeds (&turn.position, position->side), ==,
                   igi_position_count_seeds (position, position->side) +
                       (leave ? 0 : turn.captured));
  g_assert_cmpint (igi_position_check (&turn.position), ==, IGI_FAULT_NONE);
}

static void
texts_round_trip (const IgiPosition *position, const IgiMove *move)
{
  IgiPosition read_position = igi_test_position (igi_position_format (position).text);
  IgiMove read_move = igi_test_move (position, igi_move_format (position->rules, move).text);

  g_assert_true (igi_position_equal (&read_position, position));
  g_assert_true (igi_move_equal (&read_move, move));
}

static bool
check_listed_move (const IgiMove *move, const IgiPosition *after, void *data)
{
  Listing *listing = data;
  IgiMoveText text = igi_move_format (listing->position->rules, move);
  IgiPosition played;

  g_assert_cmpint (igi_move_play (move, listing->position, &played), ==, IGI_FAULT_NONE);
  g_assert_true (igi_position_equal (&played, after));
  g_assert_true (g_hash_table_add (listing->texts, g_strdup (text.text)));
  return true;
}

static void
listed_moves_are_legal_distinct_and_complete (const IgiPosition *position, const IgiMove *move)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Listing listing = { position, texts };

  g_assert_true (igi_move_foreach (position, check_listed_move, &listing));
  g_assert_true (g_hash_table_contains (texts, igi_move_format (position->rules, move).text));
}

static bool
count_and_stop (const IgiMove *move, const IgiPosition *after, void *data)
{
  (*(int *) data)++;
  return false;
}

static void
listing_can_be_stopped (const IgiPosition *position, const IgiMove *move)
{
  int visited = 0;

  g_assert_false (igi_move_foreach (position, count_and_stop, &visited));
  g_assert_cmpint (visited, ==, 1);
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (int i = 0; i < N_POSITIONS; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);

      property->check (&position, &move);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/rules/property/seeds-conserved", &(Property){ seeds_are_conserved },
                        test_property);
  g_test_add_data_func ("/rules/property/texts-round-trip", &(Property){ texts_round_trip },
                        test_property);
  g_test_add_data_func ("/rules/property/listed-moves",
                        &(Property){ listed_moves_are_legal_distinct_and_complete }, test_property);
  g_test_add_data_func ("/rules/property/listing-stops", &(Property){ listing_can_be_stopped },
                        test_property);
  return g_test_run ();
}
