/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A learner's way through a series of exercises; it records their progress as they go.
 * Emits "changed" when it moves on, and whenever its runner changes. */

#pragma once

#include "learn/igi-learner.h"
#include "learn/igi-runner.h"

G_BEGIN_DECLS

#define IGI_TYPE_SERIES (igi_series_get_type ())
G_DECLARE_DERIVABLE_TYPE (IgiSeries, igi_series, IGI, SERIES, GObject)

struct _IgiSeriesClass
{
  GObjectClass parent_class;

  /* A new reference, or NULL to end the run. */
  IgiExercise *(*next_exercise) (IgiSeries *self);

  /* Called at each change of the runner, before "changed". A solved runner changes no more. */
  void (*record) (IgiSeries *self, IgiRunner *runner);

  char *(*word_title) (IgiSeries *self);
  char *(*word_progress) (IgiSeries *self);
  double (*get_fraction) (IgiSeries *self); /* by default, the run has no end */
};

/* Resumes at the exercise where the learner left this lesson, if they left it half done. */
IgiSeries *igi_lesson_series_new (IgiLesson *lesson, IgiLearner *learner);

/* Counting exercises without end, which grow harder. */
IgiSeries *igi_drill_new (IgiLearner *learner, guint32 seed);

/* NULL for a run that records nothing. */
IgiLearner *igi_series_get_learner (IgiSeries *self);

/* NULL unless the run is a lesson. */
IgiLesson *igi_series_get_lesson (IgiSeries *self);

/* Both in the current language, such as "One Lap" and "Exercise 2 of 4". */
char *igi_series_word_title (IgiSeries *self);
char *igi_series_word_progress (IgiSeries *self);

/* The share of the run that is done, 0 to 1; negative for one without end. */
double igi_series_get_fraction (IgiSeries *self);

/* NULL once the run is over. */
IgiRunner *igi_series_get_runner (IgiSeries *self);

/* Leaves a solved exercise for the next, or ends the run. */
void igi_series_advance (IgiSeries *self);

/* For a lesson that is over: 1 to IGI_MAX_STARS. */
guint igi_series_get_stars (IgiSeries *self);

/* For a subclass, once it is ready to give its first exercise. */
void igi_series_begin (IgiSeries *self, IgiLearner *learner);

G_END_DECLS
