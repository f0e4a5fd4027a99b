/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/igi-turn.h"

#include <assert.h>

IgiTurn
igi_turn_begin (const IgiPosition *position, IgiPit pit)
{
  assert (igi_position_check_pit (position, pit) == IGI_FAULT_NONE);

  return (IgiTurn){ .position = *position, .move = { .pit = pit }, .at = pit };
}

static int
empty_pit (IgiTurn *turn, IgiPit pit)
{
  int seeds = turn->position.seeds[pit];

  turn->position.seeds[pit] = 0;
  return seeds;
}

static IgiStep
make_step (const IgiTurn *turn, IgiStepKind kind, int seeds)
{
  return (IgiStep){ .kind = kind, .pit = turn->at, .seeds = seeds, .lap = turn->lap };
}

static void
begin_lap (IgiTurn *turn, IgiPit origin, int seeds)
{
  turn->hand = seeds;
  turn->at = origin;
  turn->lap_origin = origin;
  turn->lap++;
  turn->clockwise = (turn->position.rules & IGI_RULES_CLOCKWISE) != 0;
  turn->phase = IGI_PHASE_LAP_START;
}

static bool
faces_exposed_column (const IgiPosition *position, IgiPit pit)
{
  IgiRules rules = position->rules;

  return igi_pit_is_inner (rules, pit) && position->seeds[igi_pit_facing_inner (rules, pit)] > 0 &&
         (!igi_rules_get_variant (rules)->capture_needs_outer ||
          position->seeds[igi_pit_facing_outer (rules, pit)] > 0);
}

static bool
can_reverse (const IgiTurn *turn)
{
  IgiPit landing;

  if (!igi_pit_can_reverse (turn->position.rules, turn->at) || turn->lap == IGI_MAX_LAPS)
    return false;

  /* A lap longer than the ring has already put a seed into its own landing pit. */
  landing = igi_pit_advance (turn->position.rules, turn->at, -turn->hand);
  return (turn->position.seeds[landing] > 0 || turn->hand > IGI_RING_SIZE) &&
         faces_exposed_column (&turn->position, landing);
}

static IgiStep
offer (IgiTurn *turn, IgiChoiceKind choice)
{
  IgiStep step = make_step (turn, IGI_STEP_CHOICE, turn->hand);

  turn->offering = true;
  turn->offer = choice;
  step.choice = choice;
  return step;
}

static IgiStep
lift (IgiTurn *turn)
{
  begin_lap (turn, turn->at, empty_pit (turn, turn->at));
  return make_step (turn, IGI_STEP_LIFT, turn->hand);
}

static IgiStep
drop (IgiTurn *turn)
{
  turn->at = igi_pit_advance (turn->position.rules, turn->at, turn->clockwise ? -1 : 1);
  turn->position.seeds[turn->at]++;
  turn->hand--;
  return make_step (turn, IGI_STEP_DROP, 1);
}

static IgiStep
start_sowing (IgiTurn *turn)
{
  turn->phase = IGI_PHASE_SOW;
  if (igi_rules_awaits_direction (turn->position.rules))
    {
      turn->position.rules |= IGI_RULES_ANTICLOCKWISE;
      return offer (turn, IGI_CHOICE_CLOCKWISE);
    }
  return can_reverse (turn) ? offer (turn, IGI_CHOICE_REVERSE) : drop (turn);
}

static IgiStep
relay (IgiTurn *turn)
{
  IgiStep step = make_step (turn, IGI_STEP_RELAY, empty_pit (turn, turn->at));

  begin_lap (turn, turn->at, step.seeds);
  return step;
}

static IgiPit
origin_of_captured_seeds (const IgiTurn *turn)
{
  if (igi_rules_get_variant (turn->position.rules)->captured == IGI_CAPTURED_SOWN_FROM_LANDING)
    return turn->at;
  return turn->position.rules & IGI_RULES_LAP ? turn->lap_origin : turn->move.pit;
}

static IgiStep
capture (IgiTurn *turn)
{
  IgiRules rules = turn->position.rules;
  int seeds = empty_pit (turn, igi_pit_facing_inner (rules, turn->at)) +
              empty_pit (turn, igi_pit_facing_outer (rules, turn->at));
  IgiStep step = make_step (turn, IGI_STEP_CAPTURE, seeds);

  turn->captured += seeds;
  if (igi_rules_get_variant (rules)->captured == IGI_CAPTURED_LEAVE_BOARD)
    turn->phase = IGI_PHASE_CAPTURED;
  else
    begin_lap (turn, origin_of_captured_seeds (turn), seeds);
  return step;
}

