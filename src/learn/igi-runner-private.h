/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a run, and the tests of lessons, may know of a runner. */

#pragma once

#include "learn/igi-runner.h"

G_BEGIN_DECLS

/* The field that suits the exercise's input is set. */
typedef struct
{
  IgiPitSet pits; /* one for IGI_INPUT_PIT and IGI_INPUT_SOW, all for IGI_INPUT_PITS */
  int number;
  IgiMove move;
} IgiAnswer;

/* What the last hint would say now. The runner must await an answer. FALSE if no move reaches the
 * aim, which is a mistake in the exercise. */
gboolean igi_runner_find_answer (IgiRunner *self, IgiAnswer *answer);

/* Decides how the computer varies its play; it is random otherwise. */
void igi_runner_set_seed (IgiRunner *self, guint32 seed);

/* Over all tries. */
guint igi_runner_count_mistakes (IgiRunner *self);
guint igi_runner_count_hints (IgiRunner *self);

/* Whether the last hint has been given, and no answer since. */
gboolean igi_runner_shows_answer (IgiRunner *self);

G_END_DECLS
