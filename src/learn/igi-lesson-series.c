/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-exercise-private.h"
#include "learn/igi-learner-private.h"
#include "learn/igi-runner-private.h"
#include "learn/igi-series.h"

/* Stars are lost by slips. A hint is one slip. */
enum
{
  SLIPS_PER_MISTAKE = 2,
  MAX_SLIPS_PER_EXERCISE = 4,
};

#define IGI_TYPE_LESSON_SERIES (igi_lesson_series_get_type ())
G_DECLARE_FINAL_TYPE (IgiLessonSeries, igi_lesson_series, IGI, LESSON_SERIES, IgiSeries)

struct _IgiLessonSeries
{
  IgiSeries parent_instance;

  IgiLesson *lesson;
  guint index;
  guint stars; /* 0 until the last exercise is solved */
};

G_DEFINE_FINAL_TYPE (IgiLessonSeries, igi_lesson_series, IGI_TYPE_SERIES)

static guint
count_slips (IgiRunner *runner)
{
  guint hints = igi_runner_count_hints (runner);

  /* A whole game asks for dozens of answers. */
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

/* Returns how many there are. */
static guint
find_unsolved (IgiLessonSeries *self, guint *first)
{
  IgiLearner *learner = igi_series_get_learner (IGI_SERIES (self));
  guint unsolved = 0;

  for (guint i = igi_lesson_get_n_exercises (self->lesson); i-- > 0;)
    if (!igi_learner_has_solved (learner, self->lesson, igi_lesson_get_exercise (self->lesson, i)))
      {
        *first = i;
        unsolved++;
      }
  return unsolved;
}

static IgiExercise *
next_exercise (IgiSeries *run)
{
  IgiLessonSeries *self = IGI_LESSON_SERIES (run);

  if (self->stars > 0)
    return NULL;

  /* If the unsolved exercises have left the lesson, its last one is done again to finish it. */
  if (find_unsolved (self, &self->index) == 0)
    self->index = igi_lesson_get_n_exercises (self->lesson) - 1;
  return g_object_ref (igi_lesson_get_exercise (self->lesson, self->index));
}

static void
record (IgiSeries *run, IgiRunner *runner)
{
  IgiLessonSeries *self = IGI_LESSON_SERIES (run);
  IgiLearner *learner = igi_series_get_learner (run);
  IgiExercise *exercise = igi_runner_get_exercise (runner);
  guint slips, first;

  if (igi_runner_get_verdict (runner) != IGI_VERDICT_RIGHT)
    return;

  slips = igi_learner_get_slips (learner, self->lesson) + count_slips (runner);
  if (find_unsolved (self, &first) > 1)
    {
      igi_learner_record_exercise (learner, self->lesson, exercise, slips);
      return;
    }
  self->stars = award_stars (slips, igi_lesson_get_n_exercises (self->lesson));
  igi_learner_record_lesson (learner, self->lesson, self->stars);
}

static char *
word_title (IgiSeries *run)
{
  return g_strdup (igi_lesson_get_title (IGI_LESSON_SERIES (run)->lesson));
}

static char *
word_progress (IgiSeries *run)
{
  IgiLessonSeries *self = IGI_LESSON_SERIES (run);

  return g_strdup_printf (_ ("Exercise %u of %u"), self->index + 1,
                          igi_lesson_get_n_exercises (self->lesson));
}

static double
get_fraction (IgiSeries *run)
{
  IgiLessonSeries *self = IGI_LESSON_SERIES (run);
  guint first;

  if (self->stars > 0)
    return 1;
  return 1 -
         (double) MAX (find_unsolved (self, &first), 1) / igi_lesson_get_n_exercises (self->lesson);
}

static void
igi_lesson_series_finalize (GObject *object)
{
  g_clear_object (&IGI_LESSON_SERIES (object)->lesson);

  G_OBJECT_CLASS (igi_lesson_series_parent_class)->finalize (object);
}

static void
igi_lesson_series_class_init (IgiLessonSeriesClass *klass)
{
  IgiSeriesClass *run_class = IGI_SERIES_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_lesson_series_finalize;
  run_class->next_exercise = next_exercise;
  run_class->record = record;
  run_class->word_title = word_title;
  run_class->word_progress = word_progress;
  run_class->get_fraction = get_fraction;
}

static void
igi_lesson_series_init (IgiLessonSeries *self)
{
}

IgiSeries *
igi_lesson_series_new (IgiLesson *lesson, IgiLearner *learner)
{
  IgiLessonSeries *self;

  g_return_val_if_fail (IGI_IS_LESSON (lesson) && IGI_IS_LEARNER (learner), NULL);

  self = g_object_new (IGI_TYPE_LESSON_SERIES, NULL);
  self->lesson = g_object_ref (lesson);
  igi_series_begin (IGI_SERIES (self), learner);
  return IGI_SERIES (self);
}

IgiLesson *
igi_series_get_lesson (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return IGI_IS_LESSON_SERIES (self) ? IGI_LESSON_SERIES (self)->lesson : NULL;
}

guint
igi_series_get_stars (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_LESSON_SERIES (self), 0);

  return IGI_LESSON_SERIES (self)->stars;
}
