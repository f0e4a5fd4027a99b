/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the network is told about a position of Igisoro. The trainer and the search share it, and
 * it is all inline, so that each caller compiles it for its own instruction set. */

#pragma once

#include "search/igi-node.h"

/* A feature is one row of weights. Each side has a block of rows, laid out thus. */
enum
{
  IGI_COUNTS_TOLD_APART = 12,
  /* A row for each count, and from 2 seeds on a second one for a pit whose move captures. */
  IGI_ROWS_PER_PIT = 2 * IGI_COUNTS_TOLD_APART - 2,

  IGI_ROW_SEEDS = IGI_RING_SIZE * IGI_ROWS_PER_PIT,
  IGI_ROW_LARGEST_CAPTURE = IGI_ROW_SEEDS + 33,
  IGI_ROW_ALL_CAPTURES = IGI_ROW_LARGEST_CAPTURE + 24,
  IGI_ROW_EXPOSED = IGI_ROW_ALL_CAPTURES + 24,
  IGI_ROW_LONG_MOVES = IGI_ROW_EXPOSED + 24,
  IGI_ROW_MOVES = IGI_ROW_LONG_MOVES + 8,
  IGI_ROWS_PER_SIDE = IGI_ROW_MOVES + 12,

  IGI_N_TOTALS = 6,
  IGI_LOOKAHEAD_RELAYS = 4,
};

typedef struct
{
  IgiRing pits;             /* each counted from the first row of its pit */
  int totals[IGI_N_TOTALS]; /* counted from the first row of the side */
  int seeds;
} IgiFeatures;

IGI_ALWAYS_INLINE int
igi_row_within (int first, int end, int value)
{
  return first + value < end ? first + value : end - 1;
}

/* Until a relay has gone round the ring, it meets only pits that it has not yet changed. So all
 * sixteen moves can be followed at once to their first capture, by looking up, with no sowing. */
IGI_ALWAYS_INLINE void
igi_features_find (IgiFeatures *features, IgiRing own, IgiRing other, IgiRules rules)
{
  const IgiRing places = igi_ring_places ();
  const IgiRing reversing =
      (IgiRing) ((places == 0) | (places == 7) | (places == 9) | (places == 14));
  IgiRing capturable = igi_ring_capturable (other);
  IgiRing occupied = (IgiRing) (own != 0);
  IgiRing playable = (IgiRing) (own > 1);
  IgiRing on_landing = capturable & occupied;
  IgiRing reversed = { 0 };
  IgiRing reach = places + own;
  IgiRing onward, is_short, captures;

  if (rules & IGI_RULES_REVERSE)
    {
      /* The pits behind a relay have mostly just been sown, so they count as occupied. */
      reversed = igi_ring_look_up (on_landing, places - own) & reversing;
      on_landing |= igi_ring_look_up (capturable, places - own - 1) & reversing & occupied &
                    (IgiRing) (on_landing == 0);
    }

  onward = (own + 1) & occupied & (IgiRing) (on_landing == 0);
#pragma GCC unroll 4
  for (int relay = 0; relay < IGI_LOOKAHEAD_RELAYS; relay++)
    reach += igi_ring_look_up (onward, reach);

  is_short = (IgiRing) (reach - places < IGI_RING_SIZE);
  captures = igi_ring_look_up (on_landing, reach) & is_short;
  captures = (captures ^ ((captures ^ reversed) & (IgiRing) (reversed > captures))) & playable;

  features->pits = igi_ring_cap (own, IGI_COUNTS_TOLD_APART - 1) +
                   ((IgiRing) (captures != 0) & (IGI_COUNTS_TOLD_APART - 2));

  features->seeds = igi_ring_sum (own);
  features->totals[0] = IGI_ROW_SEEDS + features->seeds / 2;
  features->totals[1] =
      igi_row_within (IGI_ROW_LARGEST_CAPTURE, IGI_ROW_ALL_CAPTURES, igi_ring_largest (captures));
  features->totals[2] = igi_row_within (IGI_ROW_ALL_CAPTURES, IGI_ROW_EXPOSED,
                                        igi_ring_sum (igi_ring_cap (captures, 15)) / 2);
  features->totals[3] =
      igi_row_within (IGI_ROW_EXPOSED, IGI_ROW_LONG_MOVES, igi_ring_sum (capturable) / 2);
  features->totals[4] =
      igi_row_within (IGI_ROW_LONG_MOVES, IGI_ROW_MOVES, igi_ring_sum (playable & ~is_short & 1));
  features->totals[5] =
      igi_row_within (IGI_ROW_MOVES, IGI_ROWS_PER_SIDE, igi_ring_sum (playable & 1));
}
