/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-second-try.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  IgiExercise *exercise; /* until the runner takes it */
} SecondTry;

static IgiExercise *
next_exercise (gpointer state)
{
  return g_steal_pointer (&((SecondTry *) state)->exercise);
}

static char *
word_title (gpointer state)
{
  return g_strdup (_ ("Find a Better Move"));
}

static const IgiSeriesKind second_try_kind = { .next_exercise = next_exercise,
                                               .word_title = word_title };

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

  g_return_val_if_fail (position != NULL && igi_rules_get_variant (position->rules)->offers_review,
                        NULL);
  g_return_val_if_fail (played != NULL && are_legal (position, played, 1), NULL);
  g_return_val_if_fail (good_moves != NULL &&
                            are_legal (position, (IgiMove *) good_moves->data, good_moves->len),
                        NULL);

  exercise = igi_exercise_new ("second-try", position, IGI_INPUT_MOVE);
  exercise->goal = (IgiGoal){ .kind = IGI_GOAL_BETTER, .moves = g_array_copy (good_moves) };
  exercise->played = *played;
  exercise->previews = TRUE;
  return igi_series_new (&second_try_kind, &(SecondTry){ exercise }, sizeof (SecondTry));
}
