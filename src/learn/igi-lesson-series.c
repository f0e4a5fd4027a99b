/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The series of one lesson's exercises, and the stars that it earns. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-demonstration.h"
#include "learn/igi-practice.h"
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
  gboolean begun;
  guint index;
  guint *slips; /* for each exercise, those made before it was left unsolved */
  guint stars;  /* 0 until the last exercise is solved */
} LessonSeries;

static guint
count_slips (LessonSeries *self, IgiRunner *runner)
{
  guint hints = igi_runner_count_hints (runner);

  /* A whole game has dozens of moves, so its hints count as one. */
  if (igi_runner_is_game (runner))
    hints = MIN (hints, 1);
  return MIN (self->slips[self->index] + SLIPS_PER_MISTAKE * igi_runner_count_mistakes (runner) +
                  hints,
              MAX_SLIPS_PER_EXERCISE);
}

static guint
award_stars (guint slips, guint exercises)
{
  if (slips <= MAX (exercises, SLIPS_PER_MISTAKE))
    return IGI_MAX_STARS;
  return slips <= SLIPS_PER_MISTAKE * exercises + 1 ? 2 : 1;
}

static IgiExercise *
get_exercise (LessonSeries *self)
{
  return igi_lesson_get_exercise (self->lesson, self->index);
}

static gboolean
is_solved (LessonSeries *self, guint index)
{
  return self->stars > 0 || igi_learner_has_solved (self->learner, self->lesson,
                                                    igi_lesson_get_exercise (self->lesson, index));
}

static guint
count_unsolved (LessonSeries *self)
{
  guint unsolved = 0;

  for (guint i = 0; i < igi_lesson_get_n_exercises (self->lesson); i++)
    unsolved += !is_solved (self, i);
  return unsolved;
}

static IgiExercise *
next_exercise (gpointer state)
{
  LessonSeries *self = state;
  guint n_exercises = igi_lesson_get_n_exercises (self->lesson);
  guint index = self->begun ? self->index + 1 : 0;

  while (index < n_exercises && is_solved (self, index))
    index++;
  if (index == n_exercises && self->begun)
    return NULL;

  /* An update can remove the unsolved exercises. The last one is then done again, to finish. */
  self->index = MIN (index, n_exercises - 1);
  self->begun = TRUE;
  return igi_exercise_ref (get_exercise (self));
}

static gboolean
has_previous (gpointer state)
{
  return ((LessonSeries *) state)->index > 0;
}

static IgiExercise *
previous_exercise (gpointer state)
{
  LessonSeries *self = state;

  self->index--;
  return igi_exercise_ref (get_exercise (self));
}

static void
record_done (LessonSeries *self, guint new_slips)
{
  guint slips = igi_learner_get_slips (self->learner, self->lesson) + new_slips;
  guint others = count_unsolved (self) - !is_solved (self, self->index);

  if (others == 0 && self->stars == 0)
    {
      self->stars = award_stars (slips, igi_lesson_get_n_exercises (self->lesson));
      igi_learner_record_lesson (self->learner, self->lesson, self->stars);
    }
  else if (!is_solved (self, self->index))
    igi_learner_record_exercise (self->learner, self->lesson, get_exercise (self), slips);
}

static void
record_solved (gpointer state, IgiRunner *runner)
{
  record_done (state, count_slips (state, runner));
}

static void
record_left (gpointer state, IgiRunner *runner)
{
  LessonSeries *self = state;

  /* Nobody has to win a game to finish its lesson. */
  if (igi_runner_has_played_game (runner))
    record_done (self, MAX_SLIPS_PER_EXERCISE);
  else
    self->slips[self->index] = count_slips (self, runner);
}

static void
record_missed (gpointer state)
{
  LessonSeries *self = state;

  if (!is_solved (self, self->index))
    igi_practice_note_missed_exercise (self->learner, self->lesson, get_exercise (self));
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

  if (igi_lesson_get_n_exercises (self->lesson) == 1)
    return g_strdup ("");
  return g_strdup_printf (_ ("Exercise %u of %u"), self->index + 1,
                          igi_lesson_get_n_exercises (self->lesson));
}

static double
get_fraction (gpointer state)
{
  LessonSeries *self = state;

  if (self->stars > 0)
    return 1;
  return 1 - (double) MAX (count_unsolved (self), 1) / igi_lesson_get_n_exercises (self->lesson);
}

static void
clear (gpointer state)
{
  LessonSeries *self = state;

  g_object_unref (self->learner);
  g_object_unref (self->lesson);
  g_free (self->slips);
}

static const IgiSeriesKind lesson_kind = {
  .next_exercise = next_exercise,
  .word_title = word_title,
  .clear = clear,
  .missed = record_missed,
  .solved = record_solved,
  .left = record_left,
  .has_previous = has_previous,
  .previous_exercise = previous_exercise,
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
  self.slips = g_new0 (guint, igi_lesson_get_n_exercises (lesson));
  return igi_series_new (&lesson_kind, &self, sizeof self);
}

IgiLesson *
igi_series_get_lesson (IgiSeries *series)
{
  LessonSeries *self = igi_series_get_state (series, &lesson_kind);

  return self != NULL ? self->lesson : NULL;
}

gboolean
igi_series_take_demonstration (IgiSeries *series)
{
  LessonSeries *self = igi_series_get_state (series, &lesson_kind);

  return self != NULL && igi_demonstration_take (self->learner, get_exercise (self)->input);
}

guint
igi_series_get_stars (IgiSeries *series)
{
  LessonSeries *self = igi_series_get_state (series, &lesson_kind);

  g_return_val_if_fail (self != NULL, 0);

  return self->stars;
}
