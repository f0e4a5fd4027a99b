/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-kuvuna.h"

static void
add_sequels (GArray *found, const IgiOpening *opening, IgiSide side)
{
  IgiPitSet playable = igi_opening_playable_pits (opening, side);
  IgiPosition half = igi_opening_get_half (opening, side, IGI_KUVUNA_MOVES);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (playable & igi_pit_bit (pit))
      {
        IgiOpening next = *opening;

        igi_opening_play (&next, pit);
        add_sequels (found, &next, side);
      }
  if (playable != 0)
    return;

  for (guint i = 0; i < found->len; i++)
    {
      IgiPosition known =
          igi_opening_get_half (&g_array_index (found, IgiOpening, i), side, IGI_KUVUNA_MOVES);

      if (igi_position_equal (&known, &half))
        return;
    }
  g_array_append_val (found, *opening);
}

GArray *
igi_kuvuna_list (const IgiOpening *opening, IgiSide side)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (IgiOpening));

  add_sequels (found, opening, side);
  return found;
}

IgiPitSet
igi_half_get_exposed_pits (const IgiPosition *half, int column)
{
  IgiPit outer = igi_pit_in_ring (half->side, column);
  IgiPit inner = igi_pit_in_ring (half->side, 2 * igi_rules_columns (half->rules) - 1 - column);

  return half->seeds[outer] > 0 && half->seeds[inner] > 0
             ? igi_pit_bit (outer) | igi_pit_bit (inner)
             : 0;
}

void
igi_kuvuna_choose (IgiOpening *opening, IgiSide side, int skill, GRand *rand)
{
  g_autoptr (GArray) all = igi_kuvuna_list (opening, side);

  *opening = g_array_index (all, IgiOpening, g_rand_int_range (rand, 0, (int) all->len));
}
