/* A learner's way through a series of exercises; it records their progress as they go.
 * Emits "changed" when it moves on, and whenever its runner changes. */

#pragma once

#include "learn/igi-learner.h"
#include "learn/igi-runner.h"

G_BEGIN_DECLS

#define IGI_TYPE_RUN (igi_run_get_type ())
G_DECLARE_DERIVABLE_TYPE (IgiRun, igi_run, IGI, RUN, GObject)

struct _IgiRunClass
{
  GObjectClass parent_class;

  /* A new reference, or NULL to end the run. */
  IgiExercise *(*next_exercise) (IgiRun *self);

  /* Called at each change of the runner, before "changed". A solved runner changes no more. */
  void (*record) (IgiRun *self, IgiRunner *runner);

  char *(*word_title) (IgiRun *self);
  char *(*word_progress) (IgiRun *self);
  double (*get_fraction) (IgiRun *self); /* by default, the run has no end */
};

/* Resumes at the exercise where the learner left this lesson, if they left it half done. */
IgiRun *igi_lesson_run_new (IgiLesson *lesson, IgiLearner *learner);

/* Counting exercises without end, which grow harder. */
IgiRun *igi_drill_new (IgiLearner *learner, guint32 seed);

/* NULL for a run that records nothing. */
IgiLearner *igi_run_get_learner (IgiRun *self);

/* NULL unless the run is a lesson. */
IgiLesson *igi_run_get_lesson (IgiRun *self);

/* Both in the current language, such as "One Lap" and "Exercise 2 of 4". */
char *igi_run_word_title (IgiRun *self);
char *igi_run_word_progress (IgiRun *self);

/* The share of the run that is done, 0 to 1; negative for one without end. */
double igi_run_get_fraction (IgiRun *self);

/* NULL once the run is over. */
IgiRunner *igi_run_get_runner (IgiRun *self);

/* Leaves a solved exercise for the next, or ends the run. */
void igi_run_advance (IgiRun *self);

/* For a lesson that is over: 1 to IGI_MAX_STARS. */
guint igi_run_get_stars (IgiRun *self);

/* For a subclass, once it is ready to give its first exercise. */
void igi_run_begin (IgiRun *self, IgiLearner *learner);

G_END_DECLS
