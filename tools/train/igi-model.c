/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-model.h"

#include <math.h>

enum
{
  ACTIVE_PER_SIDE = IGI_RING_SIZE + IGI_N_TOTALS,
  N_ACTIVE = 2 * ACTIVE_PER_SIDE,
};

/* No sum of active rows, and no output, can then overflow the network's integers. */
#define LARGEST_INPUT ((float) G_MAXINT16 / N_ACTIVE)
#define LARGEST_OUTPUT ((float) G_MAXINT32 / G_MAXINT16 / IGI_HIDDEN_UNITS - 1)

/* Every example moves the output weights, and few move any one row. */
#define OUTPUT_PACE 0.1f

struct IgiModel
{
  float input[2][IGI_ROWS_PER_SIDE][IGI_HIDDEN_UNITS];
  float output[IGI_N_STAGES][IGI_HIDDEN_UNITS];
};

IgiModel *
igi_model_new (GRand *rand)
{
  IgiModel *model = g_new (IgiModel, 1);

  for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
    {
      for (int side = 0; side < 2; side++)
        for (int row = 0; row < IGI_ROWS_PER_SIDE; row++)
          model->input[side][row][unit] = (float) g_rand_double_range (rand, -0.04, 0.05);
      for (int stage = 0; stage < IGI_N_STAGES; stage++)
        model->output[stage][unit] = unit % 2 == 0 ? 0.3f : -0.3f;
    }
  return model;
}

static void
list_rows (float (*rows)[IGI_HIDDEN_UNITS], const IgiFeatures *features, float **active)
{
  for (int place = 0; place < IGI_RING_SIZE; place++)
    *active++ = rows[place * IGI_ROWS_PER_PIT + features->pits[place]];
  for (int i = 0; i < IGI_N_TOTALS; i++)
    *active++ = rows[features->totals[i]];
}

static inline void
add_units (float *restrict sum, const float *restrict addend)
{
#pragma GCC unroll 8
  for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
    sum[unit] += addend[unit];
}

float
igi_model_learn (IgiModel *model, const IgiExample *example, float rate)
{
  const IgiNode *node = &example->node;
  float hidden[IGI_HIDDEN_UNITS] = { 0 };
  float step[IGI_HIDDEN_UNITS];
  IgiFeatures mover, waiter;
  float *active[N_ACTIVE];
  float log_odds = 0;
  float *output;
  float error;

  igi_features_find (&mover, node->mover, node->waiter, node->rules);
  igi_features_find (&waiter, node->waiter, node->mover, node->rules);
  list_rows (model->input[0], &mover, active);
  list_rows (model->input[1], &waiter, active + ACTIVE_PER_SIDE);
  output = model->output[mover.seeds / IGI_SEEDS_PER_STAGE];

  for (int i = 0; i < N_ACTIVE; i++)
    add_units (hidden, active[i]);
  for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
    {
      hidden[unit] = (hidden[unit] + fabsf (hidden[unit])) / 2;
      log_odds += hidden[unit] * output[unit];
    }
  error = example->chance - 1 / (1 + expf (-log_odds));

  for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
    {
      step[unit] = (float) (hidden[unit] > 0) * rate * error * output[unit];
      output[unit] += OUTPUT_PACE * rate * error * hidden[unit];
    }
  for (int i = 0; i < N_ACTIVE; i++)
    add_units (active[i], step);
  return error * error;
}

static void
round_row (const float *weights, float one, float largest, int16_t *rounded)
{
  for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
    rounded[unit] = (int16_t) lrintf (CLAMP (weights[unit] * one, -largest + 1, largest - 1));
}

void
igi_model_round (const IgiModel *model, IgiNetwork *network)
{
  for (int side = 0; side < 2; side++)
    for (int row = 0; row < IGI_ROWS_PER_SIDE; row++)
      round_row (model->input[side][row], IGI_INPUT_ONE, LARGEST_INPUT, network->input[side][row]);
  for (int stage = 0; stage < IGI_N_STAGES; stage++)
    round_row (model->output[stage], IGI_OUTPUT_ONE, LARGEST_OUTPUT, network->output[stage]);
}

static void
print_rows (const int16_t (*rows)[IGI_HIDDEN_UNITS], int n_rows)
{
  g_print ("{\n");
  for (int row = 0; row < n_rows; row++)
    for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
      g_print ("%s%d%s", unit == 0 ? "{" : "", rows[row][unit],
               unit == IGI_HIDDEN_UNITS - 1 ? "},\n" : ",");
  g_print ("},\n");
}

void
igi_network_print (const IgiNetwork *network)
{
  g_print ("{\n");
  print_rows (network->input[0], IGI_ROWS_PER_SIDE);
  print_rows (network->input[1], IGI_ROWS_PER_SIDE);
  g_print ("},\n");
  print_rows (network->output, IGI_N_STAGES);
}
