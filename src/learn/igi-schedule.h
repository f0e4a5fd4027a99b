/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The items that a learner has to practise, and when. They are kept in the learner's file alone. */

#pragma once

#include "learn/igi-learner.h"

#define IGI_PRACTICE_GROUP "Practice"

enum
{
  IGI_SCHEDULE_MAX_ITEMS = 100
};

typedef struct
{
  char *name;   /* what it is; no two items share one */
  char *detail; /* may be empty */
  guint step;   /* 0 until it has been practised; each step waits longer than the last */
  GDate seen;   /* when it was last practised; invalid at step 0 */
} IgiScheduleItem;

typedef enum
{
  IGI_RECALL_MISSED,
  IGI_RECALL_HELPED, /* right after a hint */
  IGI_RECALL_RIGHT,
} IgiRecall;

/* Of IgiScheduleItem, the one left alone longest first. */
GPtrArray *igi_schedule_list (IgiLearner *learner);

gboolean igi_schedule_item_is_due (const IgiScheduleItem *item, const GDate *today);

/* At step 0, in place of any item of that name. Neither text may hold a "|". */
void igi_schedule_add (IgiLearner *learner, const char *name, const char *detail);

/* Does nothing if there is no such item. One that is mastered leaves. */
void
igi_schedule_record (IgiLearner *learner, const char *name, IgiRecall recall, const GDate *today);

/* The seconds that the exercises practised on that day are reckoned to have taken. */
guint igi_schedule_get_spent (IgiLearner *learner, const GDate *today);
void igi_schedule_spend (IgiLearner *learner, const GDate *today, guint seconds);
