/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the trained player guesses instead of searching. Every number was tuned by games. */

#pragma once

#include "search/igi-score.h"

enum
{
  IGI_EATING_HOPE = 700, /* the most that eating past the full depth is expected to gain */
  IGI_ROOT_WINDOW = 150, /* how far the best score is expected to move from one depth to the next */
};

/* The most that a search of @depth plies is expected to add to a score at a glance. */
static inline int
igi_hope (int depth)
{
  return 100 + 300 * depth;
}

/* How far a searched score is expected to move when the search goes @plies deeper. */
static inline int
igi_drift (int plies)
{
  return 150 + 250 * plies;
}

/* The score of a move that is too hopeless to search. */
static inline int
igi_guess_unsearched (int promise, int depth)
{
  return promise + 3 * igi_hope (depth) / 10;
}

/* A score far above @beta was hardly questioned, so it is believed only in part. */
static inline int
igi_temper (int score, int beta)
{
  return igi_score_is_proven (score) ? score : score - (score - beta) / 5;
}

/* Plies to take off a move that comes late, and whose promise is @shortfall below what is needed.
 */
static inline int
igi_reduction (int depth, int n_tried, int shortfall, bool scouting)
{
  int hundredths = 35 * (n_tried < 4 ? n_tried : 4) + 2 * depth - (scouting ? 0 : 50);
  int plies;

  if (shortfall > 0)
    hundredths += shortfall / 4;
  plies = hundredths / 100;
  return plies < depth ? plies : depth - 1;
}
