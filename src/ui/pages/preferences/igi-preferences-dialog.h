/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preferences, each bound to its setting. */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_PREFERENCES_DIALOG (igi_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiPreferencesDialog, igi_preferences_dialog, IGI, PREFERENCES_DIALOG, AdwPreferencesDialog)

AdwDialog *igi_preferences_dialog_new (GSettings *settings);
