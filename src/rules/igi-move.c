/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/igi-move.h"

#include "rules/igi-turn.h"

bool
igi_move_equal (const IgiMove *a, const IgiMove *b)
{
  if (a->pit != b->pit || a->n_choices != b->n_choices)
    return false;
  for (int i = 0; i < a->n_choices; i++)
    if (a->choices[i].lap != b->choices[i].lap || a->choices[i].kind != b->choices[i].kind)
      return false;
  return true;
}

IgiFault
igi_move_report (const IgiMove *move, const IgiPosition *position, IgiMoveReport *report)
{
  IgiFault fault = igi_position_check_pit (position, move->pit);
  IgiMoveReport facts = { 0 };
  IgiStep step = { 0 };
  IgiTurn turn;

  if (fault != IGI_FAULT_NONE)
    return fault;

  turn = igi_turn_begin (position, move->pit);
  while (igi_turn_follow (&turn, move, &step))
    {
      if (step.kind == IGI_STEP_DROP)
        facts.drops++;
      else if (step.kind == IGI_STEP_CAPTURE)
        facts.captures[facts.n_captures++] = (IgiCapture){ step.pit, step.seeds, step.lap };
    }
  if (!igi_move_equal (&turn.move, move))
    return IGI_FAULT_CHOICE_NOT_OFFERED;

  facts.after = turn.position;
  facts.last_pit = step.pit;
  facts.stop = step.stop;
  facts.laps = step.lap;
  facts.captured = turn.captured;
  *report = facts;
  return IGI_FAULT_NONE;
}

IgiFault
igi_move_play (const IgiMove *move, const IgiPosition *position, IgiPosition *after)
{
  IgiMoveReport report;
  IgiFault fault = igi_move_report (move, position, &report);

  if (fault == IGI_FAULT_NONE)
    *after = report.after;
  return fault;
}

static bool
visit_endings (IgiTurn turn, IgiMoveFunc func, void *data)
{
  IgiStep step;

  while (igi_turn_next (&turn, &step))
    if (step.kind == IGI_STEP_CHOICE)
      {
        IgiTurn departure = turn;

        igi_turn_depart (&departure);
        if (!visit_endings (departure, func, data))
          return false;
      }
  return func (&turn.move, &turn.position, data);
}

bool
igi_move_foreach (const IgiPosition *position, IgiMoveFunc func, void *data)
{
  IgiPitSet playable = igi_position_playable_pits (position);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if ((playable & igi_pit_bit (pit)) &&
        !visit_endings (igi_turn_begin (position, pit), func, data))
      return false;
  return true;
}
