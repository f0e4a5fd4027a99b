/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-alert.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-widget-utils.h"

static AdwApplicationWindow *
get_open_window (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_window_get_application (GTK_WINDOW (root)) != NULL
             ? ADW_APPLICATION_WINDOW (root)
             : NULL;
}

void
igi_alert_show (GtkWidget *parent, const char *heading, const char *body)
{
  AdwDialog *dialog;

  if (get_open_window (parent) == NULL)
    return;

  dialog = adw_alert_dialog_new (heading, body);
  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_Close"));
  adw_dialog_present (dialog, parent);
}

void
igi_alert_ask (GtkWidget *parent, const IgiQuestion *question, GCallback on_yes, gpointer object)
{
  AdwApplicationWindow *window = get_open_window (parent);
  AdwDialog *open = window != NULL ? adw_application_window_get_visible_dialog (window) : NULL;
  AdwAlertDialog *dialog;

  /* A held key would otherwise ask the same question many times. */
  if (window == NULL ||
      (ADW_IS_ALERT_DIALOG (open) &&
       g_str_equal (adw_alert_dialog_get_heading (ADW_ALERT_DIALOG (open)), question->heading)))
    return;

  dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (question->heading, question->body));
  adw_alert_dialog_add_responses (dialog, "close", question->no, "yes", question->yes, NULL);
  adw_alert_dialog_set_default_response (dialog, "close");
  if (question->is_destructive)
    adw_alert_dialog_set_response_appearance (dialog, "yes", ADW_RESPONSE_DESTRUCTIVE);
  igi_listen (object, dialog, "response::yes", on_yes);
  igi_click_guard_add (GTK_WIDGET (dialog));
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}
