/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How runs record a learner's progress, and how the store keeps it. */

#pragma once

#include "learn/igi-learner.h"

G_BEGIN_DECLS

/* The text is described in docs/formats.md. Fails with IGI_ERROR_SYNTAX or IGI_ERROR_NEWER_FORMAT.
 */
IgiLearner *igi_learner_parse (const char *id, const char *text, gsize length, GError **error);
char *igi_learner_format (IgiLearner *self);

/* Oldest first. */
int igi_learner_compare (IgiLearner *self, IgiLearner *other);

/* These speak of the current pass through a lesson, which finishing the lesson ends. */
gboolean igi_learner_has_solved (IgiLearner *self, IgiLesson *lesson, IgiExercise *exercise);
guint igi_learner_get_slips (IgiLearner *self, IgiLesson *lesson);
void igi_learner_record_exercise (IgiLearner *self,
                                  IgiLesson *lesson,
                                  IgiExercise *exercise,
                                  guint slips_so_far);

/* Each keeps the best so far. */
void igi_learner_record_lesson (IgiLearner *self, IgiLesson *lesson, guint stars);
void igi_learner_record_streak (IgiLearner *self, guint streak);

/* The ids of the solved puzzles, the one solved longest ago first. */
GStrv igi_learner_list_puzzles (IgiLearner *self);

/* @day is NULL unless it was solved as the puzzle of that day. */
void igi_learner_record_puzzle (IgiLearner *self, IgiExercise *puzzle, const GDate *day);

/* One for the Standard puzzles and one for the Traditional; 0 at first. */
guint igi_learner_get_rating (IgiLearner *self, IgiRules rules);
void igi_learner_record_rating (IgiLearner *self, IgiRules rules, guint rating);

G_END_DECLS
