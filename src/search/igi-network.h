/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The trained evaluation of Igisoro: a network of one hidden layer, in integers. */

#pragma once

#include "search/igi-features.h"

enum
{
  IGI_HIDDEN_UNITS = 16,
  IGI_SEEDS_PER_STAGE = 8, /* the output weights depend on how many seeds the mover holds */
  IGI_N_STAGES = 64 / IGI_SEEDS_PER_STAGE + 1,

  /* What stands for 1.0 */
  IGI_INPUT_ONE = 96,
  IGI_OUTPUT_ONE = 512,
};

typedef struct
{
  _Alignas(64) int16_t input[2][IGI_ROWS_PER_SIDE][IGI_HIDDEN_UNITS]; /* the mover's first */
  int16_t output[IGI_N_STAGES][IGI_HIDDEN_UNITS];
} IgiNetwork;

/* The shipped network for @rules, or NULL for Tsoro and Fuva, which have none. */
const IgiNetwork *igi_network_for_rules (IgiRules rules);

/* The mover's log odds of winning, times IGI_SCORE_LOG_ODDS, within IGI_SCORE_MAX_ESTIMATE. It does
 * not notice the end of the game. */
int igi_network_evaluate (const IgiNetwork *network, const IgiNode *node);
