/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One person's progress, keyed by stable ids. Emits "changed" after every change. */

#pragma once

#include "learn/igi-course.h"

enum
{
  IGI_MAX_STARS = 3
};

#define IGI_TYPE_LEARNER (igi_learner_get_type ())
G_DECLARE_FINAL_TYPE (IgiLearner, igi_learner, IGI, LEARNER, GObject)

/* With a new random id and no name. */
IgiLearner *igi_learner_new (void);

/* docs/formats.md describes the text. Fails with IGI_ERROR_SYNTAX or IGI_ERROR_NEWER_FORMAT. */
IgiLearner *igi_learner_parse (const char *id, const char *text, gsize length, GError **error);
char *igi_learner_format (IgiLearner *self);

/* The same text, with the ids by which another computer will know the learner again. */
char *igi_learner_format_to_carry (IgiLearner *self);

/* Whether they share an id: one has been carried from the other, or merged with them. */
gboolean igi_learner_is_same (IgiLearner *self, IgiLearner *other);

/* Adds the progress of @other, as igi_merge_progress() does. */
void igi_learner_merge (IgiLearner *self, IgiLearner *other);

/* Oldest first. */
int igi_learner_compare (IgiLearner *self, IgiLearner *other);

/* Whether there is nothing to keep: no name, and no progress of any kind. */
gboolean igi_learner_is_blank (IgiLearner *self);

const char *igi_learner_get_id (IgiLearner *self);

/* NULL for someone who has not given a name. */
const char *igi_learner_get_name (IgiLearner *self);
void igi_learner_set_name (IgiLearner *self, const char *name);

/* The best so far; 0 until the lesson has been finished, or the last of those that it replaces. */
guint igi_learner_get_stars (IgiLearner *self, IgiLesson *lesson);

/* Keeps every star of a former lesson, so it can pass three for each of today's. */
guint igi_learner_count_stars (IgiLearner *self, IgiCourse *course);

/* Whether an exercise of a lesson or of the drill has been solved. Puzzles do not count. */
gboolean igi_learner_has_begun (IgiLearner *self);

/* The lesson left half done most recently, else the next without stars; NULL when all have them.
 * Whoever began with lessons that have since been replaced finishes part one first. */
IgiLesson *igi_learner_find_next_lesson (IgiLearner *self, IgiCourse *course);

/* The longest run of right answers in the counting drill. */
guint igi_learner_get_best_streak (IgiLearner *self);

/* How many of @puzzles, which are IgiExercises, have ever been solved. */
guint igi_learner_count_puzzles (IgiLearner *self, GPtrArray *puzzles);

/* Only the last day on which it was solved is remembered. */
gboolean igi_learner_has_solved_daily (IgiLearner *self, const GDate *date);

/* These three are about a lesson that is half done. Finishing it clears them. */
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

/* For units that keep a group of their own in the file. The file is outside input: a key that is
 * absent or unreadable gives 0 or an empty list, and any other value must be checked. */
int igi_learner_get_int (IgiLearner *self, const char *group, const char *key);
void igi_learner_set_int (IgiLearner *self, const char *group, const char *key, int value);
GStrv igi_learner_get_strings (IgiLearner *self, const char *group, const char *key);
void igi_learner_set_strings (IgiLearner *self,
                              const char *group,
                              const char *key,
                              const char *const *strings);

/* A day as the file holds it; empty if @date is invalid. */
char *igi_learner_format_date (const GDate *date);
