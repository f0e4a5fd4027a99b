/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-perft.h"

#include <assert.h>

#include "search/igi-score.h"
#include "search/igi-sowing.h"

/* @lists has a list for each ply that is left. */
static uint64_t
count (IgiChildren *lists, const IgiNode *node, int depth, const atomic_bool *stop)
{
  uint64_t total = 0;

  igi_children_sow (lists, node);
  if (depth == 1)
    return lists->count;
  for (int i = 0; i < lists->count && !*stop; i++)
    total += count (lists + 1, &lists->items[i].node, depth - 1, stop);
  return total;
}

uint64_t
igi_perft (const IgiPosition *position, int depth, const atomic_bool *stop)
{
  IgiChildren lists[IGI_MAX_DEPTH] = { 0 };
  IgiNode node = igi_node_from_position (position);
  uint64_t total;

  assert (depth >= 0 && depth <= IGI_MAX_DEPTH);

  total = depth == 0 ? 1 : count (lists, &node, depth, stop);
  for (int ply = 0; ply < depth; ply++)
    igi_children_clear (&lists[ply]);
  return total;
}
