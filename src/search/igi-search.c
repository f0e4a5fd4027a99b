/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-search.h"

#include <assert.h>
#include <pthread.h>

#include "search/igi-defence.h"
#include "search/igi-memory.h"
#include "search/igi-proved-play.h"
#include "search/igi-tree.h"

enum
{
  MOST_DOUBTED_RELAYS = 8, /* further relays add no doubt */
  LOST_DEPTH = 6,          /* of the plain search in a position that is proved lost */
  MOST_TRAP_DEPTH = 10,
  ASPIRATION_WINDOW = 150, /* the expected change of the best score from one depth to the next */
};

typedef struct
{
  const IgiChild *child;
  IgiRootMove result;
  uint64_t noise; /* from the seed, to break ties */
  int error;      /* how far the player misjudges the move */
  bool followed;  /* short enough for the player to see its result */
  bool deferred;  /* until the end of this depth, because another thread was at it */
  int perceived;  /* the score as the player sees it */
} Candidate;

/* One thread's view of the root. Threads help one another through the table, and keep out of one
 * another's way through their claims. */
typedef struct
{
  const IgiSearchRequest *request;
  const IgiSharedState *shared;
  IgiTree *tree;
  Candidate *candidates;
  int n_candidates;
  int last_depth;
  IgiRootMove proved; /* unless its line is empty, it is played whatever the search finds */
  pthread_t thread;
} Root;

struct IgiSearch
{
  IgiTranspositionTable *table;
  IgiChildren children;
  IgiRootMove *reported;
  bool was_clocked; /* only time limited the last search */
};

IgiSearch *
igi_search_new (size_t table_mib)
{
  IgiTranspositionTable *table = igi_transposition_table_new (table_mib);
  IgiSearch *search;

  if (table == NULL)
    return NULL;
  search = igi_resize_array (NULL, 1, sizeof *search);
  *search = (IgiSearch){ .table = table };
  return search;
}

void
igi_search_free (IgiSearch *search)
{
  igi_transposition_table_free (search->table);
  igi_children_clear (&search->children);
  free (search->reported);
  free (search);
}

/* The error that the player's doubt adds to a move. A pit's moves all get the same @noise, or the
 * pit with the most choices would nearly always get the largest error. */
static int
misjudge (const IgiSkill *skill, const IgiChild *child, uint64_t noise)
{
  int relays = child->laps <= MOST_DOUBTED_RELAYS ? child->laps - 1 : MOST_DOUBTED_RELAYS;
  int doubt = skill->doubt + relays * skill->doubt_per_relay;

  return (int) ((noise >> 32) * (2 * doubt + 1) >> 32) - doubt;
}

static int
perceive (const Candidate *candidate, int score)
{
  return igi_score_is_proven (score) ? score : score + candidate->error;
}

/* The score that @candidate must exceed to seem better than @perceived. */
static int
score_to_beat (const Candidate *candidate, int perceived)
{
  return igi_score_is_proven (perceived) ? perceived : perceived - candidate->error;
}

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->perceived != second->perceived)
    return second->perceived - first->perceived;
  if (first->child->move.n_choices != second->child->move.n_choices)
    return first->child->move.n_choices - second->child->move.n_choices;
  return (first->noise > second->noise) - (first->noise < second->noise);
}

static void
root_sort (Root *root)
{
  qsort (root->candidates, root->n_candidates, sizeof (Candidate), compare_candidates);
}

/* In Tsoro, weak players sometimes overlook the reply: two who never do can only draw. */
static int
choose_last_depth (const IgiSearchRequest *request, const IgiNode *node, uint64_t noise)
{
  if (igi_rules_is_tsoro (node->rules) && (int) (noise % 100) < request->skill.tsoro_oversights)
    return 1;
  return request->limits.depth > 0 ? request->limits.depth : IGI_MAX_DEPTH;
}

