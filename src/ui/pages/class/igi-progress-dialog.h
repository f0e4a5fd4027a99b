/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One learner of the register: their chapters in words, and what can be done with them. */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"

#define IGI_TYPE_PROGRESS_DIALOG (igi_progress_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiProgressDialog, igi_progress_dialog, IGI, PROGRESS_DIALOG, AdwDialog)

void igi_progress_dialog_present (GtkWidget *parent, IgiLearners *learners, IgiLearner *learner);
