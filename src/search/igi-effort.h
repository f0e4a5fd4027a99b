/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the threads of one search have in common. */

#pragma once

#include "search/igi-memo.h"
#include "search/igi-network.h"
#include "search/igi-search.h"

enum
{
  IGI_N_CLAIMS = 1024,
  IGI_LEAST_SHARED_DEPTH = 4,
};

typedef struct
{
  const IgiSearchRequest *request;
  const IgiNetwork *network; /* NULL if the player counts seeds */
  IgiMemo *memo;
  int64_t start_us;
  _Atomic uint64_t nodes; /* lags a little behind the threads' own counts */
  atomic_bool finished;
  _Atomic uint64_t claims[IGI_N_CLAIMS]; /* hashes of the nodes that threads are inside */
} IgiEffort;

/* Starts the clock. */
void
igi_effort_init (IgiEffort *effort, const IgiSearchRequest *request, IgiRules rules, IgiMemo *memo);
int64_t igi_effort_elapsed_us (const IgiEffort *effort);

/* Whether the time, the stop flag or the first thread has ended the search. */
bool igi_effort_is_over (const IgiEffort *effort);

/* A thread claims a move while it scores it, @depth plies deep, so that others try another first.
 * Claims are only advice: one that is lost or stale costs some work done twice. */
static inline bool
igi_effort_uses_claims (const IgiEffort *effort, int depth)
{
  return depth >= IGI_LEAST_SHARED_DEPTH && effort->request->extra_threads > 0;
}

static inline void
igi_effort_set_claim (IgiEffort *effort, const IgiNode *after, int depth, bool claimed)
{
  uint64_t hash;

  if (!igi_effort_uses_claims (effort, depth))
    return;
  hash = igi_node_hash (after);
  atomic_store_explicit (&effort->claims[hash % IGI_N_CLAIMS], claimed ? hash : 0,
                         memory_order_relaxed);
}

static inline bool
igi_effort_is_claimed (const IgiEffort *effort, const IgiNode *after, int depth)
{
  uint64_t hash;

  if (!igi_effort_uses_claims (effort, depth))
    return false;
  hash = igi_node_hash (after);
  return atomic_load_explicit (&effort->claims[hash % IGI_N_CLAIMS], memory_order_relaxed) == hash;
}
