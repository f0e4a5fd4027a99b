/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The learners' files. Each learner in the list is saved at every change. */

#pragma once

#include "learn/igi-learner.h"
#include "store/igi-store.h"

#define IGI_TYPE_LEARNER_STORE (igi_learner_store_get_type ())
G_DECLARE_FINAL_TYPE (IgiLearnerStore, igi_learner_store, IGI, LEARNER_STORE, GObject)

IgiLearnerStore *igi_learner_store_new (IgiStore *store);

/* Fills both lists. Call it once, before anything is added. */
void igi_learner_store_load_async (IgiLearnerStore *self,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* Fails if a file was damaged and set aside, or left alone as unreadable or too new. The other
 * learners are loaded all the same. */
gboolean
igi_learner_store_load_finish (IgiLearnerStore *self, GAsyncResult *result, GError **error);

/* Both of IgiLearner. The removed ones are those of the last 30 days. */
GListModel *igi_learner_store_get_learners (IgiLearnerStore *self);
GListModel *igi_learner_store_get_removed (IgiLearnerStore *self);

/* Adds a learner who is new or was removed. A blank one gets no file until they change. */
void igi_learner_store_add (IgiLearnerStore *self, IgiLearner *learner);

/* Gives a listed learner a file even if they are blank. */
void igi_learner_store_keep (IgiLearnerStore *self, IgiLearner *learner);

/* Moves the learner among the removed ones, unless they are blank. Nothing is erased. */
void igi_learner_store_remove (IgiLearnerStore *self, IgiLearner *learner);
