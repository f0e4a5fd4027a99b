/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-search.h"

#include <assert.h>
#include <pthread.h>

#include "search/igi-evaluation.h"
#include "search/igi-memory.h"
#include "search/igi-pruning.h"
#include "search/igi-tree.h"

/* Past this many relays a player is as unsure as can be. */
enum
{
  MOST_DOUBTED_RELAYS = 8
};

typedef struct
{
  const IgiChild *child;
  IgiRootMove result;
  uint64_t luck; /* from the seed, to break ties */
  int error;     /* how far the player misjudges the move */
  bool followed;
  bool put_off; /* until the end of this depth, because another thread was at it */
  int belief;   /* the score as the player sees it */
} Candidate;

/* One thread's view of the root. Threads help one another through the table, and keep out of one
 * another's way through their claims. */
typedef struct
{
  const IgiSearchRequest *request;
  const IgiEffort *effort;
  IgiTree *tree;
  Candidate *candidates;
  int n_candidates;
  int last_depth;
  pthread_t thread;
} Root;

struct IgiSearch
{
  IgiMemo *memo;
  IgiChildren children;
  IgiRootMove *reported;
  bool was_clocked; /* the last search */
};

IgiSearch *
igi_search_new (size_t table_mib)
{
  IgiMemo *memo = igi_memo_new (table_mib);
  IgiSearch *search;

  if (memo == NULL)
    return NULL;
  search = igi_resize_array (NULL, 1, sizeof *search);
  *search = (IgiSearch){ .memo = memo };
  return search;
}

void
igi_search_free (IgiSearch *search)
{
  igi_memo_free (search->memo);
  igi_children_clear (&search->children);
  free (search->reported);
  free (search);
}

/* A pit's moves share their @luck, or the pit with the most choices would nearly always win. */
static int
misjudge (const IgiSkill *skill, const IgiChild *child, uint64_t luck)
{
  int relays = child->laps <= MOST_DOUBTED_RELAYS ? child->laps - 1 : MOST_DOUBTED_RELAYS;
  int doubt = skill->doubt + relays * skill->doubt_per_relay;

  return (int) ((luck >> 32) * (2 * doubt + 1) >> 32) - doubt;
}

static int
believe (const Candidate *candidate, int score)
{
  return igi_score_is_proven (score) ? score : score + candidate->error;
}

/* The score that @candidate must exceed to seem better than @belief. */
static int
score_to_beat (const Candidate *candidate, int belief)
{
  return igi_score_is_proven (belief) ? belief : belief - candidate->error;
}

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->belief != second->belief)
    return second->belief - first->belief;
  if (first->child->move.n_choices != second->child->move.n_choices)
    return first->child->move.n_choices - second->child->move.n_choices;
  return (first->luck > second->luck) - (first->luck < second->luck);
}

static void
root_sort (Root *root)
{
  qsort (root->candidates, root->n_candidates, sizeof (Candidate), compare_candidates);
}

/* Two players of Tsoro who always look at the reply can only draw. */
static int
choose_last_depth (const IgiSearchRequest *request, const IgiNode *node, uint64_t luck)
{
  if (igi_rules_is_tsoro (node->rules) && (int) (luck % 100) < request->skill.tsoro_oversights)
    return 1;
  return request->limits.depth > 0 ? request->limits.depth : IGI_MAX_DEPTH;
}

static void
root_init (Root *root, IgiEffort *effort, const IgiNode *node, const IgiChildren *children)
{
  const IgiSearchRequest *request = effort->request;
  const IgiSkill *skill = &request->skill;
  uint64_t luck = igi_node_hash (node) ^ igi_scramble (request->seed);

  *root = (Root){
    .request = request,
    .effort = effort,
    .tree = igi_tree_new (effort),
    .candidates = igi_resize_array (NULL, children->count, sizeof (Candidate)),
    .n_candidates = children->count,
    .last_depth = choose_last_depth (request, node, luck),
  };

  for (int i = 0; i < children->count; i++)
    {
      const IgiChild *child = &children->items[i];
      Candidate *candidate = &root->candidates[i];
      int score = igi_tree_glance_at_move (root->tree, child);

      *candidate = (Candidate){
        .child = child,
        .result = { .line = { 1, { child->move } }, .score = score },
        .luck = igi_scramble (luck + i),
        .followed = skill->laps_followed == 0 || child->laps <= skill->laps_followed,
      };
      candidate->error = misjudge (skill, child, igi_scramble (luck - 1 - child->move.pit));
      candidate->belief = believe (candidate, candidate->followed ? score : igi_evaluate (node));
    }
  root_sort (root);
}

