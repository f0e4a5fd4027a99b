/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-playback.h"

/* A typical turn is over within this many steps, which are never hurried. */
#define CALM_STEPS 14
/* After that a step takes half its time once this many more have passed, down to FASTEST_SHARE. */
#define HALVING_STEPS 28.0
#define FASTEST_SHARE 0.3

static const struct
{
  double drop;
  double lift;
  double capture;
  double rest;
  double longest_turn;
} paces[] = {
  [IGI_SPEED_SLOW] = { 600, 850, 1800, 1100, 45000 },
  [IGI_SPEED_NORMAL] = { 300, 450, 1100, 700, 18000 },
  [IGI_SPEED_FAST] = { 130, 200, 650, 350, 9000 },
  [IGI_SPEED_INSTANT] = { 0, 0, 0, 0, 0 },
};

static gboolean
may_hurry (IgiStepKind kind, int index)
{
  return index >= CALM_STEPS && (kind == IGI_STEP_DROP || kind == IGI_STEP_RELAY);
}

static double
natural_duration (IgiSpeed speed, IgiStepKind kind, int index)
{
  double share = 1;

  if (may_hurry (kind, index))
    share = MAX (FASTEST_SHARE, HALVING_STEPS / (HALVING_STEPS + index - CALM_STEPS));

  switch (kind)
    {
    case IGI_STEP_DROP:
      return paces[speed].drop * share;
    case IGI_STEP_LIFT:
    case IGI_STEP_RELAY:
      return paces[speed].lift * share;
    case IGI_STEP_CAPTURE:
    case IGI_STEP_RETREAT:
      return paces[speed].capture;
    case IGI_STEP_CHOICE:
    case IGI_STEP_END:
    default:
      return 0;
    }
}

static void
time_step (IgiPlayback *self)
{
  self->duration = natural_duration (self->speed, self->step.kind, self->steps_done);
  if (may_hurry (self->step.kind, self->steps_done))
    self->duration *= self->squeeze;
}

/* Runs the rest of the turn, to find how much it must be hurried to end in time. */
static void
plan (IgiPlayback *self)
{
  double spare = paces[self->speed].longest_turn - self->time_done;
  double hurried = 0;
  IgiTurn turn = self->ahead;
  IgiStep step = self->step;
  int index = self->steps_done;

  do
    {
      double duration = natural_duration (self->speed, step.kind, index);

      if (may_hurry (step.kind, index++))
        hurried += duration;
      else
        spare -= duration;
    }
  while (igi_turn_follow (&turn, &self->move, &step));

  self->squeeze = hurried > 0 ? CLAMP (spare / hurried, 0, 1) : 1;
  time_step (self);
}

void
igi_playback_start (IgiPlayback *self,
                    const IgiPosition *before,
                    const IgiMove *move,
                    IgiSpeed speed)
{
  IgiTurn turn = igi_turn_begin (before, move->pit);

  *self = (IgiPlayback){
    .before = *before,
    .move = *move,
    .shown = turn,
    .ahead = turn,
    .speed = speed,
  };
  igi_turn_follow (&self->ahead, &self->move, &self->step);
  plan (self);
}

void
igi_playback_rest (IgiPlayback *self)
{
  self->elapsed = -paces[self->speed].rest;
}

void
igi_playback_set_speed (IgiPlayback *self, IgiSpeed speed)
{
  self->speed = speed;
  self->time_done = 0;
  plan (self);
  self->elapsed = CLAMP (self->elapsed, 0, self->duration);
}

gboolean
igi_playback_spend (IgiPlayback *self, double *time)
{
  double needed = self->duration - self->elapsed;

  if (*time < needed)
    {
      self->elapsed += *time;
      *time = 0;
      return FALSE;
    }
  self->elapsed = self->duration;
  *time -= needed;
  return TRUE;
}

gboolean
igi_playback_next (IgiPlayback *self)
{
  self->shown = self->ahead;
  self->time_done += self->duration;
  self->steps_done++;
  self->drops_done += self->step.kind == IGI_STEP_DROP;
  self->elapsed = 0;
  if (!igi_turn_follow (&self->ahead, &self->move, &self->step))
    return FALSE;
  time_step (self);
  return TRUE;
}

void
igi_playback_depart (IgiPlayback *self)
{
  g_return_if_fail (self->ahead.offering);

  igi_turn_depart (&self->ahead);
  self->move = self->ahead.move;
  plan (self);
}

gboolean
igi_playback_has_choice_ahead (const IgiPlayback *self, gboolean counting_passes)
{
  IgiTurn turn = self->ahead;
  IgiStep step;

  while (igi_turn_next (&turn, &step))
    if (step.kind == IGI_STEP_CHOICE && (counting_passes || step.choice != IGI_CHOICE_PASS))
      return TRUE;
  return FALSE;
}

gboolean
igi_playback_get_gesture (const IgiPlayback *self, IgiGesture *gesture)
{
  *gesture = (IgiGesture){
    .from = self->shown.at,
    .to = self->ahead.at,
    .hand = self->shown.hand,
    .progress = self->duration > 0 ? self->elapsed / self->duration : 0,
  };

  switch (self->step.kind)
    {
    case IGI_STEP_LIFT:
      gesture->kind = IGI_GESTURE_LIFT;
      return self->elapsed >= 0;
    case IGI_STEP_DROP:
      gesture->kind = IGI_GESTURE_DROP;
      return TRUE;
    case IGI_STEP_RELAY:
      gesture->kind = IGI_GESTURE_RELAY;
      return TRUE;
    case IGI_STEP_CAPTURE:
      gesture->kind = IGI_GESTURE_CAPTURE;
      return TRUE;
    case IGI_STEP_RETREAT:
      gesture->kind = IGI_GESTURE_RETREAT;
      return TRUE;
    case IGI_STEP_CHOICE:
      /* The hand hovers, as it does before a drop. */
      gesture->kind = IGI_GESTURE_DROP;
      return gesture->hand > 0;
    case IGI_STEP_END:
    default:
      return FALSE;
    }
}