static void
root_init (Root *root, IgiSharedState *shared, const IgiNode *node, const IgiChildren *children)
{
  const IgiSearchRequest *request = shared->request;
  const IgiSkill *skill = &request->skill;
  uint64_t noise = igi_node_hash (node) ^ igi_scramble (request->seed);

  *root = (Root){
    .request = request,
    .shared = shared,
    .tree = igi_tree_new (shared),
    .candidates = igi_resize_array (NULL, children->count, sizeof (Candidate)),
    .n_candidates = children->count,
    .last_depth = choose_last_depth (request, node, noise),
  };

  for (int i = 0; i < children->count; i++)
    {
      const IgiChild *child = &children->items[i];
      Candidate *candidate = &root->candidates[i];
      int score = igi_tree_estimate_move (root->tree, child);

      *candidate = (Candidate){
        .child = child,
        .result = { .line = { 1, { child->move } }, .score = score },
        .noise = igi_scramble (noise + i),
        .followed = skill->laps_followed == 0 || child->laps <= skill->laps_followed,
      };
      candidate->error = misjudge (skill, child, igi_scramble (noise - 1 - child->move.pit));
      candidate->perceived =
          perceive (candidate, candidate->followed ? score : igi_node_evaluate (node));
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
  bool steady = root->shared->network != NULL && depth > 3;

  for (int width = ASPIRATION_WINDOW;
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

  if (rival != NULL && !candidate->followed && candidate->perceived <= rival->perceived)
    return false;

  if (rival != NULL && candidate->followed)
    {
      int alpha = score_to_beat (candidate, rival->perceived);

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
    candidate->perceived = perceive (candidate, score);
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

      candidate->deferred =
          i > 0 && igi_tree_is_claimed (root->tree, &candidate->child->node, depth);
      if (!candidate->deferred)
        root_consider (root, i, depth);
    }
  for (int i = 1; i < root->n_candidates && !igi_tree_has_stopped (root->tree); i++)
    if (root->candidates[i].deferred)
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
    if (igi_score_plies_to_end (root->candidates[i].perceived) > depth)
      return false;
  return true;
}

static void *
run_helper (void *data)
{
  Root *root = data;
  int depth = 1;

  while (root_search (root, depth) && !root_is_settled (root, depth))
    depth++;
  return NULL;
}

/* Returns how many started. The search goes on without those that could not. */
static int
start_helpers (Root *roots,
               IgiSharedState *shared,
               const IgiNode *node,
               const IgiChildren *children)
{
  int started = 0;

  for (; started < shared->request->extra_threads; started++)
    {
      Root *root = &roots[started];

      root_init (root, shared, node, children);
      if (pthread_create (&root->thread, NULL, run_helper, root) != 0)
        {
          root_clear (root);
          break;
        }
    }
  return started;
}

static IgiSearchReport
make_report (IgiSearch *search, const Root *root, const IgiSharedState *shared)
{
  int count = root_count_reported (root);

  search->reported = igi_resize_array (search->reported, count, sizeof (IgiRootMove));
  for (int i = 0; i < count; i++)
    search->reported[i] = root->candidates[i].result;
  if (root->proved.line.length > 0)
    {
      search->reported[0].line = root->proved.line;
      search->reported[0].score = root->proved.score;
    }
  igi_tree_report_nodes (root->tree);
  return (IgiSearchReport){ search->reported, count, shared->nodes,
                            igi_shared_state_elapsed_us (shared) };
}

static void
deepen (IgiSearch *search, Root *root, const IgiSharedState *shared)
{
  const IgiSearchRequest *request = root->request;

  for (int depth = 1; root_search (root, depth); depth++)
    {
      if (request->on_depth != NULL)
        {
          IgiSearchReport report = make_report (search, root, shared);

          request->on_depth (&report, request->data);
        }
      if (root_is_settled (root, depth))
        break;
    }
}

/* A search that only the clock limits cannot be repeated anyway, so it builds on the last one. */
static void
prepare_table (IgiSearch *search, const IgiSearchRequest *request)
{
  const IgiLimits *limits = &request->limits;
  bool clocked = limits->time_us > 0 && limits->nodes == 0 && limits->depth == 0;

  if (!clocked || !search->was_clocked)
    igi_transposition_table_clear (search->table);
  search->was_clocked = clocked;
}

static void
root_follow_proof (Root *root, const IgiPosition *position, const IgiProofVerdict *win)
{
  IgiProofVerdict chosen = igi_choose_proved_win (position, win, root->request->seed);

  root->proved = igi_proved_root_move (position, &chosen);
  if (!root->request->spends_budget)
    root->last_depth = 1;
}

/* Spends the rest of the budget on a trap, if a proof or the search calls the position lost. */
static void
root_set_trap (Root *root, const IgiChildren *children, const IgiProofVerdict *verdict)
{
  IgiRootMove *chosen = &root->candidates[0].result;
  int limit = root->request->limits.depth;
  int plies = igi_score_plies_to_end (chosen->score);
  int depth = limit > 0 && limit < MOST_TRAP_DEPTH ? limit : MOST_TRAP_DEPTH;
  int searched_depth = chosen->depth;

  if (chosen->score > 0 || !igi_score_is_proven (chosen->score))
    {
      if (verdict->outcome != IGI_PROVED_LOSS)
        return;
      plies = verdict->plies < IGI_MAX_PLIES ? verdict->plies : IGI_MAX_PLIES;
    }

  /* A reply that only puts the win off must be told from one that lets it go. */
  if (children->count > 1)
    igi_defence_choose (root->tree, children, plies + 2 < depth ? plies + 2 : depth, chosen);
  if (chosen->score > plies - IGI_SCORE_WIN)
    chosen->score = plies - IGI_SCORE_WIN;
  chosen->depth = searched_depth;
}

IgiSearchReport
igi_search_run (IgiSearch *search, const IgiPosition *position, const IgiSearchRequest *request)
{
  IgiNode node = igi_node_from_position (position);
  bool sets_traps = request->sets_traps && !request->every_move;
  IgiProofVerdict verdict = { 0 };
  IgiSearchReport report;
  IgiSharedState shared;
  int n_helpers;
  Root *roots;

  assert (request->skill.eating_depth <= IGI_MAX_EATING_DEPTH);
  assert (request->extra_threads >= 0);

  igi_shared_state_init (&shared, request, position->rules, search->table);
  prepare_table (search, request);
  igi_children_sow (&search->children, &node);
  if (search->children.count == 0)
    return (IgiSearchReport){ 0 };

  if (request->follows_proofs && !request->every_move)
    verdict = igi_proofs_judge (position);

  roots = igi_resize_array (NULL, request->extra_threads + 1, sizeof *roots);
  root_init (&roots[0], &shared, &node, &search->children);
  if (verdict.outcome == IGI_PROVED_WIN)
    root_follow_proof (&roots[0], position, &verdict);
  else if (sets_traps && verdict.outcome == IGI_PROVED_LOSS && request->limits.depth == 0)
    roots[0].last_depth = LOST_DEPTH;
  n_helpers = start_helpers (&roots[1], &shared, &node, &search->children);
  deepen (search, &roots[0], &shared);
  if (sets_traps && verdict.outcome != IGI_PROVED_WIN)
    root_set_trap (&roots[0], &search->children, &verdict);

  shared.finished = true;
  for (int i = 1; i <= n_helpers; i++)
    {
      pthread_join (roots[i].thread, NULL);
      root_clear (&roots[i]);
    }
  report = make_report (search, &roots[0], &shared);
  root_clear (&roots[0]);
  free (roots);
  return report;
}
