/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-self-play.h"

#include <math.h>

#include "search/igi-score.h"
#include "search/igi-sowing.h"

enum
{
  RANDOM_OPENING_PLIES = 4,
  MOVES_PER_SLIP = 10, /* a search judges mostly what follows bad moves, so games need some */
  GAMES_PER_FREE_SET_UP = 5,
  LONGEST_GAME = 400,
};

/* How much of an example's chance comes from the rest of the game, and not from its own search. */
#define HINDSIGHT 0.7f

typedef struct
{
  const IgiNetwork *network;
  IgiChildren lists[IGI_SELF_PLAY_MAX_DEPTH + 1]; /* by the depth that is left */
} Player;

static int
evaluate (const Player *player, const IgiNode *node)
{
  if (igi_node_is_lost (node))
    return -IGI_SCORE_WIN;
  return igi_node_is_out_of_moves (node) ? 0 : igi_network_evaluate (player->network, node);
}

static IgiChild *
take_most_promising (IgiChildren *children)
{
  IgiChild *best = children->items;

  for (int i = 1; i < children->count; i++)
    if (children->items[i].estimate > best->estimate)
      best = &children->items[i];
  best->estimate = G_MININT;
  return best;
}

/* @chosen is optional, and is set only at a @depth of two or more. */
static int
search (Player *player, const IgiNode *node, int depth, int alpha, int beta, IgiNode *chosen)
{
  IgiChildren *children = &player->lists[depth];

  igi_children_sow (children, node);
  if (children->count == 0)
    return evaluate (player, node);

  for (int i = 0; i < children->count && alpha < beta; i++)
    {
      children->items[i].estimate = -evaluate (player, &children->items[i].node);
      if (depth == 1)
        alpha = MAX (alpha, children->items[i].estimate);
    }
  for (int i = 0; depth > 1 && i < children->count && alpha < beta; i++)
    {
      const IgiChild *child = take_most_promising (children);
      int score = -search (player, &child->node, depth - 1, -beta, -alpha, NULL);

      if (score > alpha && chosen != NULL)
        *chosen = child->node;
      alpha = MAX (alpha, score);
    }
  return alpha;
}

static IgiRing
set_up_freely (GRand *rand, int seeds)
{
  int largest_heap = g_rand_int_range (rand, 2, 12);
  IgiRing ring = { 0 };

  while (seeds > 0)
    {
      int heap = g_rand_int_range (rand, 1, MIN (seeds, largest_heap) + 1);

      ring[g_rand_int_range (rand, 0, IGI_RING_SIZE)] += heap;
      seeds -= heap;
    }
  return ring;
}

static IgiNode
choose_start (IgiRules rules, GRand *rand)
{
  IgiPosition start = igi_position_start_igisoro (rules);
  IgiNode node = igi_node_from_position (&start);

  if (g_rand_int_range (rand, 0, GAMES_PER_FREE_SET_UP) == 0)
    {
      /* Lessons have boards with fewer seeds. */
      int seeds = g_rand_int_range (rand, 0, 4) == 0 ? g_rand_int_range (rand, 6, 32) : 32;

      node.mover = set_up_freely (rand, seeds);
      node.waiter = set_up_freely (rand, seeds);
    }
  return node;
}

static float
chance_of (int score)
{
  return 1 / (1 + expf ((float) -score / IGI_SCORE_LOG_ODDS));
}

void
igi_self_play (const IgiNetwork *network, IgiRules rules, int depth, GRand *rand, GArray *examples)
{
  Player player = { .network = network };
  IgiNode node = choose_start (rules, rand);
  bool slipped[LONGEST_GAME];
  guint first = examples->len;
  int plies = 0;
  float later;

  g_return_if_fail (depth >= 2 && depth <= IGI_SELF_PLAY_MAX_DEPTH);

  for (; plies < LONGEST_GAME && !igi_node_is_lost (&node) && !igi_node_is_out_of_moves (&node);
       plies++)
    {
      const IgiChildren *moves = &player.lists[depth];
      IgiExample example = { .node = node };

      example.chance = chance_of (
          search (&player, &example.node, depth, -IGI_SCORE_INFINITE, IGI_SCORE_INFINITE, &node));
      g_array_append_val (examples, example);

      slipped[plies] =
          plies < RANDOM_OPENING_PLIES || g_rand_int_range (rand, 0, MOVES_PER_SLIP) == 0;
      if (slipped[plies])
        node = moves->items[g_rand_int_range (rand, 0, moves->count)].node;
    }

  /* What follows a slip says nothing of the position before it. */
  later = chance_of (evaluate (&player, &node));
  while (plies-- > 0)
    {
      IgiExample *example = &g_array_index (examples, IgiExample, first + plies);

      if (!slipped[plies])
        example->chance += HINDSIGHT * (1 - later - example->chance);
      later = example->chance;
    }

  for (int i = 0; i <= depth; i++)
    igi_children_clear (&player.lists[i]);
}
