/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-tree.h"

#include <limits.h>
#include <string.h>

#include "search/igi-evaluation.h"
#include "search/igi-memory.h"
#include "search/igi-pruning.h"

enum
{
  /* Counted in laps, because one node can cost a thousand times another. */
  LAPS_BETWEEN_POLLS = 1024,
  ALREADY_TRIED = INT_MIN,
  MOST_PUT_OFF = 4,
};

struct IgiTree
{
  IgiEffort *effort;
  const IgiNetwork *network;
  int eating_depth;
  uint64_t nodes;
  uint64_t nodes_reported;
  uint64_t node_limit;
  int64_t laps_until_poll;
  bool stopped;
  IgiChildren children[IGI_MAX_PLIES + 1]; /* by ply, as are the lines */
  IgiLine lines[IGI_MAX_PLIES + 1];
};

IgiTree *
igi_tree_new (IgiEffort *effort)
{
  const IgiSearchRequest *request = effort->request;
  IgiTree *tree = igi_resize_array (NULL, 1, sizeof *tree);

  memset (tree, 0, sizeof *tree);
  tree->effort = effort;
  tree->network = effort->network;
  tree->eating_depth = request->skill.eating_depth;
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
  tree->effort->nodes += tree->nodes - tree->nodes_reported;
  tree->nodes_reported = tree->nodes;
}

