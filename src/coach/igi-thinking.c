/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-thinking.h"

enum
{
  TABLE_MIB = 8,
  EATING_DEPTH = 2,

  /* Endless relays make a node a hundred times dearer. Otherwise the nodes run out long before. */
  SPARE_US = 3 * G_USEC_PER_SEC,
  US_PER_NODE = 2,
};

IgiSearch *
igi_thinking_new_search (void)
{
  IgiSearch *search = igi_search_new (TABLE_MIB);

  if (search == NULL)
    g_error ("No memory for the coach's search");
  return search;
}

IgiSearchRequest
igi_thinking_request (guint64 nodes, const atomic_bool *stop)
{
  return (IgiSearchRequest){
    .limits = { .nodes = nodes, .time_us = SPARE_US + (gint64) nodes * US_PER_NODE },
    .skill = { .trained = true, .eating_depth = EATING_DEPTH },
    .stop = stop,
  };
}

static void
keep_moves (const IgiSearchReport *report, void *moves)
{
  g_array_set_size (moves, 0);
  g_array_append_vals (moves, report->moves, report->n_moves);
}

GArray *
igi_thinking_rank_moves (IgiSearch *search, const IgiPosition *position, IgiSearchRequest request)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (IgiRootMove));
  IgiSearchReport report;

  request.every_move = true;
  request.on_depth = keep_moves;
  request.data = moves;
  report = igi_search_run (search, position, &request);
  if (moves->len == 0)
    keep_moves (&report, moves);
  return moves;
}

int
igi_thinking_moves_to_end (int score)
{
  int moves = (igi_score_plies_to_end (score) + 1) / 2;

  if (!igi_score_is_proven (score))
    return 0;
  return score > 0 ? moves : -moves;
}
