/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The course, the learners who share this computer, and which of them is at work.
 *
 * Properties, all read-only:
 *   "current"      the IgiLearner at work; NULL until the learners have loaded
 *   "begun"        they have begun the course
 *   "next-lesson"  their next IgiLesson; NULL before they begin, and once they have finished
 *
 * Signals:
 *   "load-failed" (GError *error)  someone's progress could not be read */

#pragma once

#include "learn/igi-learner.h"
#include "store/igi-store.h"

#define IGI_TYPE_LEARNERS (igi_learners_get_type ())
G_DECLARE_FINAL_TYPE (IgiLearners, igi_learners, IGI, LEARNERS, GObject)

/* Starts to load the learners. */
IgiLearners *igi_learners_new (IgiStore *store, GSettings *settings);

IgiCourse *igi_learners_get_course (IgiLearners *self);

/* Both of IgiLearner. The first is never empty once loaded. */
GListModel *igi_learners_get_learners (IgiLearners *self);
GListModel *igi_learners_get_removed (IgiLearners *self);

/* The current one. */
IgiLearner *igi_learners_get_learner (IgiLearners *self);

/* Makes @learner the current one, and adds them if they are new or were removed. */
void igi_learners_set_learner (IgiLearners *self, IgiLearner *learner);

/* If @learner was the current one, the first of the others or a new one takes over. */
void igi_learners_remove_learner (IgiLearners *self, IgiLearner *learner);

/* Whether this is a fresh start: one learner, with no name, who has solved nothing. */
gboolean igi_learners_is_fresh (IgiLearners *self);

/* The learner who has @name, whatever its capitals and the spaces around it; or NULL. */
IgiLearner *igi_learners_find_by_name (IgiLearners *self, const char *name);

/* Makes a newcomer, who has no progress, the current one. */
void igi_learners_add_learner (IgiLearners *self, const char *name);

/* Whether the current one has progress but no name, so that whoever gives a name may be them. */
gboolean igi_learners_has_unclaimed_progress (IgiLearners *self);

/* The IgiLearners who have a name or some progress, and the names among them. */
GPtrArray *igi_learners_list (IgiLearners *self);
GStrv igi_learners_list_names (IgiLearners *self);

/* Neither of these, nor igi_learners_bring_in(), changes who is at work. The first adds someone new
 * or removed. */
void igi_learners_enrol (IgiLearners *self, IgiLearner *learner);
void igi_learners_add_class (IgiLearners *self, const char *const *names);

/* Merges progress that was @carried here into @owner, or else into a new learner. Returns whoever
 * has it now. */
IgiLearner *igi_learners_bring_in (IgiLearners *self, IgiLearner *carried, IgiLearner *owner);

/* The learner, present or removed, who is known to be the one @carried here; or NULL. */
IgiLearner *igi_learners_find_same (IgiLearners *self, IgiLearner *carried);
