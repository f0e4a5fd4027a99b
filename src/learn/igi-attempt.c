/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-attempt.h"

#include "coach/igi-captures.h"

IgiSide
igi_attempt_get_side (const IgiAttempt *self)
{
  return self->exercise->input == IGI_INPUT_MOVE ? self->exercise->position.side : IGI_SOUTH;
}

IgiHand
igi_attempt_get_hand (const IgiAttempt *self)
{
  const IgiPosition *position = &self->exercise->position;
  g_autoptr (GArray) laps = igi_list_laps (position, &self->exercise->move);
  IgiHand hand = { .lap = g_array_index (laps, IgiLap, 0) };
  int sown = (int) self->drops;

  for (guint i = 1; i < laps->len && sown >= hand.lap.seeds; i++)
    {
      sown -= hand.lap.seeds;
      hand.previous = hand.lap;
      hand.lap = g_array_index (laps, IgiLap, i);
    }
  hand.in_hand = hand.lap.seeds - sown;
  hand.at = igi_pit_advance (position->rules, hand.lap.origin, sown * hand.lap.direction);
  hand.next = igi_pit_advance (position->rules, hand.at, hand.lap.direction);
  return hand;
}

IgiGoal
igi_attempt_get_aim (const IgiAttempt *self, guint ply)
{
  IgiGoal aim = self->exercise->goal;

  if (aim.kind == IGI_GOAL_WIN)
    aim.number -= (int) ply / 2;
  else if (aim.kind == IGI_GOAL_TRAP && ply > 0)
    aim.kind = IGI_GOAL_CAPTURE;
  return aim;
}

guint
igi_attempt_get_last_ply (const IgiAttempt *self)
{
  return (igi_game_get_n_moves (self->game) - 1) / 2 * 2;
}

IgiMoveReport
igi_attempt_report (const IgiAttempt *self, guint ply)
{
  IgiPosition position = igi_game_get_position_at (self->game, ply);
  IgiMove move = igi_game_get_move (self->game, ply);

  return igi_report_move (&position, &move);
}

IgiProofVerdict
igi_attempt_consult_proof (const IgiAttempt *self)
{
  IgiPosition position = igi_game_get_position (self->game);

  return self->exercise->follows_proof ? igi_proofs_judge (&position) : (IgiProofVerdict){ 0 };
}

gboolean
igi_attempt_find_answer (const IgiAttempt *self, IgiAnswer *answer)
{
  const IgiExercise *exercise = self->exercise;
  IgiPosition position = igi_game_get_position (self->game);
  IgiGoal aim = igi_attempt_get_aim (self, igi_game_get_n_moves (self->game));
  IgiProofVerdict proved = igi_attempt_consult_proof (self);

  *answer = (IgiAnswer){ .move = exercise->move };
  switch (exercise->input)
    {
    case IGI_INPUT_WATCH:
      break;
    case IGI_INPUT_SOW:
      answer->pits = igi_pit_bit (igi_attempt_get_hand (self).next);
      break;
    case IGI_INPUT_PIT:
    case IGI_INPUT_PITS:
      answer->pits = igi_exercise_find_pits (exercise);
      if (exercise->input == IGI_INPUT_PIT)
        answer->pits = igi_pit_bit (igi_first_pit (answer->pits));
      break;
    case IGI_INPUT_NUMBER:
      answer->number = igi_exercise_count (exercise);
      break;
    case IGI_INPUT_MOVE:
      if (proved.outcome != IGI_PROVED_WIN)
        return igi_goal_find_move (&aim, &position, &answer->move);
      answer->move = proved.move;
      break;
    }
  return TRUE;
}
