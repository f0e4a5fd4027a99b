/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the moving hand shows of an exercise's kind of input, and to whom. */

#pragma once

#include "learn/igi-learner.h"
#include "learn/igi-runner.h"

/* TRUE only the first time for each learner and kind of input. */
gboolean igi_demonstration_take (IgiLearner *learner, IgiInput input);

/* The pits to press in turn, for a runner that awaits an answer. A learner copies the hand, so it
 * never presses a wrong pit: where there is something to work out, it presses none unless it
 * @may_answer, as in the one demonstration. */
guint igi_demonstration_list_pits (IgiRunner *runner, gboolean may_answer, IgiPit pits[IGI_N_PITS]);
