/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Texts for exercises that have no author: puzzles, and exercises on a changed board. They name no
 * pit, and are untranslated. */

#pragma once

#include "learn/igi-exercise.h"

/* NULL if there is none for the exercise's input and goal. A task that speaks of a highlighted pit
 * means the pit of the exercise's move, or else that of its goal. */
const char *igi_stock_task (const IgiExercise *exercise);

/* What to say before that task; NULL if nothing. */
const char *igi_stock_intro (const IgiExercise *exercise);

/* What a puzzle's one solution teaches. NULL if it has no solution. */
const char *igi_stock_teaching (const IgiExercise *puzzle);
