/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where pits lie. Rows and columns count from 0 as South sees them: a1 is row 0, column 0. */

#pragma once

#include "rules/igi-rules.h"

/* 16 × side + the place in that side's ring, counted anticlockwise from the left end of its outer
 * row. Tsoro leaves places 14 and 15 unused. */
typedef uint8_t IgiPit;

/* One bit for each IgiPit. */
typedef uint32_t IgiPitSet;

enum
{
  IGI_RING_SIZE = 16,
  IGI_N_PITS = 2 * IGI_RING_SIZE,
  IGI_NO_PIT = 255,
};

static inline IgiPit
igi_pit_in_ring (IgiSide side, int place)
{
  return (IgiPit) (side * IGI_RING_SIZE + place);
}

static inline IgiSide
igi_pit_side (IgiPit pit)
{
  return (IgiSide) (pit / IGI_RING_SIZE);
}

static inline int
igi_pit_place (IgiPit pit)
{
  return pit % IGI_RING_SIZE;
}

/* The empty set for IGI_NO_PIT. */
static inline IgiPitSet
igi_pit_bit (IgiPit pit)
{
  return pit < IGI_N_PITS ? UINT32_C (1) << pit : 0;
}

IgiPit igi_pit_at (IgiRules rules, int row, int column);
int igi_pit_row (IgiRules rules, IgiPit pit);
int igi_pit_column (IgiRules rules, IgiPit pit);
bool igi_pit_exists (IgiRules rules, IgiPit pit);
bool igi_pit_is_inner (IgiRules rules, IgiPit pit);

/* The pit @steps further round the same ring: anticlockwise, or clockwise when negative. */
IgiPit igi_pit_advance (IgiRules rules, IgiPit pit, int steps);

/* The opponent's two pits in the same column. */
IgiPit igi_pit_facing_inner (IgiRules rules, IgiPit pit);
IgiPit igi_pit_facing_outer (IgiRules rules, IgiPit pit);

/* Whether a lap sown from @pit may go clockwise to capture. */
bool igi_pit_can_reverse (IgiRules rules, IgiPit pit);
IgiPitSet igi_pit_reverse_set (IgiRules rules);
