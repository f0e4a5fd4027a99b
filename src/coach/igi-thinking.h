/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the coach searches: without doubt, and for a number of nodes, so that it says the same on
 * every machine. */

#pragma once

#include <glib.h>

#include "search/igi-search.h"

G_BEGIN_DECLS

enum
{
  IGI_HINT_NODES = 300000,
  IGI_REVIEW_NODES = 200000,
  IGI_ANALYSIS_NODES = 6000000,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiSearch, igi_search_free)

IgiSearch *igi_thinking_new_search (void);

/* @stop may be NULL. */
IgiSearchRequest igi_thinking_request (guint64 nodes, const atomic_bool *stop);

/* Every IgiRootMove, the best first, all from the same depth so that their scores compare. */
GArray *
igi_thinking_rank_moves (IgiSearch *search, const IgiPosition *position, IgiSearchRequest request);

/* The winner's own moves in a proven win (above 0) or loss (below); otherwise 0. */
int igi_thinking_moves_to_end (int score);

G_END_DECLS
