/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The series of one lesson's exercises, and the stars that it earns. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-series.h"

/* Stars are lost by slips. A hint is one slip. */
enum
{
  SLIPS_PER_MISTAKE = 2,
  MAX_SLIPS_PER_EXERCISE = 4,
};

typedef struct
{
  IgiLearner *learner;
  IgiLesson *lesson;
  guint index;
  guint stars; /* 0 until the last exercise is solved */
} LessonSeries;

static guint
count_slips (IgiRunner *runner)
{
  guint hints = igi_runner_count_hints (runner);

  /* A whole game has dozens of moves, so its hints count as one. */
  if (igi_runner_get_exercise (runner)->goal.kind == IGI_GOAL_BEAT)
    hints = MIN (hints, 1);
  return MIN (SLIPS_PER_MISTAKE * igi_runner_count_mistakes (runner) + hints,
              MAX_SLIPS_PER_EXERCISE);
}

static guint
award_stars (guint slips, guint exercises)
{
  if (slips <= MAX (exercises, SLIPS_PER_MISTAKE))
    return IGI_MAX_STARS;
  return slips <= SLIPS_PER_MISTAKE * exercises + 1 ? 2 : 1;
}

/* Returns how many exercises are unsolved, and sets @first to the index of the first. */
static guint
find_unsolved (LessonSeries *self, guint *first)
{
  guint unsolved = 0;

  for (guint i = igi_lesson_get_n_exercises (self->lesson); i-- > 0;)
    if (!igi_learner_has_solved (self->learner, self->lesson,
                                 igi_lesson_get_exercise (self->lesson, i)))
      {
        *first = i;
        unsolved++;
      }
  return unsolved;
}

static IgiExercise *
next_exercise (gpointer state)
{
  LessonSeries *self = state;

  if (self->stars > 0)
    return NULL;

  /* An update can remove the unsolved exercises. The last one is then done again, to finish. */
  if (find_unsolved (self, &self->index) == 0)
    self->index = igi_lesson_get_n_exercises (self->lesson) - 1;
  return igi_exercise_ref (igi_lesson_get_exercise (self->lesson, self->index));
}

static void
record_solved (gpointer state, IgiRunner *runner)
{
  LessonSeries *self = state;
  IgiExercise *exercise = igi_runner_get_exercise (runner);
  guint slips = igi_learner_get_slips (self->learner, self->lesson) + count_slips (runner);
  guint first;

  if (find_unsolved (self, &first) > 1)
    {
      igi_learner_record_exercise (self->learner, self->lesson, exercise, slips);
      return;
    }
  self->stars = award_stars (slips, igi_lesson_get_n_exercises (self->lesson));
  igi_learner_record_lesson (self->learner, self->lesson, self->stars);
}

static char *
word_title (gpointer state)
{
  return g_strdup (igi_lesson_get_title (((LessonSeries *) state)->lesson));
}

static char *
word_progress (gpointer state)
{
  LessonSeries *self = state;

  return g_strdup_printf (_ ("Exercise %u of %u"), self->index + 1,
                          igi_lesson_get_n_exercises (self->lesson));
}

static double
get_fraction (gpointer state)
{
  LessonSeries *self = state;
  guint first;

  if (self->stars > 0)
    return 1;
  return 1 -
         (double) MAX (find_unsolved (self, &first), 1) / igi_lesson_get_n_exercises (self->lesson);
}

static void
clear (gpointer state)
{
  LessonSeries *self = state;

  g_object_unref (self->learner);
  g_object_unref (self->lesson);
}

static const IgiSeriesKind lesson_kind = {
  .next_exercise = next_exercise,
  .word_title = word_title,
  .clear = clear,
  .solved = record_solved,
  .word_progress = word_progress,
  .get_fraction = get_fraction,
};

IgiSeries *
igi_lesson_series_new (IgiLesson *lesson, IgiLearner *learner)
{
  LessonSeries self = { 0 };

  g_return_val_if_fail (IGI_IS_LESSON (lesson) && IGI_IS_LEARNER (learner), NULL);

  self.learner = g_object_ref (learner);
  self.lesson = g_object_ref (lesson);
  return igi_series_new (&lesson_kind, &self, sizeof self);
}

IgiLesson *
igi_series_get_lesson (IgiSeries *series)
{
  LessonSeries *self = igi_series_get_state (series, &lesson_kind);

  return self != NULL ? self->lesson : NULL;
}

guint
igi_series_get_stars (IgiSeries *series)
{
  LessonSeries *self = igi_series_get_state (series, &lesson_kind);

  g_return_val_if_fail (self != NULL, 0);

  return self->stars;
}
