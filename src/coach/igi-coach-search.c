/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-coach-search.h"

#include <math.h>

enum
{
  CAPTURE_DEPTH = 2,
  QUICK_TABLE_MIB = 1,
  QUICK_NODES = 8000,
  LONGEST_SHORT_WIN = 3,

  /* The time limit matters only with endless relays, which make a node a hundred times slower. */
  SPARE_US = 3 * G_USEC_PER_SEC,
  US_PER_NODE = 2,
  US_PER_READING = 50,
};

/* For each row of igi_variants. */
static const struct
{
  double chances; /* from tools/fit-chances; fit again when the evaluation or the levels change */
  double grades;
} scales[] = {
  { 2370, 1650 },
  /* A lead says next to nothing of who wins Tsoro, but a review must still notice lost seeds. */
  { 10000, 1650 },
  { 450, 450 },
};
G_STATIC_ASSERT (G_N_ELEMENTS (scales) == IGI_N_VARIANTS);

static const double LEAST_DOUBT = 0.01;

IgiSearch *
igi_coach_search_new (void)
{
  return igi_search_new_or_abort (IGI_TASK_TABLE_MIB);
}

IgiSearchRequest
igi_coach_search_request (guint64 nodes, const atomic_bool *stop)
{
  return (IgiSearchRequest){
    .limits = { .nodes = nodes, .time_us = SPARE_US + (gint64) nodes * US_PER_NODE },
    .skill = { .trained = true, .eating_depth = CAPTURE_DEPTH },
    .stop = stop,
  };
}

typedef struct
{
  GArray *moves;
  int64_t readings; /* of the clock */
} Ranking;

static void
keep_moves (const IgiSearchReport *report, void *data)
{
  Ranking *ranking = data;

  g_array_set_size (ranking->moves, 0);
  g_array_append_vals (ranking->moves, report->moves, report->n_moves);
}

/* The search reads its clock after every so many laps. Counting the readings turns the time limit
 * into a limit on work, which is the same on a slow or busy machine. */
static int64_t
count_reading (void *data)
{
  return US_PER_READING * ((Ranking *) data)->readings++;
}

GArray *
igi_rank_moves (IgiSearch *search, const IgiPosition *position, IgiSearchRequest request)
{
  Ranking ranking = { .moves = g_array_new (FALSE, FALSE, sizeof (IgiRootMove)) };
  IgiSearchReport report;

  request.every_move = true;
  request.on_depth = keep_moves;
  request.clock = count_reading;
  request.data = &ranking;
  report = igi_search_run (search, position, &request);
  if (ranking.moves->len == 0)
    keep_moves (&report, &ranking);
  return ranking.moves;
}

int
igi_count_moves_to_end (int score)
{
  int moves = (igi_score_plies_to_end (score) + 1) / 2;

  if (!igi_score_is_proven (score))
    return 0;
  return score > 0 ? moves : -moves;
}

gboolean
igi_is_short_win (int moves)
{
  return moves > 0 && moves <= LONGEST_SHORT_WIN;
}

double
igi_chances_on_curve (int score, double scale)
{
  double chances = 1 / (1 + exp (-score / scale));

  if (igi_score_is_proven (score))
    return score > 0 ? 1 : 0;
  return CLAMP (chances, LEAST_DOUBT, 1 - LEAST_DOUBT);
}

double
igi_chances_from_score (IgiRules rules, int score)
{
  return igi_chances_on_curve (score, scales[igi_rules_get_variant (rules) - igi_variants].chances);
}

double
igi_measure_loss (IgiRules rules, int best_score, int score)
{
  double scale = scales[igi_rules_get_variant (rules) - igi_variants].grades;

  return igi_chances_on_curve (best_score, scale) - igi_chances_on_curve (score, scale);
}

IgiMove
igi_find_quick_move (const IgiPosition *position)
{
  const IgiSearchRequest request = { .limits.nodes = QUICK_NODES,
                                     .skill.eating_depth = CAPTURE_DEPTH };
  g_autoptr (IgiSearch) search = igi_search_new_or_abort (QUICK_TABLE_MIB);

  g_return_val_if_fail (igi_position_result (position) == IGI_RESULT_NONE, (IgiMove){ 0 });

  return igi_search_run (search, position, &request).moves[0].line.moves[0];
}
