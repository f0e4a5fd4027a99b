/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guesses how many positions it takes to prove a win. The prover steers by it, and is right
 * whatever it says. */

#pragma once

#include "search/igi-network.h"

/* A network's score stands for a size: even odds for 2^IGI_FORECAST_EVEN_BITS positions, and each
 * unit of log odds for IGI_FORECAST_BITS_PER_ODDS fewer bits. */
enum
{
  IGI_FORECAST_EVEN_BITS = 8,
  IGI_FORECAST_BITS_PER_ODDS = 6,
  IGI_FORECAST_MOST_BITS = 40,
};

typedef struct
{
  IgiNetwork networks[2]; /* for the loser to move, and for the winner */
} IgiForecast;

/* NULL for Tsoro and Fuva, whose forecasts count seeds. */
const IgiForecast *igi_forecast_for_rules (IgiRules rules);

/* From 1 to 2^IGI_FORECAST_MOST_BITS. It does not notice the end of the game. */
float igi_forecast_size (const IgiForecast *forecast, const IgiNode *node, bool mover_wins);
