/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One exercise on a board: its words, its answers and its verdict. Emits "done" when the learner
 * wants to go on from a solved one. */

#pragma once

#include <adwaita.h>

#include "learn/igi-runner.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_EXERCISE_VIEW (igi_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiExerciseView, igi_exercise_view, IGI, EXERCISE_VIEW, AdwBin)

/* Call once, before a runner is set. */
void igi_exercise_view_set_up (IgiExerciseView *self, GSettings *settings, IgiSounds *sounds);

void igi_exercise_view_set_runner (IgiExerciseView *self, IgiRunner *runner);

/* Says the words again and takes the focus: for when the view comes on screen. */
void igi_exercise_view_present (IgiExerciseView *self);
