/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-strategy.h"

typedef struct
{
  const IgiStrategy *strategy;
  IgiWinSet *seen;
  IgiChildren lists[IGI_PROOF_HORIZON + 1]; /* by the plies that are left */
} Walk;

static IgiPosition
position_of (const IgiNode *node)
{
  IgiPosition position = { .rules = node->rules, .side = node->side };

  memcpy (&position.seeds[igi_pit_in_ring (node->side, 0)], &node->mover, IGI_RING_SIZE);
  memcpy (&position.seeds[igi_pit_in_ring (igi_side_other (node->side), 0)], &node->waiter,
          IGI_RING_SIZE);
  return position;
}

static int walk_replies (Walk *walk, const IgiNode *node, int plies_left);

static int
walk_win (Walk *walk, const IgiNode *node, int plies_left)
{
  const IgiStrategy *strategy = walk->strategy;
  IgiChildren *moves = &walk->lists[plies_left];
  IgiStrategyLine line = { .node = *node, .win = igi_win_set_find (walk->seen, node) };

  if (plies_left < 1 || line.win.plies > plies_left)
    return -1;
  if (line.win.plies > 0)
    return line.win.plies;

  line.position = position_of (node);
  igi_children_sow_timeless (moves, node);
  line.win.move = strategy->choose (&line, moves, strategy->data);
  if (line.win.move < 0)
    return -1;

  line.move = moves->items[line.win.move].move;
  line.win.plies = 1 + walk_replies (walk, &moves->items[line.win.move].node, plies_left - 1);
  if (line.win.plies == 0 || !igi_win_set_add (walk->seen, node, line.win))
    return -1;
  if (strategy->visit != NULL)
    strategy->visit (&line, strategy->data);
  return line.win.plies;
}

static int
walk_replies (Walk *walk, const IgiNode *node, int plies_left)
{
  IgiChildren *replies = &walk->lists[plies_left];
  int longest = 0;

  igi_children_sow_timeless (replies, node);
  for (int i = 0; i < replies->count; i++)
    {
      int plies = plies_left < 2 ? -1 : walk_win (walk, &replies->items[i].node, plies_left - 1);

      if (plies < 0)
        return -1;
      longest = plies < longest ? longest : plies + 1;
    }
  return longest;
}

int
igi_strategy_walk (const IgiStrategy *strategy,
                   const IgiPosition *position,
                   IgiSide winner,
                   IgiWinSet *seen)
{
  Walk walk = { .strategy = strategy, .seen = seen };
  IgiNode node = igi_node_from_position (position);
  int plies_left = IGI_PROOF_HORIZON - position->clock;
  int longest = -1;

  if (plies_left >= 0)
    longest = winner == position->side ? walk_win (&walk, &node, plies_left)
                                       : walk_replies (&walk, &node, plies_left);
  for (int i = 0; i <= IGI_PROOF_HORIZON; i++)
    igi_children_clear (&walk.lists[i]);
  return longest;
}
