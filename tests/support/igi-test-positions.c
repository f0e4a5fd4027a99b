/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/igi-test-positions.h"

#include "rules/igi-turn.h"

IgiPosition
igi_test_position (const char *text)
{
  IgiPosition position = { 0 };

  g_assert_cmpint (igi_position_parse (text, &position), ==, IGI_FAULT_NONE);
  return position;
}

IgiMove
igi_test_move (const IgiPosition *position, const char *text)
{
  IgiMove move = { 0 };

  g_assert_cmpint (igi_move_parse (position->rules, text, &move), ==, IGI_FAULT_NONE);
  return move;
}

IgiPosition
igi_test_random_start (GRand *rand)
{
  int lot = g_rand_int_range (rand, 0, 5);

  if (lot == 0)
    return igi_position_start_tsoro (g_rand_int_range (rand, 1, 10));
  if (lot == 1)
    return igi_position_start (IGI_RULES_FUVA);
  return igi_position_start_igisoro (g_rand_int_range (rand, 0, IGI_RULES_TRADITIONAL + 1));
}

IgiPosition
igi_test_random_position (GRand *rand)
{
  IgiPosition position = igi_test_random_start (rand);

  for (int left = g_rand_int_range (rand, 0, 60); left > 0; left--)
    {
      IgiMove move = igi_test_random_move (rand, &position);
      IgiPosition after = position;

      igi_move_play (&move, &position, &after);
      if (igi_position_result (&after) != IGI_RESULT_NONE)
        break;
      position = after;
    }
  return position;
}

IgiMove
igi_test_random_move (GRand *rand, const IgiPosition *position)
{
  IgiPitSet playable = igi_position_playable_pits (position);
  IgiTurn turn;
  IgiStep step;
  IgiPit pit;

  g_assert_cmpuint (playable, !=, 0);
  do
    pit = g_rand_int_range (rand, 0, IGI_N_PITS);
  while (!(playable & igi_pit_bit (pit)));

  turn = igi_turn_begin (position, pit);
  while (igi_turn_next (&turn, &step))
    if (step.kind == IGI_STEP_CHOICE && g_rand_boolean (rand))
      igi_turn_depart (&turn);
  return turn.move;
}
