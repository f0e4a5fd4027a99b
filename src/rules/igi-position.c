/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/igi-position.h"

#include <assert.h>
#include <string.h>

IgiPosition
igi_position_start_with_seeds (IgiRules rules, int seeds_per_pit)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);
  IgiPosition position = { .rules = rules };

  assert (seeds_per_pit >= variant->start.min_seeds && seeds_per_pit <= variant->start.max_seeds);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (rules, pit) &&
        (igi_pit_is_inner (rules, pit) ? variant->start.inner_row : variant->start.outer_row))
      position.seeds[pit] = (uint8_t) seeds_per_pit;
  return position;
}

IgiPosition
igi_position_start (IgiRules rules)
{
  return igi_position_start_with_seeds (rules, igi_rules_get_variant (rules)->start.seeds);
}

IgiPosition
igi_position_start_igisoro (IgiRules options)
{
  assert (!igi_rules_is_tsoro (options));

  return igi_position_start (options);
}

IgiPosition
igi_position_start_tsoro (int seeds_per_pit)
{
  return igi_position_start_with_seeds (IGI_RULES_TSORO, seeds_per_pit);
}

IgiFault
igi_position_check (const IgiPosition *position)
{
  int waiting = igi_position_count_seeds (position, igi_side_other (position->side));
  int total = waiting + igi_position_count_seeds (position, position->side);

  if (total > igi_rules_max_seeds (position->rules))
    return IGI_FAULT_TOO_MANY_SEEDS;
  if (total == 0)
    return IGI_FAULT_EMPTY_BOARD;
  if (position->clock > igi_rules_draw_clock (position->rules))
    return IGI_FAULT_CLOCK_PAST_DRAW;
  if (igi_rules_awaits_direction (position->rules) &&
      (position->side != IGI_SOUTH || position->clock != 0))
    return IGI_FAULT_NO_DIRECTION;
  if (igi_rules_get_variant (position->rules)->win == IGI_WIN_BY_NO_SEEDS && waiting == 0)
    return IGI_FAULT_WAITING_SIDE_EMPTY;
  return IGI_FAULT_NONE;
}

bool
igi_position_equal (const IgiPosition *a, const IgiPosition *b)
{
  return a->rules == b->rules && a->side == b->side && a->clock == b->clock &&
         memcmp (a->seeds, b->seeds, sizeof a->seeds) == 0;
}

int
igi_position_count_seeds (const IgiPosition *position, IgiSide side)
{
  int total = 0;

  for (int place = 0; place < IGI_RING_SIZE; place++)
    total += position->seeds[igi_pit_in_ring (side, place)];
  return total;
}

static IgiPitSet
sowable_pits (const IgiPosition *position)
{
  int least = igi_rules_get_variant (position->rules)->min_to_sow;
  IgiPitSet pits = 0;

  for (int place = 0; place < IGI_RING_SIZE; place++)
    {
      IgiPit pit = igi_pit_in_ring (position->side, place);

      if (position->seeds[pit] >= least)
        pits |= igi_pit_bit (pit);
    }
  return pits;
}

bool
igi_position_moves_single_seeds (const IgiPosition *position)
{
  return igi_rules_get_variant (position->rules)->moves_single_seeds &&
         sowable_pits (position) == 0;
}

static IgiPitSet
liftable_pits (const IgiPosition *position)
{
  IgiPitSet pits = 0;

  if (!igi_position_moves_single_seeds (position))
    return sowable_pits (position);

  for (int place = 0; place < IGI_RING_SIZE; place++)
    {
      IgiPit pit = igi_pit_in_ring (position->side, place);

      if (position->seeds[pit] > 0 &&
          position->seeds[igi_pit_advance (position->rules, pit, 1)] == 0)
        pits |= igi_pit_bit (pit);
    }
  return pits;
}

IgiResult
igi_position_result (const IgiPosition *position)
{
  if (liftable_pits (position) == 0)
    return igi_result_win_for (igi_side_other (position->side));
  if (position->clock >= igi_rules_draw_clock (position->rules))
    return IGI_RESULT_DRAW;
  return IGI_RESULT_NONE;
}

IgiPitSet
igi_position_playable_pits (const IgiPosition *position)
{
  return position->clock < igi_rules_draw_clock (position->rules) ? liftable_pits (position) : 0;
}

IgiFault
igi_position_check_pit (const IgiPosition *position, IgiPit pit)
{
  IgiPitSet playable = igi_position_playable_pits (position);

  if (playable & igi_pit_bit (pit))
    return IGI_FAULT_NONE;
  if (playable == 0)
    return IGI_FAULT_GAME_OVER;
  if (!igi_pit_exists (position->rules, pit))
    return IGI_FAULT_NOT_A_MOVE;
  if (igi_pit_side (pit) != position->side)
    return IGI_FAULT_OPPONENTS_PIT;
  if (position->seeds[pit] == 0)
    return IGI_FAULT_EMPTY_PIT;
  if (!igi_rules_get_variant (position->rules)->moves_single_seeds)
    return IGI_FAULT_SINGLE_SEED;
  return igi_position_moves_single_seeds (position) ? IGI_FAULT_NEXT_PIT_OCCUPIED
                                                    : IGI_FAULT_LARGER_PIT_FIRST;
}