static void
root_clear (Root *root)
{
  igi_tree_report_nodes (root->tree);
  igi_tree_free (root->tree);
  free (root->candidates);
}

/* A narrow window round the last depth's score is quicker, and mostly holds the new one. */
static int
root_score_exactly (Root *root, const Candidate *candidate, int depth)
{
  int last = candidate->result.score;
  bool steady = root->effort->network != NULL && depth > 3;

  for (int width = IGI_ROOT_WINDOW;
       steady && width < IGI_SCORE_MAX_ESTIMATE / 4 && !igi_score_is_proven (last); width *= 2)
    {
      int alpha = last - width;
      int beta = last + width;

      last = igi_tree_score_move (root->tree, candidate->child, depth, alpha, beta);
      if (igi_tree_has_stopped (root->tree) || (last > alpha && last < beta))
        return last;
    }
  return igi_tree_score_move (root->tree, candidate->child, depth, -IGI_SCORE_INFINITE,
                              IGI_SCORE_INFINITE);
}

/* Updates @candidate and returns true if it seems better than @rival, which may be NULL. */
static bool
root_try (Root *root, Candidate *candidate, const Candidate *rival, int depth)
{
  const IgiChild *child = candidate->child;
  int score;

  if (rival != NULL && !candidate->followed && candidate->belief <= rival->belief)
    return false;

  if (rival != NULL && candidate->followed)
    {
      int alpha = score_to_beat (candidate, rival->belief);

      if (igi_tree_score_move (root->tree, child, depth, alpha, alpha + 1) <= alpha ||
          igi_tree_has_stopped (root->tree))
        return false;

      score = igi_tree_score_move (root->tree, child, depth, alpha, IGI_SCORE_INFINITE);
      if (igi_tree_has_stopped (root->tree))
        {
          /* It is known to be better, though not by how much. */
          candidate->result = (IgiRootMove){ { 1, { child->move } }, rival->result.score, depth };
          return true;
        }
      if (score <= alpha)
        return false;
    }
  else
    score = root_score_exactly (root, candidate, depth);
  if (igi_tree_has_stopped (root->tree))
    return false;

  candidate->result.score = score;
  candidate->result.depth = depth;
  igi_tree_get_line (root->tree, &child->move, &candidate->result.line);
  if (candidate->followed)
    candidate->belief = believe (candidate, score);
  return true;
}

static void
root_promote (Root *root, int index)
{
  Candidate best = root->candidates[index];

  for (int i = index; i > 0; i--)
    root->candidates[i] = root->candidates[i - 1];
  root->candidates[0] = best;
}

static void
root_consider (Root *root, int index, int depth)
{
  const Candidate *rival = index == 0 || root->request->every_move ? NULL : &root->candidates[0];

  if (root_try (root, &root->candidates[index], rival, depth) && rival != NULL)
    root_promote (root, index);
}

/* Returns false if it was stopped. The first candidate is the best one known, even then. */
static bool
root_search (Root *root, int depth)
{
  for (int i = 0; i < root->n_candidates && !igi_tree_has_stopped (root->tree); i++)
    {
      Candidate *candidate = &root->candidates[i];

      candidate->put_off =
          i > 0 && igi_effort_is_claimed (root->effort, &candidate->child->node, depth);
      if (!candidate->put_off)
        root_consider (root, i, depth);
    }
  for (int i = 1; i < root->n_candidates && !igi_tree_has_stopped (root->tree); i++)
    if (root->candidates[i].put_off)
      root_consider (root, i, depth);

  if (root->request->every_move)
    root_sort (root);
  return !igi_tree_has_stopped (root->tree);
}

