/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-chances.h"

#include <math.h>

#include "search/igi-score.h"

/* From tools/fit-chances. Fit it again whenever the evaluation or the levels change. */
static const double FITTED_SCALE = 1650;

static const double LEAST_DOUBT = 0.01;

double
igi_chances_on_curve (int score, double scale)
{
  double chances = 1 / (1 + exp (-score / scale));

  if (igi_score_is_proven (score))
    return score > 0 ? 1 : 0;
  return CLAMP (chances, LEAST_DOUBT, 1 - LEAST_DOUBT);
}

double
igi_chances_from_score (int score)
{
  return igi_chances_on_curve (score, FITTED_SCALE);
}
