/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-timeline.h"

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
  double hold;
  double rest;
  double longest_turn;
} paces[] = {
  [IGI_SPEED_SLOW] = { 600, 850, 1800, 3000, 1100, 45000 },
  [IGI_SPEED_NORMAL] = { 300, 450, 1100, 2200, 700, 18000 },
  [IGI_SPEED_FAST] = { 130, 200, 650, 1200, 350, 9000 },
  [IGI_SPEED_INSTANT] = { 0, 0, 0, 0, 0, 0 },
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
time_step (IgiTimeline *self)
{
  self->duration = natural_duration (self->speed, self->step.kind, self->steps_done);
  if (may_hurry (self->step.kind, self->steps_done))
    self->duration *= self->squeeze;
  self->hold =
      self->holds_captures && self->step.kind == IGI_STEP_CAPTURE ? paces[self->speed].hold : 0;
  self->duration += self->hold;
}

/* Runs the rest of the turn, to find how much it must be hurried to end in time. */
static void
plan (IgiTimeline *self)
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
  self->elapsed = -paces[self->speed].rest;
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
