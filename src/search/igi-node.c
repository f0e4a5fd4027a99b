/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-node.h"

#include <string.h>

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
