/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-timeline.h"

static void
time_step (IgiTimeline *self)
{
  self->duration =
      igi_pace_time_step (igi_pace_get (self->speed), self->step.kind, self->steps_done);
  if (igi_pace_may_hurry (self->step.kind, self->steps_done))
    self->duration *= self->squeeze;
  self->hold = self->holds_captures && self->step.kind == IGI_STEP_CAPTURE
                   ? igi_pace_get (self->speed)->hold
                   : 0;
  self->duration += self->hold;
}

/* Runs the rest of the turn, to find how much it must be hurried to end in time. */
static void
plan (IgiTimeline *self)
{
  double spare = igi_pace_get (self->speed)->longest_turn - self->time_done;
  double hurried = 0;
  IgiTurn turn = self->ahead;
  IgiStep step = self->step;
  int index = self->steps_done;

  do
    {
      double duration = igi_pace_time_step (igi_pace_get (self->speed), step.kind, index);

      if (igi_pace_may_hurry (step.kind, index++))
        hurried += duration;
      else
        spare -= duration;
    }
  while (igi_turn_follow (&turn, &self->move, &step));

  self->squeeze = hurried > 0 ? CLAMP (spare / hurried, 0, 1) : 1;
  time_step (self);
}

void
igi_timeline_start (IgiTimeline *self,
                    const IgiPosition *before,
                    const IgiMove *move,
                    IgiSpeed speed)
{
  IgiTurn turn = igi_turn_begin (before, move->pit);

  *self = (IgiTimeline){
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
igi_timeline_rest (IgiTimeline *self)
{
  self->elapsed = -igi_pace_get (self->speed)->rest;
}

void
igi_timeline_set_speed (IgiTimeline *self, IgiSpeed speed)
{
  self->speed = speed;
  self->time_done = 0;
  plan (self);
  self->elapsed = CLAMP (self->elapsed, 0, self->duration);
}

void
igi_timeline_hold_captures (IgiTimeline *self, gboolean hold)
{
  self->holds_captures = hold;
}

gboolean
igi_timeline_spend (IgiTimeline *self, double *time)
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
igi_timeline_next (IgiTimeline *self)
{
  self->shown = self->ahead;
  self->time_done += self->duration - self->hold;
  self->steps_done++;
  self->drops_done += self->step.kind == IGI_STEP_DROP;
  self->elapsed = 0;
  if (!igi_turn_follow (&self->ahead, &self->move, &self->step))
    return FALSE;
  time_step (self);
  return TRUE;
}

void
igi_timeline_revise (IgiTimeline *self, const IgiMove *move)
{
  self->move = *move;
  self->ahead = self->shown;
  igi_turn_follow (&self->ahead, &self->move, &self->step);
  plan (self);
}

gboolean
igi_timeline_get_gesture (const IgiTimeline *self, IgiGesture *gesture)
{
  *gesture = (IgiGesture){
    .kind = self->step.kind,
    .from = self->shown.at,
    .to = self->ahead.at,
    .hand = self->shown.hand,
    .progress = self->elapsed > self->hold
                    ? (self->elapsed - self->hold) / (self->duration - self->hold)
                    : 0,
  };

  if (self->step.kind != IGI_STEP_CHOICE)
    return self->step.kind != IGI_STEP_END && self->elapsed >= 0;

  /* During a choice the hand hovers, as it does before a drop. */
  gesture->kind = IGI_STEP_DROP;
  return gesture->hand > 0;
}
