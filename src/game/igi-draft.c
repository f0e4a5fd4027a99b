/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-draft.h"

gboolean
igi_draft_asks_passes (IgiPit pit, gboolean asks_before_capture, const IgiMove *suggestion)
{
  return asks_before_capture ||
         (suggestion != NULL && suggestion->pit == pit && suggestion->n_choices > 0);
}

static gboolean
run_to_question (IgiTurn *turn, gboolean asks_passes)
{
  IgiStep step;

  while (igi_turn_next (turn, &step))
    if (step.kind == IGI_STEP_CHOICE && (asks_passes || step.choice != IGI_CHOICE_PASS))
      return TRUE;
  return FALSE;
}

static IgiFault
resume (const IgiDraft *draft, const IgiPosition *position, gboolean asks_passes, IgiTurn *turn)
{
  IgiFault fault = igi_position_check_pit (position, draft->pit);

  if (fault != IGI_FAULT_NONE)
    return fault;

  *turn = igi_turn_begin (position, draft->pit);
  for (guint i = 0; i < draft->n_answers; i++)
    {
      if (!run_to_question (turn, asks_passes))
        return IGI_FAULT_CHOICE_NOT_OFFERED;
      if (draft->answers[i])
        igi_turn_depart (turn);
    }
  return IGI_FAULT_NONE;
}

IgiFault
igi_draft_resume (const IgiDraft *draft, const IgiPosition *position, IgiTurn *turn)
{
  return resume (draft, position, TRUE, turn);
}

IgiTurn
igi_draft_run (const IgiDraft *draft, const IgiPosition *position, gboolean asks_passes)
{
  IgiTurn turn = { 0 };
  IgiFault fault = resume (draft, position, asks_passes, &turn);

  g_return_val_if_fail (fault == IGI_FAULT_NONE, turn);

  run_to_question (&turn, asks_passes);
  return turn;
}

gboolean
igi_draft_get_default_answer (IgiChoiceKind choice)
{
  return choice == IGI_CHOICE_REVERSE;
}

int
igi_draft_count_stake (const IgiTurn *turn)
{
  IgiTurn ahead = *turn;
  IgiStep step;

  g_return_val_if_fail (turn->offering, 0);

  if (turn->offer == IGI_CHOICE_CLOCKWISE)
    return 0;
  if (igi_draft_get_default_answer (turn->offer))
    igi_turn_depart (&ahead);
  while (igi_turn_next (&ahead, &step))
    if (step.kind == IGI_STEP_CAPTURE)
      return step.seeds;
  return 0;
}

int
igi_draft_count_captured (const IgiTurn *turn, gboolean departs)
{
  IgiTurn ahead = *turn;
  IgiStep step;

  g_return_val_if_fail (turn->offering, 0);

  if (departs)
    igi_turn_depart (&ahead);
  while (igi_turn_next (&ahead, &step))
    continue;
  return ahead.captured - turn->captured;
}
