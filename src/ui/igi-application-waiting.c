/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A second copy of the app, in another session with the same home folder. It touches none of the
 * user's files until the first has quit, so neither can write over the other's work. */

#include "config.h"

#include "ui/igi-application-private.h"

#include <glib/gi18n.h>

#define CLAIM_INTERVAL_MS 500

static gboolean
claim_cb (gpointer user_data)
{
  IgiApplication *self = user_data;
  GApplication *application = G_APPLICATION (self);
  g_autoptr (GApplicationCommandLine) command_line = NULL;
  GtkWindow *window;

  if (!igi_application_open_home (self))
    return G_SOURCE_CONTINUE;

  self->next_claim = 0;
  window = g_steal_pointer (&self->waiting);
  command_line = g_steal_pointer (&self->command_line);
  if (command_line != NULL)
    G_APPLICATION_GET_CLASS (self)->command_line (application, command_line);
  else
    g_application_activate (application);
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

static GtkWindow *
build_window (IgiApplication *self)
{
  GtkWidget *quit = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Quit"), "use-underline", TRUE,
                                  "action-name", "app.quit", "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *status = g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", "igi-app", "title", _ ("Igisoro Is Already Open"),
      "description",
      _ ("Your games and progress are in use on another screen. Quit Igisoro there, and it will "
         "open here."),
      "child", quit, NULL);
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", status, NULL);

  gtk_widget_add_css_class (quit, "pill");
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  return g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", self, "title", "Igisoro",
                       "default-width", 360, "default-height", 560, "content", view, NULL);
}

void
igi_application_wait_for_home (IgiApplication *self, GApplicationCommandLine *command_line)
{
  g_set_object (&self->command_line, command_line);
  if (self->waiting == NULL)
    {
      self->waiting = build_window (self);
      self->next_claim = g_timeout_add (CLAIM_INTERVAL_MS, claim_cb, self);
    }
  gtk_window_present (self->waiting);
}
