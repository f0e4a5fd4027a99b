/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-self-play.h"

#include "search/igi-level.h"

IgiGame *
igi_self_play (IgiSearch *search, IgiRules rules, int level, guint max_moves, GRand *rand)
{
  IgiPosition position = igi_position_start (rules);
  IgiSearchRequest request =
      igi_skill_request (igi_level_get_skill (level), rules, g_rand_int (rand));
  IgiGame *game = igi_game_new (&position);

  while (igi_position_result (&position) == IGI_RESULT_NONE &&
         igi_game_get_n_moves (game) < max_moves)
    {
      IgiSearchReport report = igi_search_run (search, &position, &request);

      igi_game_play (game, &report.moves[0].line.moves[0], NULL);
      position = igi_game_get_position (game);
    }
  return game;
}
