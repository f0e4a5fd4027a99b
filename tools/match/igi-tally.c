/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-tally.h"

#include <glib.h>
#include <math.h>

#define TAIL 0.025
#define DEVIATIONS_TO_TAIL 1.959964

void
igi_tally_add_pair (IgiTally *tally, IgiPoints first_game, IgiPoints second_game)
{
  tally->games[first_game]++;
  tally->games[second_game]++;
  tally->pairs[first_game + second_game]++;
  tally->n_pairs++;
  tally->n_split += first_game != second_game && first_game + second_game == IGI_POINTS_WIN;
}

/* Equal pairs have no variance, yet prove no certainty: allow for the largest share of other
 * results that so many pairs could have missed. */
static IgiEstimate
estimate_from_equal_pairs (double score, int n_pairs)
{
  double unseen = 1 - pow (TAIL, 1.0 / n_pairs);

  return (IgiEstimate){ score, score - unseen * score, score + unseen * (1 - score) };
}

IgiEstimate
igi_tally_estimate (const IgiTally *tally)
{
  int n = tally->n_pairs;
  double score = 0, squares = 0, margin;

  g_return_val_if_fail (n > 0, (IgiEstimate){ 0 });

  for (int points = 0; points <= IGI_PAIR_POINTS; points++)
    score += (double) tally->pairs[points] * points / IGI_PAIR_POINTS / n;

  for (int points = 0; points <= IGI_PAIR_POINTS; points++)
    {
      if (tally->pairs[points] == n)
        return estimate_from_equal_pairs (score, n);
      squares += tally->pairs[points] * pow ((double) points / IGI_PAIR_POINTS - score, 2);
    }

  margin = DEVIATIONS_TO_TAIL * sqrt (squares / (n - 1) / n);
  return (IgiEstimate){ score, MAX (score - margin, 0), MIN (score + margin, 1) };
}