static IgiStep
retreat (IgiTurn *turn)
{
  IgiRules rules = turn->position.rules;
  int seeds = empty_pit (turn, igi_pit_facing_inner (rules, turn->at));

  turn->position.seeds[igi_pit_facing_outer (rules, turn->at)] += seeds;
  turn->phase = IGI_PHASE_RELAY;
  return make_step (turn, IGI_STEP_RETREAT, seeds);
}

static IgiStep
end (IgiTurn *turn, IgiStop stop)
{
  IgiPosition *position = &turn->position;
  IgiStep step = make_step (turn, IGI_STEP_END, 0);
  bool clock_restarts =
      turn->captured > 0 && igi_rules_get_variant (position->rules)->capture_restarts_clock;

  position->clock = clock_restarts ? 0 : position->clock + 1;
  position->side = igi_side_other (position->side);
  turn->phase = IGI_PHASE_ENDED;
  step.stop = stop;
  return step;
}

static IgiStep
land (IgiTurn *turn)
{
  const IgiPosition *position = &turn->position;
  IgiCaptureRule rule = igi_rules_get_variant (position->rules)->capture;
  bool exposed = faces_exposed_column (position, turn->at);

  if (turn->lap == IGI_MAX_LAPS)
    return end (turn, IGI_STOP_LAP_LIMIT);
  if (rule == IGI_CAPTURE_FROM_ANY_PIT && igi_pit_is_inner (position->rules, turn->at))
    return exposed ? capture (turn) : end (turn, IGI_STOP_NOTHING_FACING);
  if (position->seeds[turn->at] == 1)
    return exposed && rule == IGI_CAPTURE_FROM_EMPTY_PIT ? capture (turn)
                                                         : end (turn, IGI_STOP_EMPTY_PIT);
  if (!exposed || rule == IGI_CAPTURE_FROM_EMPTY_PIT)
    return relay (turn);
  if (!(position->rules & IGI_RULES_PASS) || turn->clockwise)
    return capture (turn);

  turn->phase = IGI_PHASE_CAPTURE;
  return offer (turn, IGI_CHOICE_PASS);
}

bool
igi_turn_next (IgiTurn *turn, IgiStep *step)
{
  turn->offering = false;

  switch (turn->phase)
    {
    case IGI_PHASE_LIFT:
      *step = lift (turn);
      break;
    case IGI_PHASE_LAP_START:
      *step = start_sowing (turn);
      break;
    case IGI_PHASE_SOW:
      *step = turn->hand > 0 ? drop (turn) : land (turn);
      break;
    case IGI_PHASE_CAPTURE:
      *step = capture (turn);
      break;
    case IGI_PHASE_RETREAT:
      *step = retreat (turn);
      break;
    case IGI_PHASE_RELAY:
      *step = relay (turn);
      break;
    case IGI_PHASE_CAPTURED:
      *step = end (turn, IGI_STOP_CAPTURED);
      break;
    case IGI_PHASE_ENDED:
    default:
      return false;
    }
  return true;
}

void
igi_turn_depart (IgiTurn *turn)
{
  assert (turn->offering);
  assert (turn->move.n_choices < IGI_MAX_CHOICES);

  turn->offering = false;
  turn->move.choices[turn->move.n_choices++] = (IgiChoice){ turn->lap, turn->offer };

  if (turn->offer == IGI_CHOICE_PASS)
    turn->phase = IGI_PHASE_RETREAT;
  else
    turn->clockwise = true;
  if (turn->offer == IGI_CHOICE_CLOCKWISE)
    turn->position.rules = (turn->position.rules & ~IGI_RULES_ANTICLOCKWISE) | IGI_RULES_CLOCKWISE;
}

bool
igi_turn_follow (IgiTurn *turn, const IgiMove *move, IgiStep *step)
{
  int taken = turn->move.n_choices;

  if (!igi_turn_next (turn, step))
    return false;
  if (step->kind == IGI_STEP_CHOICE && taken < move->n_choices &&
      move->choices[taken].lap == step->lap && move->choices[taken].kind == step->choice)
    igi_turn_depart (turn);
  return true;
}
