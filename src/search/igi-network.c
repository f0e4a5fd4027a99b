#include "search/igi-network.h"

#include "search/igi-score.h"

enum
{
  LANES = IGI_HIDDEN_UNITS / 2
};

typedef int16_t Lanes __attribute__ ((vector_size (LANES * sizeof (int16_t)), may_alias));

typedef struct
{
  Lanes low;
  Lanes high;
} Hidden;

IGI_ALWAYS_INLINE void
add_row (Hidden *hidden, const int16_t *row)
{
  hidden->low += *(const Lanes *) row;
  hidden->high += *(const Lanes *) (row + LANES);
}

IGI_ALWAYS_INLINE void
add_side (Hidden *hidden, const int16_t (*rows)[IGI_HIDDEN_UNITS], const IgiFeatures *features)
{
  /* Volatile, because reading a byte back from memory is quicker than taking it from a vector. */
  const volatile uint8_t *pits = features->pits;

#pragma GCC unroll 16
  for (size_t place = 0; place < IGI_RING_SIZE; place++)
    add_row (hidden, (const int16_t *) rows + place * IGI_ROWS_PER_PIT * IGI_HIDDEN_UNITS +
                         (size_t) pits[place] * IGI_HIDDEN_UNITS);
#pragma GCC unroll 6
  for (int i = 0; i < IGI_N_TOTALS; i++)
    add_row (hidden, rows[features->totals[i]]);
}

IGI_ALWAYS_INLINE int
evaluate (const IgiNetwork *network, const IgiNode *node)
{
  IgiFeatures mover, waiter;
  int16_t units[IGI_HIDDEN_UNITS];
  const int16_t *output;
  Hidden hidden = { 0 };
  int sum = 0;

  igi_features_find (&mover, node->mover, node->waiter, node->rules);
  igi_features_find (&waiter, node->waiter, node->mover, node->rules);
  add_side (&hidden, network->input[0], &mover);
  add_side (&hidden, network->input[1], &waiter);

  hidden.low &= ~(hidden.low >> 15);
  hidden.high &= ~(hidden.high >> 15);
  memcpy (units, &hidden.low, sizeof (Lanes));
  memcpy (units + LANES, &hidden.high, sizeof (Lanes));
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
