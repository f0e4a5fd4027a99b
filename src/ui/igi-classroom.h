/* The course, and the learners who share this computer.
 *
 * Signals:
 *   "changed" ()                   the learners have loaded, or one has changed or taken over
 *   "load-failed" (GError *error)  someone's progress could not be read */

#pragma once

#include "learn/igi-learner.h"
#include "store/igi-store.h"

G_BEGIN_DECLS

#define IGI_TYPE_CLASSROOM (igi_classroom_get_type ())
G_DECLARE_FINAL_TYPE (IgiClassroom, igi_classroom, IGI, CLASSROOM, GObject)

/* Starts to load the learners. */
IgiClassroom *igi_classroom_new (IgiStore *store, GSettings *settings);

IgiCourse *igi_classroom_get_course (IgiClassroom *self);

/* Of IgiLearner; never empty once loaded. */
GListModel *igi_classroom_get_learners (IgiClassroom *self);

/* NULL until the learners have loaded. */
IgiLearner *igi_classroom_get_learner (IgiClassroom *self);

/* Adds @learner if they are new, or were removed. */
void igi_classroom_set_learner (IgiClassroom *self, IgiLearner *learner);
void igi_classroom_remove_learner (IgiClassroom *self, IgiLearner *learner);

G_END_DECLS
