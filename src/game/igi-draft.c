/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-draft.h"

static gboolean
run_to (IgiTurn *turn, IgiStepKind kind, IgiStep *step)
{
  while (igi_turn_next (turn, step))
    if (step->kind == kind)
      return TRUE;
  return FALSE;
}

IgiFault
igi_draft_resume (const IgiDraft *draft, const IgiPosition *position, IgiTurn *turn)
{
  IgiFault fault = igi_position_check_pit (position, draft->pit);
  IgiStep step;

  if (fault != IGI_FAULT_NONE)
    return fault;

  *turn = igi_turn_begin (position, draft->pit);
  for (guint i = 0; i < draft->n_answers; i++)
    {
      if (!run_to (turn, IGI_STEP_CHOICE, &step))
        return IGI_FAULT_CHOICE_NOT_OFFERED;
      if (draft->answers[i])
        igi_turn_depart (turn);
    }
  return IGI_FAULT_NONE;
}

int
igi_draft_count_stake (const IgiTurn *turn)
{
  IgiTurn eating = *turn;
  IgiStep step;

  g_return_val_if_fail (turn->offering, 0);

  if (turn->offer == IGI_CHOICE_CLOCKWISE)
    return 0;
  if (turn->offer == IGI_CHOICE_REVERSE)
    igi_turn_depart (&eating);
  return run_to (&eating, IGI_STEP_CAPTURE, &step) ? step.seeds : 0;
}
