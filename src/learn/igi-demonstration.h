/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the moving hand shows of an exercise's kind of input, and to whom. */

#pragma once

#include "learn/igi-learner.h"
#include "learn/igi-runner.h"

enum
{
  IGI_MAX_DEMONSTRATED_PITS = 4
};

/* TRUE only the first time for each learner and kind of input. */
gboolean igi_demonstration_take (IgiLearner *learner, IgiInput input);

/* The pits to press in turn, for a runner that awaits an answer; none if that is given by a button.
 * Where there is something to work out, they are several, so that none stands out as the answer. */
guint igi_demonstration_list_pits (IgiRunner *runner, IgiPit pits[IGI_MAX_DEMONSTRATED_PITS]);
