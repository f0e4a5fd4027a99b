/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-second-try.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-exercise-private.h"

#define IGI_TYPE_SECOND_TRY (igi_second_try_get_type ())
G_DECLARE_FINAL_TYPE (IgiSecondTry, igi_second_try, IGI, SECOND_TRY, IgiSeries)

struct _IgiSecondTry
{
  IgiSeries parent_instance;

  IgiExercise *exercise; /* until the runner takes it */
};

G_DEFINE_FINAL_TYPE (IgiSecondTry, igi_second_try, IGI_TYPE_SERIES)

static IgiExercise *
next_exercise (IgiSeries *run)
{
  return g_steal_pointer (&IGI_SECOND_TRY (run)->exercise);
}

static void
record (IgiSeries *run, IgiRunner *runner)
{
}

static char *
word_title (IgiSeries *run)
{
  return g_strdup (_ ("Find a Better Move"));
}

static char *
word_progress (IgiSeries *run)
{
  return g_strdup ("");
}

static void
igi_second_try_class_init (IgiSecondTryClass *klass)
{
  IgiSeriesClass *run_class = IGI_SERIES_CLASS (klass);

  run_class->next_exercise = next_exercise;
  run_class->record = record;
  run_class->word_title = word_title;
  run_class->word_progress = word_progress;
}

static void
igi_second_try_init (IgiSecondTry *self)
{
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
  IgiSecondTry *self;

  g_return_val_if_fail (position != NULL && !igi_rules_is_tsoro (position->rules), NULL);
  g_return_val_if_fail (played != NULL && are_legal (position, played, 1), NULL);
  g_return_val_if_fail (good_moves != NULL &&
                            are_legal (position, (IgiMove *) good_moves->data, good_moves->len),
                        NULL);

  self = g_object_new (IGI_TYPE_SECOND_TRY, NULL);
  self->exercise = igi_exercise_new ("second-try", position, IGI_INPUT_MOVE);
  self->exercise->goal = (IgiGoal){ .kind = IGI_GOAL_BETTER, .moves = g_array_copy (good_moves) };
  self->exercise->played = *played;
  self->exercise->previews = TRUE;
  igi_series_begin (IGI_SERIES (self), NULL);
  return IGI_SERIES (self);
}
