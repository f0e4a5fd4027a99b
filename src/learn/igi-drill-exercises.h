/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The counting drill's exercises, on random positions. */

#pragma once

#include "learn/igi-exercise.h"

G_BEGIN_DECLS

enum
{
  IGI_DRILL_STAGES = 9
};

/* @stage counts from 0, the easiest. */
IgiExercise *igi_generate_drill_exercise (GRand *rand, guint stage);

G_END_DECLS
