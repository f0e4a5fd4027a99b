/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-pattern.h"

enum
{
  USUAL_TOTAL = 32,
};

/* For 32 seeds, in ring order: the outer row from the left, then the inner from the right. */
static const guint8 patterns[IGI_N_PATTERNS][IGI_RING_SIZE] = {
  [IGI_PATTERN_USUAL] = { 0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 4 },
  [IGI_PATTERN_OUTER_ROW] = { 4, 4, 4, 4, 4, 4, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0 },
  [IGI_PATTERN_ZIGZAG] = { 4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 4, 0 },
  [IGI_PATTERN_HEAP] = { 0, 0, 0, 0, 0, 0, 0, 11, 0, 3, 3, 3, 3, 3, 3, 3 },
  [IGI_PATTERN_EVEN] = { 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2 },
};

IgiPosition
igi_pattern_lay_out (IgiPattern pattern, IgiRules rules, IgiSide side, int seeds)
{
  IgiPosition position = { .rules = rules, .side = side };
  int share = 0;
  int laid = 0;

  g_return_val_if_fail (pattern < IGI_N_PATTERNS && igi_rules_get_variant (rules)->offers_setup,
                        position);

  /* Rounding the running total keeps both the proportions and the sum. */
  for (int place = 0; place < IGI_RING_SIZE; place++)
    {
      int due;

      share += patterns[pattern][place];
      due = seeds * share / USUAL_TOTAL;
      position.seeds[igi_pit_in_ring (side, place)] = due - laid;
      laid = due;
    }
  return position;
}

IgiPosition
igi_pattern_invent (GRand *rand, IgiRules rules, IgiSide side, int seeds)
{
  IgiPosition position = { .rules = rules };
  guint8 *inner_row = &position.seeds[igi_pit_in_ring (side, IGI_MAX_COLUMNS)];

  g_return_val_if_fail (seeds >= 2 * IGI_MAX_COLUMNS && igi_rules_get_variant (rules)->offers_setup,
                        position);

  /* A pair each, so that every pit can be sown. Using the outer row too would be safe, but wins
   * two games in three against the usual start, and the level alone should set the strength. */
  memset (inner_row, 2, IGI_MAX_COLUMNS);
  for (int hand = seeds - 2 * IGI_MAX_COLUMNS; hand > 0; hand--)
    inner_row[g_rand_int_range (rand, 0, IGI_MAX_COLUMNS)]++;
  return position;
}
