/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The results of a match, counted in pairs: two games from one opening with the sides swapped.
 * The games of a pair are far from independent, so the interval is computed over pairs. */

#pragma once

/* A game's result for the first player, in half points. */
typedef enum
{
  IGI_POINTS_LOSS,
  IGI_POINTS_DRAW,
  IGI_POINTS_WIN,
} IgiPoints;

enum
{
  IGI_PAIR_POINTS = 2 * IGI_POINTS_WIN,
};

/* Starts zeroed. */
typedef struct
{
  int games[IGI_POINTS_WIN + 1];  /* indexed by IgiPoints */
  int pairs[IGI_PAIR_POINTS + 1]; /* indexed by the half points of both games */
  int n_pairs;
  int n_split; /* pairs of one win each: the opening decided them, not the players */
} IgiTally;

/* Shares of the points, from 0 to 1. */
typedef struct
{
  double score;
  double low;
  double high;
} IgiEstimate;

void igi_tally_add_pair (IgiTally *tally, IgiPoints first_game, IgiPoints second_game);

/* The first player's score and its 95% confidence interval. The tally must hold a pair. */
IgiEstimate igi_tally_estimate (const IgiTally *tally);
