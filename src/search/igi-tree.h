/* One thread's alpha-beta search below the root. Only igi-search.c uses it. */

#pragma once

#include "search/igi-memo.h"
#include "search/igi-network.h"
#include "search/igi-search.h"
#include "search/igi-sowing.h"

/* What the threads of one search have in common. */
typedef struct
{
  const IgiSearchRequest *request;
  const IgiNetwork *network; /* NULL if the player counts seeds */
  IgiMemo *memo;
  int64_t start_us;
  _Atomic uint64_t nodes; /* lags a little behind the threads' own counts */
  atomic_bool finished;
} IgiEffort;

typedef struct IgiTree IgiTree;

/* Starts the clock. */
void
igi_effort_init (IgiEffort *effort, const IgiSearchRequest *request, IgiRules rules, IgiMemo *memo);
int64_t igi_effort_elapsed_us (const IgiEffort *effort);

IgiTree *igi_tree_new (IgiEffort *effort);
void igi_tree_free (IgiTree *tree);

/* The score of a root move for the side that plays it, looking @depth plies ahead with the move
 * itself. At or outside the window it is a bound. Once the tree has stopped it means nothing. */
int igi_tree_score_move (IgiTree *tree, const IgiChild *child, int depth, int alpha, int beta);

/* The same with no look ahead, so it cannot be stopped. */
int igi_tree_glance_at_move (const IgiTree *tree, const IgiChild *child);

/* The move last scored and the best play after it, if its score fell inside the window. */
void igi_tree_get_line (const IgiTree *tree, const IgiMove *move, IgiLine *line);

/* Whether a limit or the stop flag has ended the search. */
bool igi_tree_has_stopped (const IgiTree *tree);

/* Adds the nodes that this thread has not yet reported to the effort's count. */
void igi_tree_report_nodes (IgiTree *tree);
