/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a teacher asks about a class. Every @learners is an array of IgiLearner. */

#pragma once

#include "learn/igi-series.h"

/* The chapter's lessons that have earned stars. */
guint igi_register_count_finished (IgiLearner *learner, IgiChapter *chapter);

/* That of the next lesson; NULL before the learner begins, and once they have finished. */
IgiChapter *igi_register_find_chapter (IgiLearner *learner, IgiCourse *course);

typedef struct
{
  IgiLesson *lesson; /* the course's */
  guint index;       /* of the exercise in it */
  guint n_wrong;     /* learners who have ever got it wrong */
  guint n_tried;     /* those, and the ones who solved it */
} IgiMiss;

/* At most @limit of IgiMiss, the most often wrong first. A lost game is no wrong answer. */
GArray *igi_register_list_misses (GPtrArray *learners, IgiCourse *course, guint limit);

/* That one exercise, with no learner: it counts for nobody. */
IgiSeries *igi_register_open_miss (const IgiMiss *miss);

/* In the current language, as docs/register.md describes it. */
char *igi_register_format_csv (GPtrArray *learners, IgiCourse *course);

/* Their name, or words that say that they have none. */
const char *igi_register_word_name (IgiLearner *learner);
