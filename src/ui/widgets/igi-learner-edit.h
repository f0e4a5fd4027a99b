/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Naming and removing learners, wherever they are listed. */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"

/* Whether @owner, or a newcomer if that is NULL, may have the name in @entry. If it is another's,
 * @warning shows. */
gboolean igi_learner_edit_check_name (IgiLearners *learners,
                                      IgiLearner *owner,
                                      GtkEditable *entry,
                                      GtkLabel *warning);

/* Asks for a new name in a dialog. */
void igi_learner_edit_rename (GtkWidget *parent, IgiLearners *learners, IgiLearner *learner);

/* Its button offers to bring the learner back, which is for the caller to do. */
AdwToast *igi_learner_edit_new_removal_toast (IgiLearner *learner);
