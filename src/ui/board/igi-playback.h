/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One move being shown: the step in progress, and how long each step lasts. Times are in ms. */

#pragma once

#include "rules/igi-turn.h"
#include "ui/board/igi-board.h"

G_BEGIN_DECLS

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
  IgiPosition before;
  IgiMove move;  /* of a draft, the pit and the answers so far */
  IgiTurn shown; /* before the step in progress */
  IgiTurn ahead; /* after it */
  IgiStep step;
  double elapsed; /* of this step; negative while resting before the first */
  double duration;

  IgiSpeed speed;
  int steps_done;
  guint drops_done;
  double time_done;
  double squeeze; /* shortens the later steps of a relay that would overrun */
} IgiPlayback;

void igi_playback_start (IgiPlayback *self,
                         const IgiPosition *before,
                         const IgiMove *move,
                         IgiSpeed speed);

/* Puts a short pause before the first step, to set this move apart from the one before. */
void igi_playback_rest (IgiPlayback *self);

void igi_playback_set_speed (IgiPlayback *self, IgiSpeed speed);

/* Spends up to *@time on the step in progress; returns whether that completed it. */
gboolean igi_playback_spend (IgiPlayback *self, double *time);

/* Goes on to the next step; returns FALSE after the last. */
gboolean igi_playback_next (IgiPlayback *self);

/* Takes the choice that the step in progress offers. */
void igi_playback_depart (IgiPlayback *self);

/* Whether a choice comes after the step in progress. */
gboolean igi_playback_has_choice_ahead (const IgiPlayback *self, gboolean counting_passes);

/* Returns FALSE when no seeds are on their way. */
gboolean igi_playback_get_gesture (const IgiPlayback *self, IgiGesture *gesture);

G_END_DECLS
