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
  IgiClassroom *classroom;
  guint wanted_lesson; /* by the command line, before the learners have loaded */
  IgiGame *saved_game; /* until it is continued or replaced */
  IgiMatch *match;
  IgiOnline *online;
};

/* igi-application.c. There is no window before the first activation, or once it has closed. */
IgiWindow *igi_application_get_window (IgiApplication *self);
void igi_application_report_error (IgiApplication *self, const char *heading, const GError *error);

/* igi-application-games.c */
void igi_application_load_saved_game (IgiApplication *self);

G_END_DECLS
