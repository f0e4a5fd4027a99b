/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fast sowing: a whole lap in one vector addition. It gives the moves of igi_move_foreach(), in
 * the same order, and a property test holds the two equal. */

#pragma once

#include <stdatomic.h>

#include "rules/igi-move.h"
#include "search/igi-node.h"

typedef struct
{
  IgiNode node; /* after the move */
  IgiMove move;
  uint16_t laps;
  uint8_t captured;
  int estimate; /* free for the caller, to order moves by */
} IgiChild;

/* Starts zeroed, grows as needed, and keeps its memory from one use to the next. */
typedef struct
{
  IgiChild *items;
  int count;
  int capacity;
  int64_t laps; /* summed over the items: a measure of the work that they took */
} IgiChildren;

/* Replaces the list by every legal move of @node: none if the game is over. */
void igi_children_sow (IgiChildren *children, const IgiNode *node);

void igi_children_clear (IgiChildren *children);

/* Counts the sequences of exactly @depth moves, 0 to IGI_MAX_DEPTH. Too few if @stop gets set. */
uint64_t igi_perft (const IgiPosition *position, int depth, const atomic_bool *stop);
