/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-evaluation.h"

#include "search/igi-score.h"

enum
{
  SEED_HELD =
      IGI_SCORE_SEED / 2, /* a captured seed counts twice: one side's gain, the other's loss */
  PLAYABLE_PIT = 40,
  SEED_EXPOSED = -15,
};

/* Seeds in Igisoro's columns that can be captured, because both their pits are occupied. */
static int
count_exposed (IgiRing ring)
{
  IgiRingWords rows = (IgiRingWords) ring;
  IgiRing same_column =
      (IgiRing) (IgiRingWords){ __builtin_bswap64 (rows[1]), __builtin_bswap64 (rows[0]) };

  return igi_ring_sum (ring & (IgiRing) (same_column != 0));
}

static int
evaluate_ring (IgiRing ring, IgiRules rules)
{
  int score = SEED_HELD * igi_ring_sum (ring) +
              PLAYABLE_PIT * igi_ring_sum (igi_ring_playable (ring, rules) & 1);

  return igi_rules_is_tsoro (rules) ? score : score + SEED_EXPOSED * count_exposed (ring);
}

int
igi_evaluate (const IgiNode *node)
{
  return evaluate_ring (node->mover, node->rules) - evaluate_ring (node->waiter, node->rules);
}
