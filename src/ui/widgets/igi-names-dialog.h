/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes a pasted or typed list of names, and shows what will be added.
 *
 * Signals:
 *   "names-chosen" (GStrv names)  at most once; all differ from each other and from the known */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_NAMES_DIALOG (igi_names_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiNamesDialog, igi_names_dialog, IGI, NAMES_DIALOG, AdwDialog)

/* At most @room names can be added to the @known ones. */
AdwDialog *igi_names_dialog_new (const char *title, const char *const *known, guint room);

/* Fills it from the clipboard. */
void igi_names_dialog_paste (IgiNamesDialog *self);

/* A check button as the dialog shows one for each name, which wraps if it is long. */
GtkWidget *igi_name_tick_new (const char *name, gboolean is_ticked);
