/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-tree.h"

#include <limits.h>
#include <string.h>
#include <time.h>

#include "search/igi-memory.h"

enum
{
  /* Counted in laps, because one node can cost a thousand times another. */
  LAPS_BETWEEN_POLLS = 1024,
  ALREADY_TRIED = INT_MIN,
  MAX_DEFERRED = 4,
  MIN_CLAIM_DEPTH = 4,
  CAPTURE_MARGIN = 700, /* the most that captures past the full depth are expected to gain */
};

struct IgiTree
{
  IgiSharedState *shared;
  const IgiNetwork *network;
  int capture_depth;
  uint64_t nodes;
  uint64_t nodes_reported;
  uint64_t node_limit;
  int64_t laps_until_poll;
  bool has_helpers; /* other threads search too */
  bool stopped;
  IgiChildren children[IGI_MAX_PLIES + 1]; /* by ply, as are the lines */
  IgiLine lines[IGI_MAX_PLIES + 1];
};

static int64_t
read_clock (const IgiSearchRequest *request)
{
  struct timespec now;

  if (request->clock != NULL)
    return request->clock (request->data);
  clock_gettime (CLOCK_MONOTONIC, &now);
  return (int64_t) now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void
igi_shared_state_init (IgiSharedState *shared,
                       const IgiSearchRequest *request,
                       IgiRules rules,
                       IgiTranspositionTable *table)
{
  *shared =
      (IgiSharedState){ .request = request,
                        .network = request->skill.trained ? igi_network_for_rules (rules) : NULL,
                        .table = table,
                        .start_us = read_clock (request) };
}

int64_t
igi_shared_state_elapsed_us (const IgiSharedState *shared)
{
  return read_clock (shared->request) - shared->start_us;
}

static bool
must_stop (const IgiSharedState *shared)
{
  const IgiSearchRequest *request = shared->request;
  int64_t time_us = request->limits.time_us;

  return shared->finished || (request->stop != NULL && *request->stop) ||
         (time_us > 0 && igi_shared_state_elapsed_us (shared) >= time_us);
}

IgiTree *
igi_tree_new (IgiSharedState *shared)
{
  const IgiSearchRequest *request = shared->request;
  IgiTree *tree = igi_resize_array (NULL, 1, sizeof *tree);

  memset (tree, 0, sizeof *tree);
  tree->shared = shared;
  tree->network = shared->network;
  tree->capture_depth = request->skill.eating_depth;
  tree->has_helpers = request->extra_threads > 0;
  tree->node_limit =
      request->limits.nodes > 0 ? request->limits.nodes / (request->extra_threads + 1) : UINT64_MAX;
  return tree;
}

void
igi_tree_free (IgiTree *tree)
{
  for (int ply = 0; ply <= IGI_MAX_PLIES; ply++)
    igi_children_clear (&tree->children[ply]);
  free (tree);
}

bool
igi_tree_has_stopped (const IgiTree *tree)
{
  return tree->stopped;
}

void
igi_tree_report_nodes (IgiTree *tree)
{
  tree->shared->nodes += tree->nodes - tree->nodes_reported;
  tree->nodes_reported = tree->nodes;
}

/* A thread claims a move while it scores it, @depth plies deep, so that others try another first.
 * Claims are only advice: one that is lost or stale costs some work done twice. */
static inline bool
uses_claims (const IgiTree *tree, int depth)
{
  return depth >= MIN_CLAIM_DEPTH && tree->has_helpers;
}

static inline void
set_claim (IgiTree *tree, const IgiNode *after, int depth, bool claimed)
{
  uint64_t hash;

  if (!uses_claims (tree, depth))
    return;
  hash = igi_node_hash (after);
  atomic_store_explicit (&tree->shared->claims[hash % IGI_N_CLAIMS], claimed ? hash : 0,
                         memory_order_relaxed);
}

bool
igi_tree_is_claimed (const IgiTree *tree, const IgiNode *after, int depth)
{
  uint64_t hash;

  if (!uses_claims (tree, depth))
    return false;
  hash = igi_node_hash (after);
  return atomic_load_explicit (&tree->shared->claims[hash % IGI_N_CLAIMS], memory_order_relaxed) ==
         hash;
}

/* Counts a node, unless the search must stop. */
static bool
enter_node (IgiTree *tree, int ply)
{
  if (tree->laps_until_poll <= 0)
    {
      tree->laps_until_poll = LAPS_BETWEEN_POLLS;
      tree->stopped |= must_stop (tree->shared);
      igi_tree_report_nodes (tree);
    }
  tree->stopped |= tree->nodes >= tree->node_limit;
  if (tree->stopped)
    return false;

  tree->nodes++;
  tree->lines[ply].length = 0;
  return true;
}

static int
evaluate (const IgiTree *tree, const IgiNode *node, int ply)
{
  if (igi_node_is_lost (node))
    return ply - IGI_SCORE_WIN;
  if (igi_node_is_out_of_moves (node))
    return 0;
  return tree->network != NULL ? igi_network_evaluate (tree->network, node)
                               : igi_node_evaluate (node);
}

static IgiChildren *
sow (IgiTree *tree, const IgiNode *node, int ply)
{
  IgiChildren *children = &tree->children[ply];

  igi_children_sow (children, node);
  tree->laps_until_poll -= children->laps;
  return children;
}

/* The static score of @child, for the side that moves to it. */
static int
estimate_child (const IgiTree *tree, const IgiChild *child, int ply)
{
  return -evaluate (tree, &child->node, ply + 1);
}

/* @tried is the index of a child to leave out, or -1. */
static void
estimate_children (IgiTree *tree, int ply, int tried)
{
  IgiChildren *children = &tree->children[ply];

  for (int i = 0; i < children->count; i++)
    children->items[i].estimate =
        i == tried ? ALREADY_TRIED : estimate_child (tree, &children->items[i], ply);
}

/* The untried child with the best estimate, or -1. Most nodes try one or two, so nothing is
 * sorted. */
static int
find_next (IgiTree *tree, IgiChildren *children)
{
  int estimate = ALREADY_TRIED;
  int next = -1;

  for (int i = 0; i < children->count; i++)
    if (children->items[i].estimate > estimate)
      {
        estimate = children->items[i].estimate;
        next = i;
      }

  /* With thousands of moves, choosing among them costs more than sowing them did. */
  tree->laps_until_poll -= children->count / 8;
  return next;
}

/* Marks @child as tried, and returns its estimate. */
static int
take (IgiChild *child)
{
  int estimate = child->estimate;

  child->estimate = ALREADY_TRIED;
  return estimate;
}

static void
join_line (IgiLine *line, const IgiMove *first, const IgiLine *rest)
{
  line->length = rest->length < IGI_MAX_LINE ? rest->length + 1 : IGI_MAX_LINE;
  line->moves[0] = *first;
  memcpy (&line->moves[1], rest->moves, (line->length - 1) * sizeof (IgiMove));
}

/* Converts a proven score between the root's count of plies and a node's, as the table keeps it. */
static int
shift_proven_score (int score, int plies)
{
  if (!igi_score_is_proven (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

/* Only the trained player prunes, and not once a win or loss is in question, because the quickest
 * may look poor. The margins and reductions below were tuned by games. */
static bool
may_prune (const IgiTree *tree, int alpha)
{
  return tree->network != NULL && !igi_score_is_proven (alpha);
}

/* The most that a search of @depth plies is expected to add to a static score. */
static int
futility_margin (int depth)
{
  return 100 + 300 * depth;
}

/* How far a searched score is expected to move when the search goes @plies deeper. */
static int
depth_margin (int plies)
{
  return 150 + 250 * plies;
}

/* Plies to take off a move that comes late, and whose estimate is @shortfall below alpha. */
static int
late_move_reduction (int depth, int n_tried, int shortfall, bool null_window)
{
  int hundredths = 35 * (n_tried < 4 ? n_tried : 4) + 2 * depth - (null_window ? 0 : 50);
  int plies;

  if (shortfall > 0)
    hundredths += shortfall / 4;
  plies = hundredths / 100;
  return plies < depth ? plies : depth - 1;
}

/* A score far above @beta comes from a heavily pruned search, so it is moved back toward @beta. */
static int
soften_cutoff (int score, int beta)
{
  return igi_score_is_proven (score) ? score : score - (score - beta) / 5;
}

/* Quiescence search: past the full depth a player may capture, or keep the static score. @depth
 * counts on below zero. */
static int
search_captures (
    IgiTree *tree, const IgiNode *node, int static_score, int ply, int depth, int alpha, int beta)
{
  int best = static_score;
  IgiChildren *children;

  if (best >= beta || -depth >= tree->capture_depth)
    return best;
  if (may_prune (tree, alpha) && static_score + CAPTURE_MARGIN <= alpha)
    return best;

  children = sow (tree, node, ply);
  for (IgiChild *child = children->items; child < children->items + children->count; child++)
    child->estimate = child->captured > 0 ? estimate_child (tree, child, ply) : ALREADY_TRIED;

  for (int i = find_next (tree, children); i >= 0; i = find_next (tree, children))
    {
      IgiChild *child = &children->items[i];
      int score;

      if (!enter_node (tree, ply + 1))
        break;
      alpha = best > alpha ? best : alpha;
      score =
          -search_captures (tree, &child->node, -take (child), ply + 1, depth - 1, -beta, -alpha);
      best = score > best ? score : best;
      if (best >= beta)
        break;
      if (score > alpha)
        join_line (&tree->lines[ply], &child->move, &tree->lines[ply + 1]);
    }
  return best;
}

static int search (
    IgiTree *tree, const IgiNode *node, int static_score, int ply, int depth, int alpha, int beta);

/* A child after the first is searched with a null window, and again only if it beats @alpha. */
static int
search_later_child (IgiTree *tree,
                    const IgiNode *child,
                    int estimate,
                    int n_tried,
                    int ply,
                    int depth,
                    int alpha,
                    int beta)
{
  bool null_window = beta == alpha + 1;
  int fewer = may_prune (tree, alpha)
                  ? late_move_reduction (depth, n_tried, alpha - estimate, null_window)
                  : 0;
  int score = alpha + 1;

  set_claim (tree, child, depth, true);
  if (fewer > 0)
    score = -search (tree, child, -estimate, ply + 1, depth - 1 - fewer, -alpha - 1, -alpha);
  if (score > alpha)
    score = -search (tree, child, -estimate, ply + 1, depth - 1, -alpha - 1, -alpha);
  if (score > alpha && score < beta)
    score = -search (tree, child, -estimate, ply + 1, depth - 1, -beta, -alpha);
  set_claim (tree, child, depth, false);
  return score;
}

typedef struct
{
  int index;
  int estimate;
  int rank; /* how many were taken before it */
} Pick;

/* Hands out a node's children: the best estimate first, and those that other threads had claimed
 * last, when their scores are likely to be in the table. */
typedef struct
{
  int ply;
  int remembered; /* the table's best child, taken before any is estimated, or -1 */
  int n_taken;
  int n_deferred;
  Pick deferred[MAX_DEFERRED];
} Picker;

static bool
pick_next (IgiTree *tree, Picker *picker, int depth, Pick *pick)
{
  IgiChildren *children = &tree->children[picker->ply];

  /* The remembered child mostly ends the node's search, and the others then need no evaluation. */
  if (picker->remembered >= 0 && picker->n_taken == 0)
    {
      const IgiChild *child = &children->items[picker->remembered];

      *pick = (Pick){ picker->remembered, estimate_child (tree, child, picker->ply),
                      picker->n_taken++ };
      return true;
    }
  if (picker->n_taken == (picker->remembered >= 0))
    estimate_children (tree, picker->ply, picker->remembered);

  for (int i = find_next (tree, children); i >= 0; i = find_next (tree, children))
    {
      IgiChild *child = &children->items[i];

      *pick = (Pick){ i, take (child), picker->n_taken++ };
      if (pick->rank == 0 || picker->n_deferred == MAX_DEFERRED ||
          !igi_tree_is_claimed (tree, &child->node, depth))
        return true;
      picker->deferred[picker->n_deferred++] = *pick;
    }
  if (picker->n_deferred == 0)
    return false;
  *pick = picker->deferred[--picker->n_deferred];
  return true;
}

/* Returns the best score and child, with the score still counted from the root. */
static IgiTableEntry
search_children (IgiTree *tree, int remembered, int ply, int depth, int alpha, int beta)
{
  IgiChildren *children = &tree->children[ply];
  IgiTableEntry best = { .score = -IGI_SCORE_INFINITE, .depth = depth, .bound = IGI_BOUND_UPPER };
  Picker picker = { .ply = ply, .remembered = remembered };
  Pick pick;

  while (pick_next (tree, &picker, depth, &pick))
    {
      const IgiChild *child = &children->items[pick.index];
      int score;

      if (pick.rank == 0)
        score = -search (tree, &child->node, -pick.estimate, ply + 1, depth - 1, -beta, -alpha);
      else if (may_prune (tree, alpha) && pick.estimate + futility_margin (depth) <= alpha)
        {
          /* The remaining moves look worse still. They get a guessed score, so that the node is not
           * taken for a proven loss. */
          score = pick.estimate + 3 * futility_margin (depth) / 10;
          best.score = (int16_t) (score > best.score ? score : best.score);
          if (picker.n_deferred == 0)
            break;
          continue;
        }
      else
        score = search_later_child (tree, &child->node, pick.estimate, pick.rank, ply, depth, alpha,
                                    beta);

      if (tree->stopped)
        break;
      if (score <= best.score)
        continue;

      best.score = (int16_t) score;
      /* Scores that fall short are only bounds, and say little about which child is best. */
      if (score > alpha || pick.rank == 0)
        best.best = pick.index;
      if (score >= beta)
        {
          best.bound = IGI_BOUND_LOWER;
          break;
        }
      if (score > alpha)
        {
          alpha = score;
          best.bound = IGI_BOUND_EXACT;
          join_line (&tree->lines[ply], &child->move, &tree->lines[ply + 1]);
        }
    }
  return best;
}

/* Principal variation search. @static_score is the node's own evaluation. */
static int
search (
    IgiTree *tree, const IgiNode *node, int static_score, int ply, int depth, int alpha, int beta)
{
  IgiTranspositionTable *table = tree->shared->table;
  IgiTableEntry known = { .best = -1 };
  bool null_window = beta == alpha + 1;
  bool pruning = null_window && may_prune (tree, alpha);
  IgiChildren *children;
  IgiTableEntry found;
  uint64_t key;
  int score;

  if (!enter_node (tree, ply))
    return 0;
  if (igi_score_is_proven (static_score) || igi_node_is_out_of_moves (node))
    return static_score;
  if (depth == 0)
    return search_captures (tree, node, static_score, ply, depth, alpha, beta);

  /* Not even winning with this move would better a win that is already known. */
  if (alpha >= IGI_SCORE_WIN - ply - 1)
    return alpha;
  if (pruning && static_score - futility_margin (depth) >= beta)
    return static_score;

  key = igi_transposition_table_key (table, node);
  igi_transposition_table_prefetch (table, key);
  children = sow (tree, node, ply);

  /* The table's score is used only with a null window, since an open one needs a line too, and not
   * for the trained player's proofs, since a pruned search may have missed the quickest win. */
  if (igi_transposition_table_find (table, key, &known) && null_window &&
      (tree->network == NULL || pruning))
    {
      score = shift_proven_score (known.score, -ply);
      if ((known.bound & (score >= beta ? IGI_BOUND_LOWER : IGI_BOUND_UPPER)) &&
          (known.depth >= depth ||
           (pruning && abs (score - alpha) > depth_margin (depth - known.depth))))
        return score;
    }

  found = search_children (tree, known.best < children->count ? known.best : -1, ply, depth, alpha,
                           beta);
  score = pruning && found.score >= beta ? soften_cutoff (found.score, beta) : found.score;
  found.score = (int16_t) shift_proven_score (score, ply);
  if (!tree->stopped && known.depth <= depth)
    igi_transposition_table_store (table, key, found);
  return score;
}

int
igi_tree_score_move (IgiTree *tree, const IgiChild *child, int depth, int alpha, int beta)
{
  int static_score = evaluate (tree, &child->node, 1);
  int score;

  set_claim (tree, &child->node, depth, true);
  score = -search (tree, &child->node, static_score, 1, depth - 1, -beta, -alpha);
  set_claim (tree, &child->node, depth, false);
  return score;
}

int
igi_tree_estimate_move (const IgiTree *tree, const IgiChild *child)
{
  return -evaluate (tree, &child->node, 1);
}

void
igi_tree_get_line (const IgiTree *tree, const IgiMove *move, IgiLine *line)
{
  join_line (line, move, &tree->lines[1]);
}
