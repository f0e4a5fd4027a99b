/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses, adds, renames, removes and brings back the learners who share this computer. */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"

#define IGI_TYPE_LEARNERS_DIALOG (igi_learners_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiLearnersDialog, igi_learners_dialog, IGI, LEARNERS_DIALOG, AdwDialog)

AdwDialog *igi_learners_dialog_new (IgiLearners *learners);
