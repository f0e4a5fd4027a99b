/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-network.h"

#include "search/igi-score.h"

typedef int16_t Row __attribute__ ((vector_size (IGI_HIDDEN_UNITS * sizeof (int16_t)), may_alias));

enum
{
  /* The largest factor by which x86-64 scales an index for free */
  WORDS_PER_ROW = sizeof (Row) / sizeof (uint64_t),
};

static const IgiNetwork standard = {
#include "standard.inc"
};

static const IgiNetwork traditional = {
#include "traditional.inc"
};

/* The other mixes of options go by reverse, since it alone changes the features. */
const IgiNetwork *
igi_network_for_rules (IgiRules rules)
{
  if (igi_rules_is_tsoro (rules) || igi_rules_is_fuva (rules))
    return NULL;
  return rules & IGI_RULES_REVERSE ? &traditional : &standard;
}

IGI_ALWAYS_INLINE void
add_side (Row *hidden, const Row *rows, const IgiFeatures *features)
{
  /* Volatile, because reading a byte back from memory is quicker than taking it from a vector. */
  volatile union
  {
    IgiRing ring;
    uint8_t words[IGI_RING_SIZE];
  } offsets = { features->pits * WORDS_PER_ROW };

#pragma GCC unroll 16
  for (size_t place = 0; place < IGI_RING_SIZE; place++)
    *hidden +=
        *(const Row *) ((const uint64_t *) &rows[place * IGI_ROWS_PER_PIT] + offsets.words[place]);
#pragma GCC unroll 6
  for (int i = 0; i < IGI_N_TOTALS; i++)
    *hidden += rows[features->totals[i]];
}

IGI_ALWAYS_INLINE int
evaluate (const IgiNetwork *network, const IgiNode *node)
{
  IgiFeatures mover, waiter;
  int16_t units[IGI_HIDDEN_UNITS];
  const int16_t *output;
  Row hidden = { 0 };
  int sum = 0;

  igi_features_find (&mover, node->mover, node->waiter, node->rules);
  igi_features_find (&waiter, node->waiter, node->mover, node->rules);
  add_side (&hidden, (const Row *) network->input[0], &mover);
  add_side (&hidden, (const Row *) network->input[1], &waiter);

  hidden &= ~(hidden >> 15);
  memcpy (units, &hidden, sizeof units);
  output = network->output[mover.seeds / IGI_SEEDS_PER_STAGE];
  for (int unit = 0; unit < IGI_HIDDEN_UNITS; unit++)
    sum += units[unit] * output[unit];

  sum = (int) ((int64_t) sum * IGI_SCORE_LOG_ODDS / ((int64_t) IGI_INPUT_ONE * IGI_OUTPUT_ONE));
  if (abs (sum) > IGI_SCORE_MAX_ESTIMATE)
    return sum > 0 ? IGI_SCORE_MAX_ESTIMATE : -IGI_SCORE_MAX_ESTIMATE;
  return sum;
}

IGI_WIDE_VECTORS static int
evaluate_wide (const IgiNetwork *network, const IgiNode *node)
{
  return evaluate (network, node);
}

/* Not inlined, or the choice below would pay for its stack frame. */
__attribute__ ((noinline)) static int
evaluate_narrow (const IgiNetwork *network, const IgiNode *node)
{
  return evaluate (network, node);
}

int
igi_network_evaluate (const IgiNetwork *network, const IgiNode *node)
{
  return igi_has_wide_vectors () ? evaluate_wide (network, node) : evaluate_narrow (network, node);
}
