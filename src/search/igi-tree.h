/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One thread's alpha-beta search below the root. */

#pragma once

#include "search/igi-network.h"
#include "search/igi-search-request.h"
#include "search/igi-sowing.h"
#include "search/igi-transposition-table.h"

enum
{
  IGI_N_CLAIMS = 1024,
};

/* What the threads of one search share. */
typedef struct
{
  const IgiSearchRequest *request;
  const IgiNetwork *network; /* NULL if the player counts seeds */
  IgiTranspositionTable *table;
  int64_t start_us;
  _Atomic uint64_t nodes;                /* lags a little behind the threads' own counts */
  atomic_bool finished;                  /* set by the first thread, to stop the others */
  _Atomic uint64_t claims[IGI_N_CLAIMS]; /* hashes of the nodes that threads are searching */
} IgiSharedState;

/* Starts the clock. */
void igi_shared_state_init (IgiSharedState *shared,
                            const IgiSearchRequest *request,
                            IgiRules rules,
                            IgiTranspositionTable *table);
int64_t igi_shared_state_elapsed_us (const IgiSharedState *shared);

typedef struct IgiTree IgiTree;

IgiTree *igi_tree_new (IgiSharedState *shared);
void igi_tree_free (IgiTree *tree);

/* The score of a root move for the side that plays it, looking @depth plies ahead with the move
 * itself. At or outside the window it is a bound. Once the tree has stopped it means nothing. */
int igi_tree_score_move (IgiTree *tree, const IgiChild *child, int depth, int alpha, int beta);

/* A root move's score with no look ahead. It is valid even after a stop. */
int igi_tree_estimate_move (const IgiTree *tree, const IgiChild *child);

/* The move last scored and the best play after it, if its score fell inside the window. */
void igi_tree_get_line (const IgiTree *tree, const IgiMove *move, IgiLine *line);

/* Whether a limit or the stop flag has ended the search. */
bool igi_tree_has_stopped (const IgiTree *tree);

/* Adds the nodes that this thread has not yet reported to the shared count. */
void igi_tree_report_nodes (IgiTree *tree);

/* Whether another thread is scoring the move that leads to @after, so that it is better left for
 * last. */
bool igi_tree_is_claimed (const IgiTree *tree, const IgiNode *after, int depth);
