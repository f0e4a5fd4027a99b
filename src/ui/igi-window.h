/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one window: the navigator's pages, and the dialogs and keys that work over all of them. */

#pragma once

#include "ui/igi-navigator.h"

#define IGI_TYPE_WINDOW (igi_window_get_type ())
G_DECLARE_FINAL_TYPE (IgiWindow, igi_window, IGI, WINDOW, AdwApplicationWindow)

IgiWindow *igi_window_new (GtkApplication *application, IgiSession *session);
IgiNavigator *igi_window_get_navigator (IgiWindow *self);
void igi_window_open_file (IgiWindow *self, GFile *file);
/* Builds all that is open anew, in the current language. */
void igi_window_rebuild (IgiWindow *self);
