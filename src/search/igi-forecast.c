/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-forecast.h"

#include "search/igi-score.h"

static const IgiForecast standard = { {
#include "standard-forecast.inc"
} };

static const IgiForecast traditional = { {
#include "traditional-forecast.inc"
} };

const IgiForecast *
igi_forecast_for_rules (IgiRules rules)
{
  if (igi_network_for_rules (rules) == NULL)
    return NULL;
  return rules & IGI_RULES_REVERSE ? &traditional : &standard;
}

/* To within 6%, by writing the bits into a float's exponent. */
static float
power_of_two (float bits)
{
  union
  {
    int32_t word;
    float number;
  } power = { (int32_t) ((bits + 127) * (1 << 23)) };

  return power.number;
}

static float
guess_bits (const IgiForecast *forecast, const IgiNode *node, bool mover_wins)
{
  float winner, loser;

  if (forecast != NULL)
    return IGI_FORECAST_EVEN_BITS -
           (float) igi_network_evaluate (&forecast->networks[mover_wins], node) *
               ((float) IGI_FORECAST_BITS_PER_ODDS / IGI_SCORE_LOG_ODDS);

  /* The loser's share of the seeds */
  winner = (float) igi_ring_sum (mover_wins ? node->mover : node->waiter);
  loser = (float) igi_ring_sum (mover_wins ? node->waiter : node->mover);
  return IGI_FORECAST_MOST_BITS * loser / (winner + loser);
}

float
igi_forecast_size (const IgiForecast *forecast, const IgiNode *node, bool mover_wins)
{
  float bits = guess_bits (forecast, node, mover_wins);

  bits = bits > 0 ? bits : 0;
  return power_of_two (bits < IGI_FORECAST_MOST_BITS ? bits : IGI_FORECAST_MOST_BITS);
}