static int
root_count_reported (const Root *root)
{
  return root->request->every_move ? root->n_candidates : 1;
}

/* Whether looking further than @depth could not change the report. */
static bool
root_is_settled (const Root *root, int depth)
{
  bool forced = root->n_candidates == 1 && !root->request->every_move;

  if (forced || depth == root->last_depth)
    return true;

  /* A proof that is longer than the depth may not be the quickest. */
  for (int i = 0; i < root_count_reported (root); i++)
    if (igi_score_plies_to_end (root->candidates[i].belief) > depth)
      return false;
  return true;
}

static void *
assist (void *data)
{
  Root *root = data;
  int depth = 1;

  while (root_search (root, depth) && !root_is_settled (root, depth))
    depth++;
  return NULL;
}

/* Returns how many started: a search needs none of them. */
static int
start_assistants (Root *roots, IgiEffort *effort, const IgiNode *node, const IgiChildren *children)
{
  int started = 0;

  for (; started < effort->request->extra_threads; started++)
    {
      Root *root = &roots[started];

      root_init (root, effort, node, children);
      if (pthread_create (&root->thread, NULL, assist, root) != 0)
        {
          root_clear (root);
          break;
        }
    }
  return started;
}

static IgiSearchReport
make_report (IgiSearch *search, const Root *root, const IgiEffort *effort)
{
  int count = root_count_reported (root);

  search->reported = igi_resize_array (search->reported, count, sizeof (IgiRootMove));
  for (int i = 0; i < count; i++)
    search->reported[i] = root->candidates[i].result;
  igi_tree_report_nodes (root->tree);
  return (IgiSearchReport){ search->reported, count, effort->nodes,
                            igi_effort_elapsed_us (effort) };
}

static void
deepen (IgiSearch *search, Root *root, const IgiEffort *effort)
{
  const IgiSearchRequest *request = root->request;

  for (int depth = 1; root_search (root, depth); depth++)
    {
      if (request->on_depth != NULL)
        {
          IgiSearchReport report = make_report (search, root, effort);

          request->on_depth (&report, request->data);
        }
      if (root_is_settled (root, depth))
        break;
    }
}

/* A search that only the clock limits cannot be repeated anyway, so it builds on the last one. */
static void
prepare_memo (IgiSearch *search, const IgiSearchRequest *request)
{
  const IgiLimits *limits = &request->limits;
  bool clocked = limits->time_us > 0 && limits->nodes == 0 && limits->depth == 0;

  if (!clocked || !search->was_clocked)
    igi_memo_forget (search->memo);
  search->was_clocked = clocked;
}

IgiSearchReport
igi_search_run (IgiSearch *search, const IgiPosition *position, const IgiSearchRequest *request)
{
  IgiNode node = igi_node_from_position (position);
  IgiSearchReport report;
  IgiEffort effort;
  int n_assistants;
  Root *roots;

  assert (request->skill.eating_depth <= IGI_MAX_EATING_DEPTH);
  assert (request->extra_threads >= 0);

  igi_effort_init (&effort, request, position->rules, search->memo);
  prepare_memo (search, request);
  igi_children_sow (&search->children, &node);
  if (search->children.count == 0)
    return (IgiSearchReport){ 0 };

  roots = igi_resize_array (NULL, request->extra_threads + 1, sizeof *roots);
  root_init (&roots[0], &effort, &node, &search->children);
  n_assistants = start_assistants (&roots[1], &effort, &node, &search->children);
  deepen (search, &roots[0], &effort);

  effort.finished = true;
  for (int i = 1; i <= n_assistants; i++)
    {
      pthread_join (roots[i].thread, NULL);
      root_clear (&roots[i]);
    }
  report = make_report (search, &roots[0], &effort);
  root_clear (&roots[0]);
  free (roots);
  return report;
}
