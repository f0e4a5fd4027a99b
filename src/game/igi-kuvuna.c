/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-kuvuna.h"

#include "game/igi-pattern.h"
#include "game/igi-search-task.h"
#include "search/igi-level.h"

enum
{
  MIXING_LEVEL = 4, /* and above */
  N_PROMISING = 4,
  LIKELY_WEIGHT = 15,
  GLANCE_NODES = 60,
  GLANCE_TABLE_MIB = 1,
};

/* The computer's kuvunas from the usual start, with the weights by which it draws one. */
static const struct
{
  IgiRules rules;
  IgiLead lead;
  guint8 places[IGI_KUVUNA_MOVES]; /* in the player's ring */
  guint8 weight;
} mixes[] = {
#include "game/igi-kuvuna-mixes.inc"
};

/* @halves holds the half of each opening in @found. */
static void
add_sequels (GArray *found, GArray *halves, const IgiOpening *opening, IgiSide side)
{
  IgiPitSet playable = igi_opening_playable_pits (opening, side);
  IgiPosition half = igi_opening_get_half (opening, side, IGI_KUVUNA_MOVES);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (playable & igi_pit_bit (pit))
      {
        IgiOpening next = *opening;

        igi_opening_play (&next, pit);
        add_sequels (found, halves, &next, side);
      }
  if (playable != 0)
    return;

  for (guint i = 0; i < halves->len; i++)
    if (igi_position_equal (&g_array_index (halves, IgiPosition, i), &half))
      return;
  g_array_append_val (found, *opening);
  g_array_append_val (halves, half);
}

GArray *
igi_kuvuna_list (const IgiOpening *opening, IgiSide side)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (IgiOpening));
  g_autoptr (GArray) halves = g_array_new (FALSE, FALSE, sizeof (IgiPosition));

  add_sequels (found, halves, opening, side);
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

static IgiLead
get_lead (const IgiOpening *opening, IgiSide side)
{
  if (opening->by_lot)
    return IGI_LEAD_BY_LOT;
  return opening->first == side ? IGI_LEAD_OWN : IGI_LEAD_OTHERS;
}

/* The score of the first position for @side, by a very short search. */
static int
glance (IgiSearch *search, const IgiOpening *opening, IgiSide side)
{
  const IgiSearchRequest request = { .limits = { .depth = 2, .nodes = GLANCE_NODES },
                                     .skill = { .trained = true, .eating_depth = 1 } };
  IgiPosition position = igi_opening_get_position (opening);
  IgiSearchReport report = igi_search_run (search, &position, &request);
  int score = report.n_moves > 0 ? report.moves[0].score : -IGI_SCORE_WIN;

  return position.side == side ? score : -score;
}

/* The opponent is imagined with the usual pattern, and the likelier moves of the mix. */
static int
rate (IgiSearch *search, const IgiOpening *opening, IgiSide side)
{
  IgiSide other = igi_side_other (side);
  IgiRules rules = opening->start.rules;
  IgiPosition usual = igi_pattern_lay_out (IGI_PATTERN_USUAL, rules, other,
                                           igi_rules_max_seeds (rules) -
                                               igi_position_count_seeds (&opening->start, side));
  int rating = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (mixes); i++)
    if (mixes[i].rules == rules && mixes[i].lead == IGI_LEAD_BY_LOT &&
        mixes[i].weight >= LIKELY_WEIGHT)
      {
        IgiOpening imagined = *opening;

        igi_position_set_half (&imagined.start, &usual);
        imagined.n_moves[other] = 0;
        for (int move = 0; move < IGI_KUVUNA_MOVES; move++)
          igi_opening_play (&imagined, igi_pit_in_ring (other, mixes[i].places[move]));
        for (imagined.first = IGI_SOUTH; imagined.first <= IGI_NORTH; imagined.first++)
          if (opening->by_lot || imagined.first == opening->first)
            rating += glance (search, &imagined, side);
      }
  return rating;
}

void
igi_kuvuna_keep_promising (GArray *openings, IgiSide side)
{
  g_autoptr (IgiSearch) search = igi_search_new_or_abort (GLANCE_TABLE_MIB);
  g_autoptr (GArray) ratings = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < openings->len; i++)
    {
      int rating = rate (search, &g_array_index (openings, IgiOpening, i), side);

      g_array_append_val (ratings, rating);
    }

  while (openings->len > N_PROMISING)
    {
      guint worst = 0;

      for (guint i = 1; i < ratings->len; i++)
        if (g_array_index (ratings, int, i) < g_array_index (ratings, int, worst))
          worst = i;
      g_array_remove_index_fast (openings, worst);
      g_array_remove_index_fast (ratings, worst);
    }
}

/* FALSE if no mix is known for the half. */
static gboolean
sow_from_mix (IgiOpening *opening, IgiSide side, GRand *rand)
{
  IgiPosition half = igi_position_get_half (&opening->start, side);
  IgiPosition usual = igi_position_start (half.rules);
  const guint8 *places = NULL;
  int total = 0;

  usual = igi_position_get_half (&usual, side);
  if (!igi_position_equal (&half, &usual))
    return FALSE;

  /* Weighted reservoir sampling among the rows that apply. */
  for (gsize i = 0; i < G_N_ELEMENTS (mixes); i++)
    if (mixes[i].rules == half.rules && mixes[i].lead == get_lead (opening, side))
      {
        total += mixes[i].weight;
        if (g_rand_int_range (rand, 0, total) < mixes[i].weight)
          places = mixes[i].places;
      }
  for (int i = 0; places != NULL && i < IGI_KUVUNA_MOVES; i++)
    igi_opening_play (opening, igi_pit_in_ring (side, places[i]));
  return places != NULL;
}

void
igi_kuvuna_choose (IgiOpening *opening, IgiSide side, int skill, GRand *rand)
{
  gboolean is_careful = skill >= igi_level_get_skill (MIXING_LEVEL);
  g_autoptr (GArray) choices = NULL;

  if (is_careful && sow_from_mix (opening, side, rand))
    return;

  choices = igi_kuvuna_list (opening, side);
  if (is_careful)
    igi_kuvuna_keep_promising (choices, side);
  *opening = g_array_index (choices, IgiOpening, g_rand_int_range (rand, 0, (int) choices->len));
}
