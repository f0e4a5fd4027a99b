/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-defence.h"

enum
{
  FIRST_DEPTH = 2,
  LEAST_DEPTH = 4, /* a shallower look knows too little to overrule the search */
};

/* What a score is worth to the defender, 0 to 1. A loss is worth more the further off it is. */
static double
measure_hope (int score)
{
  if (igi_score_is_proven (score))
    return score > 0 ? 1 : 0.004 * igi_score_plies_to_end (score);
  return 0.5 + 0.5 * score / (abs (score) + IGI_SCORE_LOG_ODDS);
}

/* How readily a move comes to a person's mind: a capture draws the eye, and relays hide it. */
static double
measure_appeal (const IgiChild *move)
{
  return (4.0 + move->captured) / (3.0 + move->laps);
}

/* How often a person works out the best reply, which leaves the defender with @score. A win at
 * once is all but certain, so that it is allowed only when every move allows one. */
static double
measure_insight (int score)
{
  int plies = igi_score_plies_to_end (score);

  return plies <= 2 ? 0.999 : plies <= 4 ? 0.8 : plies <= 6 ? 0.65 : 0.5;
}

/* The hope that @move leaves against a person, who finds the best reply or else plays what appeals.
 * @result gets its score against the best. */
static double
try_move (IgiTree *tree, const IgiChild *move, int depth, IgiChildren *replies, IgiRootMove *result)
{
  double hope = 0, appeal = 0, insight;

  *result = (IgiRootMove){ { 1, { move->move } }, igi_tree_estimate_move (tree, move), depth };
  igi_children_sow (replies, &move->node);
  if (replies->count == 0)
    return measure_hope (result->score);

  result->score = IGI_SCORE_INFINITE;
  for (int i = 0; i < replies->count && !igi_tree_has_stopped (tree); i++)
    {
      const IgiChild *reply = &replies->items[i];
      int score =
          -igi_tree_score_move (tree, reply, depth - 1, -IGI_SCORE_INFINITE, IGI_SCORE_INFINITE);

      /* The tree has counted its plies from the reply. */
      if (igi_score_is_proven (score))
        score += score > 0 ? -1 : 1;
      if (score < result->score)
        *result = (IgiRootMove){ { 2, { move->move, reply->move } }, score, depth };
      hope += measure_appeal (reply) * measure_hope (score);
      appeal += measure_appeal (reply);
    }
  if (igi_tree_has_stopped (tree))
    return 0;
  insight = measure_insight (result->score);
  return insight * measure_hope (result->score) + (1 - insight) * hope / appeal;
}

void
igi_defence_choose (IgiTree *tree, const IgiChildren *moves, int last_depth, IgiRootMove *chosen)
{
  IgiChildren replies = { 0 };

  for (int depth = FIRST_DEPTH; depth <= last_depth && !igi_tree_has_stopped (tree); depth++)
    {
      IgiRootMove best = *chosen;
      double most_hope = -1;

      for (int i = 0; i < moves->count && !igi_tree_has_stopped (tree); i++)
        {
          IgiRootMove result;
          double hope = try_move (tree, &moves->items[i], depth, &replies, &result);

          if (hope > most_hope)
            {
              most_hope = hope;
              best = result;
            }
        }
      if (!igi_tree_has_stopped (tree) && (depth >= LEAST_DEPTH || depth == last_depth))
        *chosen = best;
    }
  igi_children_clear (&replies);
}
