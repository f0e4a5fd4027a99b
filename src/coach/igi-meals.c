#include "coach/igi-meals.h"

IgiPitSet
igi_facing_pits (IgiRules rules, IgiPit pit)
{
  return igi_pit_bit (igi_pit_facing_inner (rules, pit)) |
         igi_pit_bit (igi_pit_facing_outer (rules, pit));
}

IgiPitSet
igi_keep_empty (const IgiPosition *position, IgiPitSet pits)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (position->seeds[pit] > 0)
      pits &= ~igi_pit_bit (pit);
  return pits;
}

static bool
append_move (const IgiMove *move, const IgiPosition *after, void *moves)
{
  g_array_append_vals (moves, move, 1);
  return true;
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return ((const IgiMove *) a)->n_choices - ((const IgiMove *) b)->n_choices;
}

GArray *
igi_list_moves (const IgiPosition *position)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));

  igi_move_foreach (position, append_move, moves);
  g_array_sort (moves, compare_choices);
  return moves;
}

IgiPitSet
igi_find_edible (const IgiPosition *position, IgiSide side)
{
  IgiRules rules = position->rules;
  IgiPitSet edible = 0;

  for (int place = 0; place < igi_rules_columns (rules); place++)
    {
      IgiPit eater = igi_pit_in_ring (igi_side_other (side), place);
      IgiPitSet column = igi_facing_pits (rules, eater);
      IgiPitSet needed =
          igi_rules_is_tsoro (rules) ? igi_pit_bit (igi_pit_facing_inner (rules, eater)) : column;

      if (igi_keep_empty (position, needed) == 0)
        edible |= column & ~igi_keep_empty (position, column);
    }
  return edible;
}

/* Also gathers in @eaten the pits that any move takes. */
static IgiMeal
survey_meals (const IgiPosition *position, IgiPitSet wanted, IgiPitSet *eaten)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  IgiMeal biggest = { 0 };

  *eaten = 0;
  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);
      IgiMoveReport report;

      igi_move_report (move, position, &report);
      for (int j = 0; j < report.n_captures; j++)
        {
          IgiPitSet column = igi_facing_pits (position->rules, report.captures[j].landing);

          *eaten |= column & ~igi_keep_empty (position, column);
          if ((column & wanted) != 0 && report.captured > biggest.seeds)
            biggest = (IgiMeal){ report.captured, *move, report.captures[j].landing };
        }
    }
  return biggest;
}

static IgiPosition
hand_over (const IgiPosition *position)
{
  IgiPosition handed = *position;

  handed.side = igi_side_other (position->side);
  return handed;
}

IgiPitSet
igi_find_danger (const IgiPosition *position)
{
  IgiPosition handed = hand_over (position);
  IgiPitSet eaten;

  survey_meals (&handed, 0, &eaten);
  return eaten;
}

IgiMeal
igi_find_biggest_meal (const IgiPosition *position)
{
  IgiPitSet eaten;

  return survey_meals (position, G_MAXUINT32, &eaten);
}

IgiMeal
igi_find_threat (const IgiPosition *position, IgiPitSet pits)
{
  IgiPosition handed = hand_over (position);
  IgiPitSet eaten;

  return survey_meals (&handed, pits, &eaten);
}
