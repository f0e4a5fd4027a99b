/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-results.h"

#include "search/igi-level.h"

#define GROUP "Results"

static gboolean
is_even (IgiGame *game)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiPosition usual = igi_position_start (first.rules);

  return igi_position_equal (&first, &usual);
}

static char *
make_beaten_key (int level)
{
  return g_strdup_printf ("BeatenLevel%d", level);
}

void
igi_learner_record_game (IgiLearner *self, IgiGame *game)
{
  int level = igi_game_get_computer_level (game);
  IgiResult result = igi_game_get_outcome (game).result;
  g_autofree char *key = make_beaten_key (level);

  if (level == 0 || !igi_game_has_person (game) || !is_even (game))
    return;
  if (result == igi_result_win_for (igi_game_get_home_side (game)))
    igi_learner_set_int (self, GROUP, key, 1);
}

gboolean
igi_learner_has_beaten (IgiLearner *self, int level)
{
  g_autofree char *key = make_beaten_key (level);

  return igi_learner_get_int (self, GROUP, key) > 0;
}

gboolean
igi_learner_needs_coach (IgiLearner *self)
{
  for (int level = IGI_LEVEL_WEAKEST; level <= IGI_LEVEL_STRONGEST; level++)
    if (igi_learner_has_beaten (self, level))
      return FALSE;
  return TRUE;
}
