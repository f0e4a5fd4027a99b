/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One person's progress, keyed by stable ids. Emits "changed" after every change. */

#pragma once

#include "learn/igi-course.h"

G_BEGIN_DECLS

enum
{
  IGI_MAX_STARS = 3
};

#define IGI_TYPE_LEARNER (igi_learner_get_type ())
G_DECLARE_FINAL_TYPE (IgiLearner, igi_learner, IGI, LEARNER, GObject)

/* With a new random id and no name. */
IgiLearner *igi_learner_new (void);

const char *igi_learner_get_id (IgiLearner *self);

/* NULL for someone who has not given a name. */
const char *igi_learner_get_name (IgiLearner *self);
void igi_learner_set_name (IgiLearner *self, const char *name);

/* The best so far; 0 until the lesson has been finished. */
guint igi_learner_get_stars (IgiLearner *self, IgiLesson *lesson);

/* Whether any exercise has been solved. */
gboolean igi_learner_has_begun (IgiLearner *self);

/* The lesson left half done most recently, else the next without stars; NULL when all have them. */
IgiLesson *igi_learner_find_next_lesson (IgiLearner *self, IgiCourse *course);

/* The longest run of right answers in the counting drill. */
guint igi_learner_get_best_streak (IgiLearner *self);

/* How many of @puzzles, which are IgiExercises, have ever been solved. */
guint igi_learner_count_puzzles (IgiLearner *self, GPtrArray *puzzles);

/* Only the last day on which it was solved is remembered. */
gboolean igi_learner_has_solved_daily (IgiLearner *self, const GDate *date);

G_END_DECLS
