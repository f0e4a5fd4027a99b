/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-streak.h"

#include "search/igi-level.h"

enum
{
  TELLING_RUN = 3
};

int
igi_suggest_level (IgiStreak *streak, guint32 game, int level, IgiSide user, IgiResult result)
{
  int step = result == igi_result_win_for (user) ? 1 : -1;
  int run;

  g_return_val_if_fail (level >= IGI_LEVEL_WEAKEST && level <= IGI_LEVEL_STRONGEST, 0);
  g_return_val_if_fail (result != IGI_RESULT_NONE, 0);

  if (level == streak->level && game == streak->game)
    return 0;

  run = CLAMP (streak->run, -TELLING_RUN, TELLING_RUN);
  if (level != streak->level || run * step < 0)
    run = 0;
  *streak = (IgiStreak){ level, result == IGI_RESULT_DRAW ? 0 : run + step, game };

  if (ABS (streak->run) != TELLING_RUN || level + step < IGI_LEVEL_WEAKEST ||
      level + step > IGI_LEVEL_STRONGEST)
    return 0;
  return level + step;
}
