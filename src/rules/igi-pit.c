/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/igi-pit.h"

IgiPit
igi_pit_at (IgiRules rules, int row, int column)
{
  int columns = igi_rules_columns (rules);
  IgiSide side = row < IGI_ROWS / 2 ? IGI_SOUTH : IGI_NORTH;
  int from_own_left = side == IGI_SOUTH ? column : columns - 1 - column;
  bool outer = row == 0 || row == IGI_ROWS - 1;

  return igi_pit_in_ring (side, outer ? from_own_left : 2 * columns - 1 - from_own_left);
}

int
igi_pit_row (IgiRules rules, IgiPit pit)
{
  int from_own_edge = igi_pit_is_inner (rules, pit) ? 1 : 0;

  return igi_pit_side (pit) == IGI_SOUTH ? from_own_edge : IGI_ROWS - 1 - from_own_edge;
}

int
igi_pit_column (IgiRules rules, IgiPit pit)
{
  int columns = igi_rules_columns (rules);
  int place = igi_pit_place (pit);
  int from_own_left = place < columns ? place : 2 * columns - 1 - place;

  return igi_pit_side (pit) == IGI_SOUTH ? from_own_left : columns - 1 - from_own_left;
}

bool
igi_pit_exists (IgiRules rules, IgiPit pit)
{
  return pit < IGI_N_PITS && igi_pit_place (pit) < 2 * igi_rules_columns (rules);
}

bool
igi_pit_is_inner (IgiRules rules, IgiPit pit)
{
  return igi_pit_place (pit) >= igi_rules_columns (rules);
}

IgiPit
igi_pit_advance (IgiRules rules, IgiPit pit, int steps)
{
  int ring = 2 * igi_rules_columns (rules);

  return igi_pit_in_ring (igi_pit_side (pit), (igi_pit_place (pit) + steps % ring + ring) % ring);
}

IgiPit
igi_pit_facing_inner (IgiRules rules, IgiPit pit)
{
  return igi_pit_at (rules, igi_pit_side (pit) == IGI_SOUTH ? 2 : 1, igi_pit_column (rules, pit));
}

IgiPit
igi_pit_facing_outer (IgiRules rules, IgiPit pit)
{
  return igi_pit_at (rules, igi_pit_side (pit) == IGI_SOUTH ? 3 : 0, igi_pit_column (rules, pit));
}

bool
igi_pit_can_reverse (IgiRules rules, IgiPit pit)
{
  int place = igi_pit_place (pit);

  return (rules & IGI_RULES_REVERSE) && (place == 0 || place == 7 || place == 9 || place == 14);
}

IgiPitSet
igi_pit_reverse_set (IgiRules rules)
{
  IgiPitSet pits = 0;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_can_reverse (rules, pit))
      pits |= igi_pit_bit (pit);
  return pits;
}
