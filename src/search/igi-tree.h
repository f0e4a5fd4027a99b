/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One thread's alpha-beta search below the root. Only igi-search.c uses it. */

#pragma once

#include "search/igi-effort.h"
#include "search/igi-sowing.h"

typedef struct IgiTree IgiTree;

IgiTree *igi_tree_new (IgiEffort *effort);
void igi_tree_free (IgiTree *tree);

/* The score of a root move for the side that plays it, looking @depth plies ahead with the move
 * itself. At or outside the window it is a bound. Once the tree has stopped it means nothing. */
int igi_tree_score_move (IgiTree *tree, const IgiChild *child, int depth, int alpha, int beta);

/* A root move's score with no look ahead, so it cannot be stopped. */
int igi_tree_glance_at_move (const IgiTree *tree, const IgiChild *child);

/* The move last scored and the best play after it, if its score fell inside the window. */
void igi_tree_get_line (const IgiTree *tree, const IgiMove *move, IgiLine *line);

/* Whether a limit or the stop flag has ended the search. */
bool igi_tree_has_stopped (const IgiTree *tree);

/* Adds the nodes that this thread has not yet reported to the effort's count. */
void igi_tree_report_nodes (IgiTree *tree);
