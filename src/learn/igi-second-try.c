/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-second-try.h"

#include <glib/gi18n-lib.h>

static IgiSeries *
new_series (IgiExercise *exercise, IgiGoal goal)
{
  exercise->goal = goal;
  exercise->previews = TRUE;
  return igi_series_new_single (N_ ("Try Again"), exercise);
}

static gboolean
are_legal (const IgiPosition *position, const IgiMove *moves, guint n_moves)
{
  IgiPosition after;

  for (guint i = 0; i < n_moves; i++)
    if (igi_move_play (&moves[i], position, &after) != IGI_FAULT_NONE)
      return FALSE;
  return n_moves > 0;
}

IgiSeries *
igi_second_try_new (const IgiPosition *position, const IgiMove *played, GArray *good_moves)
{
  IgiExercise *exercise;

  g_return_val_if_fail (position != NULL, NULL);
  g_return_val_if_fail (played != NULL && are_legal (position, played, 1), NULL);
  g_return_val_if_fail (good_moves != NULL &&
                            are_legal (position, (IgiMove *) good_moves->data, good_moves->len),
                        NULL);

  exercise = igi_exercise_new ("second-try", position, IGI_INPUT_MOVE);
  exercise->played = *played;
  return new_series (exercise,
                     (IgiGoal){ .kind = IGI_GOAL_BETTER, .moves = g_array_copy (good_moves) });
}

IgiSeries *
igi_second_try_new_for_moment (IgiReview *review, const IgiMoment *moment)
{
  IgiGame *game = igi_review_get_game (review);
  IgiPosition position = igi_game_get_position_at (game, moment->ply);
  IgiMove played = igi_game_get_move (game, moment->ply);
  IgiGoal goal = { .kind = IGI_GOAL_CAPTURE_MOST };

  if (moment->kind == IGI_MOMENT_WIN)
    goal = (IgiGoal){ .kind = IGI_GOAL_WIN, .number = 1 };
  else if (moment->kind == IGI_MOMENT_MISTAKE && igi_is_own_move (game, moment->ply))
    return igi_second_try_new (&position, &played, igi_review_get_good_moves (review, moment->ply));
  else if (moment->kind == IGI_MOMENT_MISTAKE)
    {
      position = igi_game_get_position_at (game, moment->ply + 1);
      if (moment->mistake.kind == IGI_MISTAKE_ALLOWED_WIN)
        goal = (IgiGoal){ .kind = IGI_GOAL_WIN, .number = moment->mistake.count };
    }
  return new_series (igi_exercise_new ("second-try", &position, IGI_INPUT_MOVE), goal);
}
