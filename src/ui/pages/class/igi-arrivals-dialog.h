/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks whose progress each file holds. */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"

#define IGI_TYPE_ARRIVALS_DIALOG (igi_arrivals_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiArrivalsDialog, igi_arrivals_dialog, IGI, ARRIVALS_DIALOG, AdwDialog)

/* Brings in the IgiLearners of @carried, at once if there is nothing to ask, and says so in a toast
 * on @parent. */
void igi_arrivals_dialog_bring_in (GtkWidget *parent, IgiLearners *learners, GPtrArray *carried);
