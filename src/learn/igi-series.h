/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A learner's way through a series of exercises: a lesson, the drill, puzzles or a second try.
 * Progress is recorded as soon as an answer is judged.
 *
 * Read-only properties: "runner", and "title", "progress" and "fraction" for the getters below.
 * "title" is never notified, and the others only when the series advances: a count that rose with
 * the answer would give the verdict away while the seeds are still falling. */

#pragma once

#include "learn/igi-learner.h"
#include "learn/igi-runner.h"

#define IGI_TYPE_SERIES (igi_series_get_type ())
G_DECLARE_FINAL_TYPE (IgiSeries, igi_series, IGI, SERIES, GObject)

/* One kind of series. Each function is given that kind's own state. */
typedef struct
{
  /* A new reference, or NULL to end the series. */
  IgiExercise *(*next_exercise) (gpointer state);
  char *(*word_title) (gpointer state);

  /* These may be NULL. The first two are called when the runner's property of that name is set. */
  void (*missed) (gpointer state);
  void (*solved) (gpointer state, IgiRunner *runner);
  char *(*word_progress) (gpointer state);
  double (*get_fraction) (gpointer state);
  GDestroyNotify clear; /* frees what the state holds */

  /* Called when an unsolved exercise is left for another. */
  void (*left) (gpointer state, IgiRunner *runner);

  /* Both or neither. The second returns a new reference. */
  gboolean (*has_previous) (gpointer state);
  IgiExercise *(*previous_exercise) (gpointer state);
} IgiSeriesKind;

/* @kind must be static. Keeps a copy of the @size bytes at @state, and owns what they hold. */
IgiSeries *igi_series_new (const IgiSeriesKind *kind, gconstpointer state, gsize size);

/* A series of @exercise alone, which it takes. @title is static and untranslated. */
IgiSeries *igi_series_new_single (const char *title, IgiExercise *exercise);

/* NULL if the series is of another kind. */
gpointer igi_series_get_state (IgiSeries *self, const IgiSeriesKind *kind);

/* NULL once the series is over. */
IgiRunner *igi_series_get_runner (IgiSeries *self);

/* Goes on, solved or not. An unsolved exercise counts as missed and earns nothing, except for a
 * lesson's whole game that has been played to its end. */
void igi_series_skip (IgiSeries *self);

/* An exercise that is solved again changes no record. */
gboolean igi_series_can_go_back (IgiSeries *self);
void igi_series_go_back (IgiSeries *self);

/* Both in the current language, such as "One Lap" and "Exercise 2 of 4". */
char *igi_series_word_title (IgiSeries *self);
char *igi_series_word_progress (IgiSeries *self);

/* The share that is done, 0 to 1; negative for a series without end. */
double igi_series_get_fraction (IgiSeries *self);

/* Resumes at the exercise where the learner left this lesson, if they left it half done. */
IgiSeries *igi_lesson_series_new (IgiLesson *lesson, IgiLearner *learner);

/* NULL unless the series is a lesson. */
IgiLesson *igi_series_get_lesson (IgiSeries *series);

/* Whether this is a lesson whose learner has never been shown the present kind of input. Asking
 * counts as showing it. */
gboolean igi_series_take_demonstration (IgiSeries *series);

/* For a lesson that is over: 1 to IGI_MAX_STARS, or 0 if skipped exercises are left. */
guint igi_series_get_stars (IgiSeries *series);

/* Counting exercises without end, which grow harder. */
IgiSeries *igi_drill_new (IgiLearner *learner, guint32 seed);
