/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-drill-exercises.h"
#include "learn/igi-learner-private.h"
#include "learn/igi-runner-private.h"
#include "learn/igi-series.h"

/* A right answer earns a point, and a miss costs a stage. */
enum
{
  POINTS_PER_STAGE = 2,
  MAX_POINTS = IGI_DRILL_STAGES * POINTS_PER_STAGE,
  STAGES_MIXED_AT_TOP = 4,
};

#define IGI_TYPE_DRILL (igi_drill_get_type ())
G_DECLARE_FINAL_TYPE (IgiDrill, igi_drill, IGI, DRILL, IgiSeries)

struct _IgiDrill
{
  IgiSeries parent_instance;

  GRand *rand;
  int points;
  guint streak;
  gboolean missed; /* this exercise was got wrong, or its answer shown */
};

G_DEFINE_FINAL_TYPE (IgiDrill, igi_drill, IGI_TYPE_SERIES)

static IgiExercise *
next_exercise (IgiSeries *run)
{
  IgiDrill *self = IGI_DRILL (run);
  int stage = self->points / POINTS_PER_STAGE;

  if (stage == IGI_DRILL_STAGES)
    stage -= g_rand_int_range (self->rand, 1, STAGES_MIXED_AT_TOP + 1);
  self->missed = FALSE;
  return igi_generate_drill_exercise (self->rand, stage);
}

static void
record (IgiSeries *run, IgiRunner *runner)
{
  IgiDrill *self = IGI_DRILL (run);
  IgiVerdict verdict = igi_runner_get_verdict (runner);

  if (self->missed)
    return;
  if (verdict == IGI_VERDICT_WRONG || igi_runner_shows_answer (runner))
    {
      self->missed = TRUE;
      self->streak = 0;
      self->points = MAX (self->points - POINTS_PER_STAGE, 0);
    }
  else if (verdict == IGI_VERDICT_RIGHT)
    {
      self->points = MIN (self->points + 1, MAX_POINTS);
      igi_learner_record_streak (igi_series_get_learner (run), ++self->streak);
    }
}

static char *
word_title (IgiSeries *run)
{
  return g_strdup (_ ("Counting Drill"));
}

static char *
word_progress (IgiSeries *run)
{
  /* Translators: two counts of right answers. */
  return g_strdup_printf (_ ("In a row: %u · Best: %u"), IGI_DRILL (run)->streak,
                          igi_learner_get_best_streak (igi_series_get_learner (run)));
}

static void
igi_drill_finalize (GObject *object)
{
  g_rand_free (IGI_DRILL (object)->rand);

  G_OBJECT_CLASS (igi_drill_parent_class)->finalize (object);
}

static void
igi_drill_class_init (IgiDrillClass *klass)
{
  IgiSeriesClass *run_class = IGI_SERIES_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_drill_finalize;
  run_class->next_exercise = next_exercise;
  run_class->record = record;
  run_class->word_title = word_title;
  run_class->word_progress = word_progress;
}

static void
igi_drill_init (IgiDrill *self)
{
}

IgiSeries *
igi_drill_new (IgiLearner *learner, guint32 seed)
{
  IgiDrill *self;

  g_return_val_if_fail (IGI_IS_LEARNER (learner), NULL);

  self = g_object_new (IGI_TYPE_DRILL, NULL);
  self->rand = g_rand_new_with_seed (seed);
  igi_series_begin (IGI_SERIES (self), learner);
  return IGI_SERIES (self);
}
