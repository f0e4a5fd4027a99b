/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-rematch.h"

#include "game/igi-game-syntax.h"
#include "game/igi-match-score.h"
#include "game/igi-opening.h"
#include "game/igi-terms.h"

static IgiSide
get_next_seat (const IgiRematch *rematch, IgiSide side)
{
  return rematch->swaps_seats ? igi_side_other (side) : side;
}

static IgiPosition
find_seeds_before_kuvuna (IgiGame *game)
{
  IgiOpening opening;
  IgiPosition start = { .rules = igi_game_get_position_at (game, 0).rules };

  igi_game_get_opening (game, &opening);
  memcpy (start.seeds, opening.start.seeds, sizeof start.seeds);
  return start;
}

IgiRematch
igi_game_plan_rematch (IgiGame *game)
{
  gboolean kuvuna = igi_game_get_terms (game).kuvuna;
  IgiResult result = igi_game_get_outcome (game).result;
  IgiMatchScore score = igi_game_get_score (game);
  IgiRematch rematch = {
    .start = kuvuna ? find_seeds_before_kuvuna (game) : igi_game_find_rematch_position (game),
    .swaps_seats = !kuvuna,
  };

  if (igi_match_score_is_won (score, NULL))
    return rematch;
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      rematch.wins[get_next_seat (&rematch, side)] = score.wins[side];
      if (kuvuna && result == igi_result_win_for (side))
        {
          rematch.has_starter = TRUE;
          rematch.starter = side;
        }
    }
  return rematch;
}

IgiGame *
igi_game_new_rematch (IgiGame *game)
{
  IgiRematch rematch = igi_game_plan_rematch (game);
  IgiTerms terms = igi_game_get_terms (game);
  IgiGame *next = igi_game_new (&rematch.start);

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      igi_game_set_name (next, get_next_seat (&rematch, side), igi_game_get_name (game, side));
      igi_game_set_level (next, get_next_seat (&rematch, side), igi_game_get_level (game, side));
    }
  igi_game_set_home_side (next, get_next_seat (&rematch, igi_game_get_home_side (game)));
  igi_game_set_terms (next, &terms);
  igi_game_set_score_before (next, rematch.wins);
  igi_game_set_tag (next, IGI_TAG_COACH, igi_game_get_tag (game, IGI_TAG_COACH));
  igi_game_set_tag (next, IGI_TAG_SKILL, igi_game_get_tag (game, IGI_TAG_SKILL));
  if (igi_match_score_is_open (igi_game_get_score (game)))
    igi_game_set_tag (next, IGI_TAG_PAIR, igi_game_get_tag (game, IGI_TAG_PAIR));
  return next;
}
