/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long the steps of a move take to show, in milliseconds. The board sows at this pace, and the
 * players' clocks allow for it. */

#pragma once

#include <glib.h>

#include "rules/igi-turn.h"

/* As the settings schema numbers them. */
typedef enum
{
  IGI_SPEED_SLOW,
  IGI_SPEED_NORMAL,
  IGI_SPEED_FAST,
  IGI_SPEED_INSTANT,
} IgiSpeed;

typedef struct
{
  double drop;
  double lift;
  double capture;
  double hold; /* before a capture that is being explained */
  double rest; /* between two moves */
  double longest_turn;
} IgiPace;

const IgiPace *igi_pace_get (IgiSpeed speed);

/* The time for step number @index of a turn, from 0. */
double igi_pace_time_step (const IgiPace *pace, IgiStepKind kind, int index);

/* Whether that step is cut short when its turn would last longer than the longest. */
gboolean igi_pace_may_hurry (IgiStepKind kind, int index);
