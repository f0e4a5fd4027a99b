/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A position as the search holds it: each ring is one vector, seen by the side to move. */

#pragma once

#include "rules/igi-position.h"
#include "search/igi-ring.h"

typedef struct
{
  IgiRing mover;
  IgiRing waiter;
  uint8_t rules; /* IgiRules */
  uint8_t side;  /* IgiSide */
  uint8_t clock;
} IgiNode;

IgiNode igi_node_from_position (const IgiPosition *position);

static inline bool
igi_node_is_lost (const IgiNode *node)
{
  return igi_ring_is_empty (igi_ring_playable (node->mover, node->rules));
}

/* A draw, unless the node is also lost. */
static inline bool
igi_node_is_out_of_moves (const IgiNode *node)
{
  /* The first comparison spares nearly every node a look at its variant. */
  return node->clock >= IGI_MIN_DRAW_CLOCK && node->clock >= igi_rules_draw_clock (node->rules);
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

/* The untrained evaluation, which mostly counts seeds: for the side to move, within half of
 * IGI_SCORE_WIN. It does not notice the end of the game. */
int igi_node_evaluate (const IgiNode *node);
