/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-seats.h"

#define TAG_HOME "Home"

int
igi_game_get_computer_level (IgiGame *game)
{
  return MAX (igi_game_get_level (game, IGI_SOUTH), igi_game_get_level (game, IGI_NORTH));
}

IgiSide
igi_game_get_home_side (IgiGame *game)
{
  if (igi_game_get_computer_level (game) > 0)
    return igi_game_get_level (game, IGI_NORTH) > 0 ? IGI_SOUTH : IGI_NORTH;
  return g_strcmp0 (igi_game_get_tag (game, TAG_HOME), "North") == 0 ? IGI_NORTH : IGI_SOUTH;
}

void
igi_game_set_home_side (IgiGame *game, IgiSide side)
{
  gboolean needs_tag = side == IGI_NORTH && igi_game_get_computer_level (game) == 0;

  igi_game_set_tag (game, TAG_HOME, needs_tag ? "North" : NULL);
}

IgiPosition
igi_game_find_rematch_position (IgiGame *game)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiPosition turned = first;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    turned.seeds[igi_pit_in_ring (igi_side_other (igi_pit_side (pit)), igi_pit_place (pit))] =
        first.seeds[pit];
  if (igi_position_check (&turned) != IGI_FAULT_NONE ||
      igi_position_result (&turned) != IGI_RESULT_NONE)
    return first;
  return turned;
}
