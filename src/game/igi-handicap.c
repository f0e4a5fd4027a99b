/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-handicap.h"

#include "game/igi-opening.h"
#include "game/igi-pattern.h"
#include "game/igi-terms.h"

static int
count_usual_seeds (IgiRules rules)
{
  IgiPosition usual = igi_position_start (rules);

  return igi_position_count_seeds (&usual, IGI_SOUTH);
}

IgiPosition
igi_handicap_lay_out (IgiHandicap handicap, IgiRules rules)
{
  IgiPosition start = igi_position_start (rules);

  g_return_val_if_fail (handicap.seeds >= 0 && handicap.seeds <= IGI_HANDICAP_MAX_SEEDS, start);

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      int gain = side == handicap.giver ? -handicap.seeds : handicap.seeds;
      IgiPosition half =
          igi_pattern_lay_out (IGI_PATTERN_USUAL, rules, side, count_usual_seeds (rules) + gain);

      igi_position_set_half (&start, &half);
    }
  return start;
}

/* None unless the totals of @start are those of a handicap. */
static IgiHandicap
find_handicap (const IgiPosition *start)
{
  int usual = count_usual_seeds (start->rules);
  int south_gain = igi_position_count_seeds (start, IGI_SOUTH) - usual;
  int north_gain = igi_position_count_seeds (start, IGI_NORTH) - usual;

  if (!igi_rules_get_variant (start->rules)->offers_setup || south_gain != -north_gain ||
      ABS (south_gain) > IGI_HANDICAP_MAX_SEEDS)
    return (IgiHandicap){ 0 };
  return (IgiHandicap){ south_gain > 0 ? IGI_NORTH : IGI_SOUTH, ABS (south_gain) };
}

IgiHandicap
igi_game_get_handicap (IgiGame *game)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiHandicap handicap = find_handicap (&first);
  IgiTerms terms = igi_game_get_terms (game);
  IgiPosition laid_out;

  if (handicap.seeds == 0 || igi_terms_need_setup (&terms))
    return handicap;
  laid_out = igi_handicap_lay_out (handicap, first.rules);
  return memcmp (first.seeds, laid_out.seeds, sizeof first.seeds) == 0 ? handicap
                                                                       : (IgiHandicap){ 0 };
}
