/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"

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

int
igi_count_seeds (const IgiPosition *position, IgiPitSet pits)
{
  int seeds = 0;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      seeds += position->seeds[pit];
  return seeds;
}

int
igi_count_large_capture (IgiRules rules)
{
  return igi_rules_get_variant (rules)->captured == IGI_CAPTURED_LEAVE_BOARD ? 3 : 8;
}

IgiPosition
igi_skip_turn (const IgiPosition *position)
{
  IgiPosition skipped = *position;

  skipped.side = igi_side_other (position->side);
  return skipped;
}

IgiMoveReport
igi_report_move (const IgiPosition *position, const IgiMove *move)
{
  IgiMoveReport report = { 0 };

  if (igi_move_report (move, position, &report) != IGI_FAULT_NONE)
    g_return_val_if_reached (report);
  return report;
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
igi_find_capturable (const IgiPosition *position, IgiSide side)
{
  IgiRules rules = position->rules;
  IgiPitSet capturable = 0;

  for (int place = 0; place < igi_rules_columns (rules); place++)
    {
      IgiPit capturer = igi_pit_in_ring (igi_side_other (side), place);
      IgiPitSet column = igi_facing_pits (rules, capturer);
      IgiPitSet needed = igi_rules_get_variant (rules)->capture_needs_outer
                             ? column
                             : igi_pit_bit (igi_pit_facing_inner (rules, capturer));

      if (igi_keep_empty (position, needed) == 0)
        capturable |= column & ~igi_keep_empty (position, column);
    }
  return capturable;
}

/* Also gathers in @captured the pits that any move takes. */
static IgiCaptureMove
survey_captures (const IgiPosition *position, IgiPitSet wanted, IgiPitSet *captured)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  IgiCaptureMove biggest = { 0 };

  *captured = 0;
  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);
      IgiMoveReport report = igi_report_move (position, move);

      for (int j = 0; j < report.n_captures; j++)
        {
          IgiPitSet column = igi_facing_pits (position->rules, report.captures[j].landing);

          *captured |= column & ~igi_keep_empty (position, column);
          if ((column & wanted) != 0 && report.captured > biggest.seeds)
            biggest = (IgiCaptureMove){ report.captured, *move, report.captures[j].landing };
        }
    }
  return biggest;
}

IgiPitSet
igi_find_danger (const IgiPosition *position)
{
  IgiPosition skipped = igi_skip_turn (position);
  IgiPitSet captured;

  survey_captures (&skipped, 0, &captured);
  return captured;
}

IgiCaptureMove
igi_find_biggest_capture (const IgiPosition *position)
{
  IgiPitSet captured;

  return survey_captures (position, G_MAXUINT32, &captured);
}

IgiCaptureMove
igi_find_threat (const IgiPosition *position, IgiPitSet pits)
{
  IgiPosition skipped = igi_skip_turn (position);
  IgiPitSet captured;

  return survey_captures (&skipped, pits, &captured);
}
