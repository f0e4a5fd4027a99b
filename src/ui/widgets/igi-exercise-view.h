/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One exercise on a board: its question, the remarks, its answers and its verdict.
 *
 * Signals:
 *   "done" ()                        the learner goes on from a solved exercise or a finished game
 *   "back" ()                        the learner wants the exercise before
 *   "review-wanted" (IgiGame *game)  the learner wants to look over a finished game */

#pragma once

#include <adwaita.h>

#include "learn/igi-runner.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_EXERCISE_VIEW (igi_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiExerciseView, igi_exercise_view, IGI, EXERCISE_VIEW, AdwBin)

/* Call once, before a runner is set. If @guided, the hand helps a learner who does nothing. */
void igi_exercise_view_set_up (IgiExerciseView *self,
                               GSettings *settings,
                               IgiSounds *sounds,
                               gboolean guided);

void igi_exercise_view_set_runner (IgiExerciseView *self, IgiRunner *runner, gboolean can_go_back);

/* Has the moving hand show how an answer is given, if one is awaited. */
void igi_exercise_view_demonstrate (IgiExerciseView *self);

/* Says the words again and takes the focus: for when the view comes on screen. */
void igi_exercise_view_present (IgiExerciseView *self);
