/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-node.h"

#include <string.h>

#include "search/igi-score.h"

enum
{
  SEED_HELD = IGI_SCORE_SEED / 2, /* a capture counts twice: as a gain and as a loss */
  PLAYABLE_PIT = 40,
  SEED_EXPOSED = -15,

  FUVA_SEEDS = 32,
  FUVA_LARGER_PIT = 10,
};

IgiNode
igi_node_from_position (const IgiPosition *position)
{
  IgiSide side = position->side;
  IgiNode node = { .rules = position->rules, .side = side, .clock = (uint8_t) position->clock };

  memcpy (&node.mover, &position->seeds[igi_pit_in_ring (side, 0)], IGI_RING_SIZE);
  memcpy (&node.waiter, &position->seeds[igi_pit_in_ring (igi_side_other (side), 0)],
          IGI_RING_SIZE);
  return node;
}

uint64_t
igi_node_hash (const IgiNode *node)
{
  IgiRingWords mover = (IgiRingWords) node->mover;
  IgiRingWords waiter = (IgiRingWords) node->waiter;
  uint64_t hash = igi_scramble ((uint64_t) node->rules << 8 | node->clock);

  hash = igi_scramble (hash ^ mover[0]);
  hash = igi_scramble (hash ^ mover[1]);
  hash = igi_scramble (hash ^ waiter[0]);
  return igi_scramble (hash ^ waiter[1]);
}

/* Seeds in Igisoro's columns that can be captured, because both their pits are occupied. */
static int
count_exposed (IgiRing ring)
{
  IgiRingWords rows = (IgiRingWords) ring;
  IgiRing same_column =
      (IgiRing) (IgiRingWords){ __builtin_bswap64 (rows[1]), __builtin_bswap64 (rows[0]) };

  return igi_ring_sum (ring & (IgiRing) (same_column != 0));
}

static int
evaluate_ring (IgiRing ring, IgiRules rules)
{
  int score = SEED_HELD * igi_ring_sum (ring) +
              PLAYABLE_PIT * igi_ring_sum (igi_ring_playable (ring, rules) & 1);

  return igi_rules_is_tsoro (rules) ? score : score + SEED_EXPOSED * count_exposed (ring);
}

/* A lead is worth up to twice as much as the board empties, so whoever is ahead trades seeds. */
static int
evaluate_fuva (IgiRing mover, IgiRing waiter)
{
  int own = igi_ring_sum (mover);
  int other = igi_ring_sum (waiter);
  int gone = own + other < FUVA_SEEDS ? FUVA_SEEDS - own - other : 0;
  int larger_pits =
      igi_ring_sum ((IgiRing) (mover > 1) & 1) - igi_ring_sum ((IgiRing) (waiter > 1) & 1);

  return IGI_SCORE_SEED * (own - other) * (FUVA_SEEDS + gone) / FUVA_SEEDS +
         FUVA_LARGER_PIT * larger_pits;
}

int
igi_node_evaluate (const IgiNode *node)
{
  if (igi_rules_is_fuva (node->rules))
    return evaluate_fuva (node->mover, node->waiter);
  return evaluate_ring (node->mover, node->rules) - evaluate_ring (node->waiter, node->rules);
}
