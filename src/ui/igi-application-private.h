/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/igi-window.h"

G_BEGIN_DECLS

struct _IgiApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  IgiStore *store;
  IgiLibrary *library; /* made when it is first asked for */
  IgiSounds *sounds;
  IgiLearners *learners;
  guint wanted_lesson; /* by the command line, before the learners have loaded */
  IgiGame *saved_game; /* until it is continued or replaced */
  IgiMatch *match;
  IgiOnline *online;
  guint logout_inhibitor; /* while something is unsaved */

  /* While another copy of the app has the user's files. */
  GtkWindow *waiting;
  GApplicationCommandLine *command_line;
  guint next_claim;
};

/* igi-application.c. There is no window before the first activation, or once it has closed. */
IgiWindow *igi_application_get_window (IgiApplication *self);
void igi_application_report_error (IgiApplication *self, const char *heading, const GError *error);

/* Loads the user's files, if that has not been done. FALSE while another copy has them. */
gboolean igi_application_open_home (IgiApplication *self);

/* igi-application-waiting.c. Shows why, and runs @command_line, which may be NULL, once the other
 * copy has quit. */
void igi_application_wait_for_home (IgiApplication *self, GApplicationCommandLine *command_line);

/* igi-application-saving.c */
void igi_application_follow_store (IgiApplication *self);

/* Asks first if something is unsaved, or games are being hosted. */
void igi_application_request_quit (IgiApplication *self);

/* igi-application-games.c */
void igi_application_load_saved_game (IgiApplication *self);

G_END_DECLS
