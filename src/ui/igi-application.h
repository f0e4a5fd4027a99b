/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The process: its command line, its language, and the one session with its window. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"

#define IGI_TYPE_APPLICATION (igi_application_get_type ())
G_DECLARE_FINAL_TYPE (IgiApplication, igi_application, IGI, APPLICATION, AdwApplication)

IgiApplication *igi_application_new (void);
GSettings *igi_application_get_settings (IgiApplication *self);
/* NULL until the app has been activated, and while another copy has the user's files. */
IgiSession *igi_application_get_session (IgiApplication *self);
