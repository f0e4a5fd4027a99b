#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-exercise-private.h"
#include "learn/igi-learner-private.h"
#include "learn/igi-puzzles.h"

#define IGI_TYPE_DAILY_RUN (igi_daily_run_get_type ())
G_DECLARE_FINAL_TYPE (IgiDailyRun, igi_daily_run, IGI, DAILY_RUN, IgiRun)

struct _IgiDailyRun
{
  IgiRun parent_instance;

  GDate date;
  IgiExercise *puzzle;
};

G_DEFINE_FINAL_TYPE (IgiDailyRun, igi_daily_run, IGI_TYPE_RUN)

static IgiExercise *
next_exercise (IgiRun *run)
{
  return igi_run_get_runner (run) == NULL ? g_object_ref (IGI_DAILY_RUN (run)->puzzle) : NULL;
}

static void
record (IgiRun *run, IgiRunner *runner)
{
  IgiDailyRun *self = IGI_DAILY_RUN (run);

  if (igi_runner_get_verdict (runner) == IGI_VERDICT_RIGHT)
    igi_learner_record_puzzle (igi_run_get_learner (run), self->puzzle, &self->date);
}

static char *
word_title (IgiRun *run)
{
  return g_strdup (_ ("Puzzle of the Day"));
}

static char *
word_progress (IgiRun *run)
{
  /* Translators: how hard a puzzle is. */
  return g_strdup_printf (_ ("Difficulty %d"), IGI_DAILY_RUN (run)->puzzle->grade);
}

static void
igi_daily_run_finalize (GObject *object)
{
  g_object_unref (IGI_DAILY_RUN (object)->puzzle);

  G_OBJECT_CLASS (igi_daily_run_parent_class)->finalize (object);
}

static void
igi_daily_run_class_init (IgiDailyRunClass *klass)
{
  IgiRunClass *run_class = IGI_RUN_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_daily_run_finalize;
  run_class->next_exercise = next_exercise;
  run_class->record = record;
  run_class->word_title = word_title;
  run_class->word_progress = word_progress;
}

static void
igi_daily_run_init (IgiDailyRun *self)
{
}

IgiRun *
igi_daily_run_new (const GDate *date, IgiLearner *learner)
{
  IgiDailyRun *self;

  g_return_val_if_fail (g_date_valid (date) && IGI_IS_LEARNER (learner), NULL);

  self = g_object_new (IGI_TYPE_DAILY_RUN, NULL);
  self->date = *date;
  self->puzzle = igi_puzzles_load_daily (date);
  igi_run_begin (IGI_RUN (self), learner);
  return IGI_RUN (self);
}
