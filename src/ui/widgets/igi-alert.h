/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Messages and questions in a dialog. Both do nothing once the window of @parent has closed. */

#pragma once

#include <adwaita.h>

typedef struct
{
  const char *heading;
  const char *body;
  const char *no; /* the default */
  const char *yes;
  gboolean is_destructive;
} IgiQuestion;

void igi_alert_show (GtkWidget *parent, const char *heading, const char *body);
/* Calls @on_yes with @object, if that is the answer and @object is still there. */
void
igi_alert_ask (GtkWidget *parent, const IgiQuestion *question, GCallback on_yes, gpointer object);
