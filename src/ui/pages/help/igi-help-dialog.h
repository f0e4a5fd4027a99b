/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The handbook inside the app: Yelp may be missing, and it follows the desktop's language. */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_HELP_DIALOG (igi_help_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiHelpDialog, igi_help_dialog, IGI, HELP_DIALOG, AdwDialog)

/* Opens at the index. @language is one of igi_language_list(). */
AdwDialog *igi_help_dialog_new (const char *language);
