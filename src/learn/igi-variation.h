/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An exercise on a changed board, so that it is solved by thinking and not from memory. */

#pragma once

#include "learn/igi-exercise.h"

/* A new exercise whose answer is of the same kind, and another answer if one is found. It has stock
 * texts in place of the author's. NULL if no such board is found. */
IgiExercise *igi_vary_exercise (const IgiExercise *exercise, guint32 seed);
