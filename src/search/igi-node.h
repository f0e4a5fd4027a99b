/* A position as the search holds it: each ring is one vector, seen by the side to move. */

#pragma once

#include "rules/igi-position.h"

/* Indexed by a pit's place. */
typedef uint8_t IgiRing __attribute__ ((vector_size (IGI_RING_SIZE)));
typedef uint64_t IgiRingWords __attribute__ ((vector_size (IGI_RING_SIZE)));

typedef struct
{
  IgiRing mover;
  IgiRing waiter;
  uint8_t rules; /* IgiRules */
  uint8_t side;  /* IgiSide */
  uint8_t clock;
} IgiNode;

IgiNode igi_node_from_position (const IgiPosition *position);

/* The sum must fit a byte, as the seeds of any game do. */
static inline int
igi_ring_sum (IgiRing ring)
{
  IgiRingWords words = (IgiRingWords) ring;

  return (int) (((words[0] + words[1]) * UINT64_C (0x0101010101010101)) >> 56);
}

static inline int
igi_ring_count_playable (IgiRing ring, IgiRules rules)
{
  uint8_t too_few = igi_rules_is_tsoro (rules) ? 0 : 1;

  return igi_ring_sum ((IgiRing) (ring > too_few) & 1);
}

static inline bool
igi_node_is_lost (const IgiNode *node)
{
  return igi_ring_count_playable (node->mover, node->rules) == 0;
}

/* A draw, unless the node is also lost. */
static inline bool
igi_node_is_out_of_moves (const IgiNode *node)
{
  return node->clock >= igi_rules_draw_clock (node->rules);
}

/* Spreads every bit of @value over the whole word, one to one. */
static inline uint64_t
igi_scramble (uint64_t value)
{
  value = (value ^ (value >> 32)) * UINT64_C (0x9e3779b97f4a7c15);
  value = (value ^ (value >> 29)) * UINT64_C (0xbf58476d1ce4e5b9);
  return value ^ (value >> 32);
}

uint64_t igi_node_hash (const IgiNode *node);
