/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One move being shown: the step in progress, and how long each step lasts. Times are in ms. */

#pragma once

#include "game/igi-pace.h"
#include "ui/board/igi-board-scene.h"

typedef struct
{
  IgiPosition before;
  IgiMove move;
  IgiTurn shown; /* before the step in progress */
  IgiTurn ahead; /* after it */
  IgiStep step;
  double elapsed; /* of this step; negative while resting before the first */
  double duration;
  double hold; /* the first part of the duration, in which nothing moves */

  gboolean holds_captures;
  IgiSpeed speed;
  int steps_done;
  guint drops_done;
  double time_done;
  double squeeze; /* shortens the later steps of a relay that would overrun */
} IgiTimeline;

void igi_timeline_start (IgiTimeline *self,
                         const IgiPosition *before,
                         const IgiMove *move,
                         IgiSpeed speed);

/* Puts a short pause before the first step, to set this move apart from the one before. */
void igi_timeline_rest (IgiTimeline *self);

void igi_timeline_set_speed (IgiTimeline *self, IgiSpeed speed);

/* Makes each later capture wait before its seeds move, for long enough to see why. */
void igi_timeline_hold_captures (IgiTimeline *self, gboolean hold);

/* Spends up to *@time on the step in progress; returns whether that completed it. */
gboolean igi_timeline_spend (IgiTimeline *self, double *time);

/* Goes on to the next step; returns FALSE after the last. */
gboolean igi_timeline_next (IgiTimeline *self);

/* Follows another @move from the step in progress on. The steps before it must be the same. */
void igi_timeline_revise (IgiTimeline *self, const IgiMove *move);

/* Returns FALSE when no seeds are on their way. */
gboolean igi_timeline_get_gesture (const IgiTimeline *self, IgiGesture *gesture);
