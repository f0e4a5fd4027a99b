/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the coach searches, and what its scores mean. A search uses no randomness and is limited by
 * nodes, so the coach says the same on every machine. On a very slow one, a hint or an analysis
 * may run out of time first. */

#pragma once

#include "game/igi-search-task.h"

enum
{
  IGI_HINT_NODES = 300000,
  IGI_REVIEW_NODES = 200000,
  IGI_ANALYSIS_NODES = 6000000,
};

IgiSearch *igi_coach_search_new (void);

/* @stop may be NULL. */
IgiSearchRequest igi_coach_search_request (guint64 nodes, const atomic_bool *stop);

/* Every IgiRootMove, the best first, all from the same depth so that their scores compare. The
 * time limit of @request is counted in work done, not read from a clock. */
GArray *igi_rank_moves (IgiSearch *search, const IgiPosition *position, IgiSearchRequest request);

/* The winner's own moves in a proven win (above 0) or loss (below); otherwise 0. */
int igi_count_moves_to_end (int score);

/* Whether a win in so many moves is short enough for a person to follow. */
gboolean igi_is_short_win (int moves);

/* Winning chances, 0 to 1 with a draw as a half. Only a proven score reaches either end. */
double igi_chances_from_score (IgiRules rules, int score);

/* The same with another @scale: the score at which the odds are e to 1. See docs/coach.md. */
double igi_chances_on_curve (int score, double scale);

/* How much worse @score is than @best_score, 0 to 1, for grading a move. */
double igi_measure_loss (IgiRules rules, int best_score, int score);

/* A good move in a game that is not over, from a search of a few milliseconds. */
IgiMove igi_find_quick_move (const IgiPosition *position);
