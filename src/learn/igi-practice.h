/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Practice brings back what a learner got wrong, at growing intervals. See docs/puzzles.md. */

#pragma once

#include "learn/igi-series.h"

/* Each makes its item due at once. To note an item again starts its intervals again. */
void
igi_practice_note_missed_exercise (IgiLearner *learner, IgiLesson *lesson, IgiExercise *exercise);
void igi_practice_note_missed_puzzle (IgiLearner *learner, IgiExercise *puzzle);

/* A mistake in the learner's own game. The arguments are those of igi_second_try_new(). */
void igi_practice_note_missed_move (IgiLearner *learner,
                                    const IgiPosition *position,
                                    const IgiMove *played,
                                    GArray *good_moves);

/* Every exercise that was ever missed in a lesson, mastered since or not, as "LESSON/EXERCISE". */
GStrv igi_practice_list_missed_exercises (IgiLearner *learner);

/* The exercises that are left of that day's five minutes; 0 once they are done. */
guint igi_practice_count_due (IgiLearner *learner, IgiCourse *course, const GDate *today);

/* Whether anything has been practised that day, which tells "done" from "nothing to do". */
gboolean igi_practice_has_begun (IgiLearner *learner, const GDate *today);

/* Those exercises. If there are none, an extra round: of the items that are still waiting, then of
 * the lessons that the learner has finished; failing both, the counting drill. */
IgiSeries *
igi_practice_series_new (IgiLearner *learner, IgiCourse *course, const GDate *today, guint32 seed);
