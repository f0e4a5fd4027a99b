/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The course, and the learners who share this computer.
 *
 * Properties, all read-only:
 *   "current"      the IgiLearner at work; NULL until the learners have loaded
 *   "begun"        they have begun the course
 *   "next-lesson"  their next IgiLesson; NULL before they begin, and once they have finished
 *
 * Signals:
 *   "changed" ()                   the learners have loaded, or one has changed or taken over
 *   "load-failed" (GError *error)  someone's progress could not be read */

#pragma once

#include "learn/igi-learner.h"
#include "store/igi-store.h"

G_BEGIN_DECLS

#define IGI_TYPE_LEARNERS (igi_learners_get_type ())
G_DECLARE_FINAL_TYPE (IgiLearners, igi_learners, IGI, LEARNERS, GObject)

/* Starts to load the learners. */
IgiLearners *igi_learners_new (IgiStore *store, GSettings *settings);

IgiCourse *igi_learners_get_course (IgiLearners *self);

/* Of IgiLearner; never empty once loaded. */
GListModel *igi_learners_get_learners (IgiLearners *self);

/* NULL until the learners have loaded. */
IgiLearner *igi_learners_get_learner (IgiLearners *self);

/* Adds @learner if they are new, or were removed. */
void igi_learners_set_learner (IgiLearners *self, IgiLearner *learner);
void igi_learners_remove_learner (IgiLearners *self, IgiLearner *learner);

G_END_DECLS
