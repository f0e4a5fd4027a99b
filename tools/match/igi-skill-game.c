/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-skill-game.h"

#include "igi-openings.h"

gboolean
igi_skill_parse (const char *text, int *skill)
{
  gint64 number = IGI_SKILL_RANDOM;

  if (!g_str_equal (text, "random") &&
      !g_ascii_string_to_signed (text, 10, IGI_SKILL_WEAKEST, IGI_SKILL_STRONGEST, &number, NULL))
    return FALSE;
  *skill = (int) number;
  return TRUE;
}

static IgiMove
choose (IgiSearch *search, const IgiPosition *position, int skill, guint32 seed)
{
  IgiSearchRequest request = igi_skill_request (skill, position->rules, seed);

  request.limits.time_us = 0;
  return igi_search_run (search, position, &request).moves[0].line.moves[0];
}

void
igi_skill_game_play (IgiGame *game, IgiSearch *search, const int skills[2], GRand *rand)
{
  guint32 seed = g_rand_int (rand);

  while (!igi_game_is_over (game))
    {
      IgiPosition position = igi_game_get_position (game);
      int skill = skills[position.side];
      IgiMove move = skill == IGI_SKILL_RANDOM ? igi_random_move (rand, &position)
                                               : choose (search, &position, skill, seed);

      igi_game_play (game, &move, NULL);
    }
}
