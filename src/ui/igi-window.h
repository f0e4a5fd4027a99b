/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one window: it builds the pages from what the application owns, and leads between them. */

#pragma once

#include "ui/igi-application.h"

G_BEGIN_DECLS

#define IGI_TYPE_WINDOW (igi_window_get_type ())
G_DECLARE_FINAL_TYPE (IgiWindow, igi_window, IGI, WINDOW, AdwApplicationWindow)

IgiWindow *igi_window_new (IgiApplication *application);

/* Builds the open pages anew, in the current language. */
void igi_window_rebuild (IgiWindow *self);

/* Quits the app, after a question if that would interrupt a game. Does nothing, and returns FALSE,
 * unless the app is hosting. */
gboolean igi_window_quit_hosting (IgiWindow *self);

void igi_window_show_game (IgiWindow *self);
void igi_window_open_file (IgiWindow *self, GFile *file);
void igi_window_show_error (IgiWindow *self, const char *heading, const char *body);

G_END_DECLS
