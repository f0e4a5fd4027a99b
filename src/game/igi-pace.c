/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-pace.h"

/* A typical turn is over within this many steps, which are never hurried. */
#define CALM_STEPS 14
/* After that a step takes half its time once this many more have passed, down to FASTEST_SHARE. */
#define HALVING_STEPS 28.0
#define FASTEST_SHARE 0.3

static const IgiPace paces[] = {
  [IGI_SPEED_SLOW] = { 600, 850, 1800, 3000, 1100, 45000 },
  [IGI_SPEED_NORMAL] = { 300, 450, 1100, 2200, 700, 18000 },
  [IGI_SPEED_FAST] = { 130, 200, 650, 1200, 350, 9000 },
  [IGI_SPEED_INSTANT] = { 0, 0, 0, 0, 0, 0 },
};

const IgiPace *
igi_pace_get (IgiSpeed speed)
{
  return &paces[speed];
}

gboolean
igi_pace_may_hurry (IgiStepKind kind, int index)
{
  return index >= CALM_STEPS && (kind == IGI_STEP_DROP || kind == IGI_STEP_RELAY);
}

double
igi_pace_time_step (const IgiPace *pace, IgiStepKind kind, int index)
{
  double share = 1;

  if (igi_pace_may_hurry (kind, index))
    share = MAX (FASTEST_SHARE, HALVING_STEPS / (HALVING_STEPS + index - CALM_STEPS));

  switch (kind)
    {
    case IGI_STEP_DROP:
      return pace->drop * share;
    case IGI_STEP_LIFT:
    case IGI_STEP_RELAY:
      return pace->lift * share;
    case IGI_STEP_CAPTURE:
    case IGI_STEP_RETREAT:
      return pace->capture;
    case IGI_STEP_CHOICE:
    case IGI_STEP_END:
    default:
      return 0;
    }
}
