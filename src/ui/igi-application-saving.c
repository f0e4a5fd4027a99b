/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the user is told when the disk refuses, and the question before unsaved work is lost. */

#include "config.h"

#include "ui/igi-application-private.h"

#include <glib/gi18n.h>

#include "ui/igi-window-private.h"
#include "ui/widgets/igi-toast.h"

#define QUESTION_NAME "unsaved"

static void
tell (IgiApplication *self, const char *heading, const char *body)
{
  if (igi_application_get_window (self) != NULL)
    igi_window_show_error (igi_application_get_window (self), heading, body);
}

static void
write_failed_cb (IgiApplication *self, const GError *error)
{
  g_autofree char *body = g_strjoin (
      "\n\n", error->message,
      _ ("You can go on. Keep Igisoro open, and it will save everything as soon as it can."), NULL);
  IgiWindow *window = igi_application_get_window (self);

  tell (self, _ ("Could Not Save"), body);
  if (window != NULL)
    self->logout_inhibitor = gtk_application_inhibit (
        GTK_APPLICATION (self), GTK_WINDOW (window), GTK_APPLICATION_INHIBIT_LOGOUT,
        _ ("Your latest moves and progress could not be saved."));
}

static void
caught_up_cb (IgiApplication *self)
{
  IgiWindow *window = igi_application_get_window (self);

  if (window == NULL)
    return;
  if (self->logout_inhibitor != 0)
    gtk_application_uninhibit (GTK_APPLICATION (self), self->logout_inhibitor);
  self->logout_inhibitor = 0;
  igi_toast (GTK_WIDGET (window->navigation), _ ("Everything is saved"));
}

static void
game_abridged_cb (IgiApplication *self)
{
  tell (self, _ ("Saved Without Comments"),
        _ ("This game has passed the limit of 1 MiB. It goes on in a new file, without its "
           "comments and tags. The file that it came from is unchanged."));
}

void
igi_application_follow_store (IgiApplication *self)
{
  g_signal_connect_swapped (self->store, "write-failed", G_CALLBACK (write_failed_cb), self);
  g_signal_connect_swapped (self->store, "caught-up", G_CALLBACK (caught_up_cb), self);
  g_signal_connect_swapped (self->store, "game-abridged", G_CALLBACK (game_abridged_cb), self);
}

/* Closing the window, unlike quitting, lets a Save As that has begun come to its end. */
static void
close_window (IgiApplication *self)
{
  IgiWindow *window = igi_application_get_window (self);

  if (window != NULL && !igi_window_quit_hosting (window))
    gtk_window_destroy (GTK_WINDOW (window));
}

static void
quit_anyway_cb (IgiApplication *self)
{
  if (!igi_window_quit_hosting (igi_application_get_window (self)))
    g_application_quit (G_APPLICATION (self));
}

static void
ask_about_unsaved (IgiApplication *self, IgiWindow *window, const GError *error)
{
  AdwDialog *earlier = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));
  g_autofree char *body = NULL;
  AdwAlertDialog *dialog;

  /* A held key would otherwise stack the questions. */
  if (earlier != NULL && g_str_equal (gtk_widget_get_name (GTK_WIDGET (earlier)), QUESTION_NAME))
    return;

  body = g_strjoin ("\n\n", _ ("Your latest moves and progress could not be saved."),
                    error->message, NULL);
  dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Quit Without Saving?"), body));
  gtk_widget_set_name (GTK_WIDGET (dialog), QUESTION_NAME);
  adw_alert_dialog_add_responses (dialog, "close", _ ("_Keep Open"), "quit", _ ("_Quit"), NULL);
  adw_alert_dialog_set_default_response (dialog, "close");
  adw_alert_dialog_set_response_appearance (dialog, "quit", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::quit", G_CALLBACK (quit_anyway_cb), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (window));
}

static void
saved_for_quitting_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiApplication) self = user_data;
  g_autoptr (GError) error = NULL;

  if (igi_store_save_finish (IGI_STORE (store), result, &error))
    close_window (self);
  else if (igi_application_get_window (self) != NULL)
    ask_about_unsaved (self, igi_application_get_window (self), error);
}

void
igi_application_request_quit (IgiApplication *self)
{
  if (igi_application_get_window (self) == NULL)
    g_application_quit (G_APPLICATION (self));
  else
    igi_store_save_async (self->store, saved_for_quitting_cb, g_object_ref (self));
}
