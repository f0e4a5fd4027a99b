/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-challenge.h"

#include <glib/gi18n-lib.h>

#include "search/igi-level.h"

IgiSeries *
igi_challenge_new (void)
{
  IgiPosition start = igi_position_start (IGI_RULES_STANDARD);
  IgiExercise *exercise = igi_exercise_new ("challenge", &start, IGI_INPUT_MOVE);

  exercise->goal = (IgiGoal){ .kind = IGI_GOAL_BEAT, .number = IGI_LEVEL_STRONGEST };
  exercise->previews = TRUE;
  exercise->follows_proof = TRUE;
  exercise->texts[IGI_TEXT_INTRO].text =
      g_strdup (N_ ("There are no stars here, and “Hint” shows the way to win."));
  exercise->texts[IGI_TEXT_TASK].text = g_strdup (N_ ("Move first and beat level 5."));
  exercise->texts[IGI_TEXT_PRAISE].text =
      g_strdup (N_ ("The computer cannot move. You have beaten level 5!"));
  return igi_series_new_single (N_ ("Challenge"), exercise);
}
