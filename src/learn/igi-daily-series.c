/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-exercise-private.h"
#include "learn/igi-learner-private.h"
#include "learn/igi-puzzles.h"

#define IGI_TYPE_DAILY_SERIES (igi_daily_series_get_type ())
G_DECLARE_FINAL_TYPE (IgiDailySeries, igi_daily_series, IGI, DAILY_SERIES, IgiSeries)

struct _IgiDailySeries
{
  IgiSeries parent_instance;

  GDate date;
  IgiExercise *puzzle;
};

G_DEFINE_FINAL_TYPE (IgiDailySeries, igi_daily_series, IGI_TYPE_SERIES)

static IgiExercise *
next_exercise (IgiSeries *run)
{
  return igi_series_get_runner (run) == NULL ? g_object_ref (IGI_DAILY_SERIES (run)->puzzle) : NULL;
}

static void
record (IgiSeries *run, IgiRunner *runner)
{
  IgiDailySeries *self = IGI_DAILY_SERIES (run);

  if (igi_runner_get_verdict (runner) == IGI_VERDICT_RIGHT)
    igi_learner_record_puzzle (igi_series_get_learner (run), self->puzzle, &self->date);
}

static char *
word_title (IgiSeries *run)
{
  return g_strdup (_ ("Puzzle of the Day"));
}

static char *
word_progress (IgiSeries *run)
{
  /* Translators: how hard a puzzle is. */
  return g_strdup_printf (_ ("Difficulty %d"), IGI_DAILY_SERIES (run)->puzzle->grade);
}

static void
igi_daily_series_finalize (GObject *object)
{
  g_object_unref (IGI_DAILY_SERIES (object)->puzzle);

  G_OBJECT_CLASS (igi_daily_series_parent_class)->finalize (object);
}

static void
igi_daily_series_class_init (IgiDailySeriesClass *klass)
{
  IgiSeriesClass *run_class = IGI_SERIES_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_daily_series_finalize;
  run_class->next_exercise = next_exercise;
  run_class->record = record;
  run_class->word_title = word_title;
  run_class->word_progress = word_progress;
}

static void
igi_daily_series_init (IgiDailySeries *self)
{
}

IgiSeries *
igi_daily_series_new (const GDate *date, IgiLearner *learner)
{
  IgiDailySeries *self;

  g_return_val_if_fail (g_date_valid (date) && IGI_IS_LEARNER (learner), NULL);

  self = g_object_new (IGI_TYPE_DAILY_SERIES, NULL);
  self->date = *date;
  self->puzzle = igi_puzzles_load_daily (date);
  igi_series_begin (IGI_SERIES (self), learner);
  return IGI_SERIES (self);
}