/* Counts a node, unless the search must stop. */
static bool
enter_node (IgiTree *tree, int ply)
{
  if (tree->laps_until_poll <= 0)
    {
      tree->laps_until_poll = LAPS_BETWEEN_POLLS;
      tree->stopped |= igi_effort_is_over (tree->effort);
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
score_at_a_glance (const IgiTree *tree, const IgiNode *node, int ply)
{
  if (igi_node_is_lost (node))
    return ply - IGI_SCORE_WIN;
  if (igi_node_is_out_of_moves (node))
    return 0;
  return tree->network != NULL ? igi_network_evaluate (tree->network, node) : igi_evaluate (node);
}

static IgiChildren *
sow (IgiTree *tree, const IgiNode *node, int ply)
{
  IgiChildren *children = &tree->children[ply];

  igi_children_sow (children, node);
  tree->laps_until_poll -= children->laps;
  return children;
}

/* A child's promise is its score at a glance, for the side that moves to it. */
static int
find_promise (const IgiTree *tree, const IgiChild *child, int ply)
{
  return -score_at_a_glance (tree, &child->node, ply + 1);
}

/* @tried is the index of a child to leave out, or -1. */
static void
find_promises (IgiTree *tree, int ply, int tried)
{
  IgiChildren *children = &tree->children[ply];

  for (int i = 0; i < children->count; i++)
    children->items[i].promise =
        i == tried ? ALREADY_TRIED : find_promise (tree, &children->items[i], ply);
}

/* The most promising child not yet tried, or -1. Most nodes try one or two, so nothing is sorted.
 */
static int
find_next (IgiTree *tree, IgiChildren *children)
{
  int promise = ALREADY_TRIED;
  int next = -1;

  for (int i = 0; i < children->count; i++)
    if (children->items[i].promise > promise)
      {
        promise = children->items[i].promise;
        next = i;
      }

  /* With thousands of moves, choosing among them costs more than sowing them did. */
  tree->laps_until_poll -= children->count / 8;
  return next;
}

/* Marks @child as tried, and returns its promise. */
static int
take (IgiChild *child)
{
  int promise = child->promise;

  child->promise = ALREADY_TRIED;
  return promise;
}

static void
join_line (IgiLine *line, const IgiMove *first, const IgiLine *rest)
{
  line->length = rest->length < IGI_MAX_LINE ? rest->length + 1 : IGI_MAX_LINE;
  line->moves[0] = *first;
  memcpy (&line->moves[1], rest->moves, (line->length - 1) * sizeof (IgiMove));
}

/* Counts a proven score's plies from @plies further down the tree. */
static int
shift_proof (int score, int plies)
{
  if (!igi_score_is_proven (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

/* Once a win or loss is in question, every line counts: the quickest may look poor. */
static bool
may_prune (const IgiTree *tree, int alpha)
{
  return tree->network != NULL && !igi_score_is_proven (alpha);
}

/* Past the full depth a player may eat or rest on the estimate; @depth counts on below zero. */
static int
search_eating (
    IgiTree *tree, const IgiNode *node, int glance, int ply, int depth, int alpha, int beta)
{
  int best = glance;
  IgiChildren *children;

  if (best >= beta || -depth >= tree->eating_depth)
    return best;
  if (may_prune (tree, alpha) && glance + IGI_EATING_HOPE <= alpha)
    return best;

  children = sow (tree, node, ply);
  for (IgiChild *child = children->items; child < children->items + children->count; child++)
    child->promise = child->captured > 0 ? find_promise (tree, child, ply) : ALREADY_TRIED;

  for (int i = find_next (tree, children); i >= 0; i = find_next (tree, children))
    {
      IgiChild *child = &children->items[i];
      int score;

      if (!enter_node (tree, ply + 1))
        break;
      alpha = best > alpha ? best : alpha;
      score = -search_eating (tree, &child->node, -take (child), ply + 1, depth - 1, -beta, -alpha);
      best = score > best ? score : best;
      if (best >= beta)
        break;
      if (score > alpha)
        join_line (&tree->lines[ply], &child->move, &tree->lines[ply + 1]);
    }
  return best;
}

static int
search (IgiTree *tree, const IgiNode *node, int glance, int ply, int depth, int alpha, int beta);

/* A later child has only to be shown no better than @alpha, which is cheap. */
static int
search_later_child (IgiTree *tree,
                    const IgiNode *child,
                    int promise,
                    int n_tried,
                    int ply,
                    int depth,
                    int alpha,
                    int beta)
{
  bool scouting = beta == alpha + 1;
  int fewer =
      may_prune (tree, alpha) ? igi_reduction (depth, n_tried, alpha - promise, scouting) : 0;
  int score = alpha + 1;

  igi_effort_set_claim (tree->effort, child, depth, true);
  if (fewer > 0)
    score = -search (tree, child, -promise, ply + 1, depth - 1 - fewer, -alpha - 1, -alpha);
  if (score > alpha)
    score = -search (tree, child, -promise, ply + 1, depth - 1, -alpha - 1, -alpha);
  if (score > alpha && score < beta)
    score = -search (tree, child, -promise, ply + 1, depth - 1, -beta, -alpha);
  igi_effort_set_claim (tree->effort, child, depth, false);
  return score;
}

typedef struct
{
  int index;
  int promise;
  int rank; /* how many were taken before it */
} Pick;

/* Hands out a node's children: the most promising first, and those that other threads had claimed
 * last, when their scores are likely to be in the table. */
typedef struct
{
  int ply;
  int remembered; /* a child that was taken before the others' promises were found, or -1 */
  int n_taken;
  int n_put_off;
  Pick put_off[MOST_PUT_OFF];
} Picker;

static bool
pick_next (IgiTree *tree, Picker *picker, int depth, Pick *pick)
{
  IgiChildren *children = &tree->children[picker->ply];

  /* The remembered child mostly ends the node's search, and the others then need no evaluation. */
  if (picker->remembered >= 0 && picker->n_taken == 0)
    {
      const IgiChild *child = &children->items[picker->remembered];

      *pick =
          (Pick){ picker->remembered, find_promise (tree, child, picker->ply), picker->n_taken++ };
      return true;
    }
  if (picker->n_taken == (picker->remembered >= 0))
    find_promises (tree, picker->ply, picker->remembered);

  for (int i = find_next (tree, children); i >= 0; i = find_next (tree, children))
    {
      IgiChild *child = &children->items[i];

      *pick = (Pick){ i, take (child), picker->n_taken++ };
      if (pick->rank == 0 || picker->n_put_off == MOST_PUT_OFF ||
          !igi_effort_is_claimed (tree->effort, &child->node, depth))
        return true;
      picker->put_off[picker->n_put_off++] = *pick;
    }
  if (picker->n_put_off == 0)
    return false;
  *pick = picker->put_off[--picker->n_put_off];
  return true;
}

/* Returns the best score and child, with the score still counted from the root. */
static IgiEntry
search_children (IgiTree *tree, int remembered, int ply, int depth, int alpha, int beta)
{
  IgiChildren *children = &tree->children[ply];
  IgiEntry best = { .score = -IGI_SCORE_INFINITE, .depth = depth, .bound = IGI_BOUND_UPPER };
  Picker picker = { .ply = ply, .remembered = remembered };
  Pick pick;

  while (pick_next (tree, &picker, depth, &pick))
    {
      const IgiChild *child = &children->items[pick.index];
      int score;

      if (pick.rank == 0)
        score = -search (tree, &child->node, -pick.promise, ply + 1, depth - 1, -beta, -alpha);
      else if (may_prune (tree, alpha) && pick.promise + igi_hope (depth) <= alpha)
        {
          /* The rest promise still less. They are not proven to lose, whatever the others are. */
          score = igi_guess_unsearched (pick.promise, depth);
          best.score = (int16_t) (score > best.score ? score : best.score);
          if (picker.n_put_off == 0)
            break;
          continue;
        }
      else
        score = search_later_child (tree, &child->node, pick.promise, pick.rank, ply, depth, alpha,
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

/* @glance is the node's score at a glance. */
static int
search (IgiTree *tree, const IgiNode *node, int glance, int ply, int depth, int alpha, int beta)
{
  IgiMemo *memo = tree->effort->memo;
  IgiEntry known = { .best = -1 };
  bool scouting = beta == alpha + 1;
  bool guessing = scouting && may_prune (tree, alpha);
  IgiChildren *children;
  IgiEntry found;
  uint64_t key;
  int score;

  if (!enter_node (tree, ply))
    return 0;
  if (igi_score_is_proven (glance) || igi_node_is_out_of_moves (node))
    return glance;
  if (depth == 0)
    return search_eating (tree, node, glance, ply, depth, alpha, beta);

  /* Not even winning with this move would better a win that is already known. */
  if (alpha >= IGI_SCORE_WIN - ply - 1)
    return alpha;
  if (guessing && glance - igi_hope (depth) >= beta)
    return glance;

  key = igi_memo_key (memo, node);
  igi_memo_prefetch (memo, key);
  children = sow (tree, node, ply);

  /* An open window wants a line too, which the table cannot give. Nor can a pruned search say
   * which win is the quickest. */
  if (igi_memo_find (memo, key, &known) && scouting && (tree->network == NULL || guessing))
    {
      score = shift_proof (known.score, -ply);
      if ((known.bound & (score >= beta ? IGI_BOUND_LOWER : IGI_BOUND_UPPER)) &&
          (known.depth >= depth ||
           (guessing && abs (score - alpha) > igi_drift (depth - known.depth))))
        return score;
    }

  found = search_children (tree, known.best < children->count ? known.best : -1, ply, depth, alpha,
                           beta);
  score = guessing && found.score >= beta ? igi_temper (found.score, beta) : found.score;
  found.score = (int16_t) shift_proof (score, ply);
  if (!tree->stopped && known.depth <= depth)
    igi_memo_store (memo, key, found);
  return score;
}

int
igi_tree_score_move (IgiTree *tree, const IgiChild *child, int depth, int alpha, int beta)
{
  int glance = score_at_a_glance (tree, &child->node, 1);
  int score;

  igi_effort_set_claim (tree->effort, &child->node, depth, true);
  score = -search (tree, &child->node, glance, 1, depth - 1, -beta, -alpha);
  igi_effort_set_claim (tree->effort, &child->node, depth, false);
  return score;
}

int
igi_tree_glance_at_move (const IgiTree *tree, const IgiChild *child)
{
  return -score_at_a_glance (tree, &child->node, 1);
}

void
igi_tree_get_line (const IgiTree *tree, const IgiMove *move, IgiLine *line)
{
  join_line (line, move, &tree->lines[1]);
}
