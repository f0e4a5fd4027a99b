/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An exercise: an id, a position, a kind of input and a goal. It never changes once made. */

#pragma once

#include <glib-object.h>

#include "rules/igi-move.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_INPUT_WATCH,  /* start a move, and see it sown */
  IGI_INPUT_SOW,    /* choose the pit for each seed of a move */
  IGI_INPUT_PIT,    /* choose one pit */
  IGI_INPUT_PITS,   /* mark pits, then have them checked */
  IGI_INPUT_NUMBER, /* choose one of a few numbers */
  IGI_INPUT_MOVE,   /* play, once or until the goal is decided */
} IgiInput;

#define IGI_TYPE_EXERCISE (igi_exercise_get_type ())
G_DECLARE_FINAL_TYPE (IgiExercise, igi_exercise, IGI, EXERCISE, GObject)

const char *igi_exercise_get_id (IgiExercise *self);
IgiInput igi_exercise_get_input (IgiExercise *self);

/* Whether pointing at a pit may show where its seeds go. */
gboolean igi_exercise_allows_previews (IgiExercise *self);

G_END_DECLS
