/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-session-alerts.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-toast.h"
#include "ui/widgets/igi-widget-utils.h"

#define SESSION_KEY "igi-session"
#define INHIBITOR_KEY "igi-logout-inhibitor"

static void
game_unreadable_cb (GtkWidget *window, const GError *error)
{
  igi_alert_show (window, _ ("The Last Game Cannot Be Continued"), error->message);
}

static void
progress_unreadable_cb (GtkWidget *window, const GError *error)
{
  igi_alert_show (window, _ ("Could Not Open a Learner’s Progress"), error->message);
}

static void
tournament_unreadable_cb (GtkWidget *window, const GError *error)
{
  igi_alert_show (window, _ ("Could Not Open a Tournament"), error->message);
}

static void
online_failed_cb (GtkWidget *window, const GError *error)
{
  igi_alert_show (window, _ ("The Online Game Cannot Be Continued"), error->message);
}

static void
phones_failed_cb (GtkWidget *window, const GError *error)
{
  igi_alert_show (window, _ ("The Tournament Cannot Use Phones"), error->message);
}

static void
database_set_aside_cb (GtkWidget *window, const char *path)
{
  g_autofree char *place = g_filename_display_name (path);
  g_autofree char *body = g_strdup_printf (
      _ ("The file of hosted games is damaged. It was moved to “%s”. You can host new games."),
      place);

  igi_alert_show (window, _ ("Earlier Hosted Games Cannot Be Continued"), body);
}

static void
game_abridged_cb (GtkWidget *window)
{
  igi_alert_show (window, _ ("Saved Without Comments"),
                  _ ("This game has passed the limit of 1 MiB. It goes on in a new file, without "
                     "its comments and tags. The file that it came from is unchanged."));
}

static void
write_failed_cb (GtkWindow *window, const GError *error)
{
  g_autofree char *body = g_strjoin (
      "\n\n", error->message,
      _ ("You can go on. Keep Igisoro open, and it will save everything as soon as it can."), NULL);
  guint cookie = gtk_application_inhibit (gtk_window_get_application (window), window,
                                          GTK_APPLICATION_INHIBIT_LOGOUT,
                                          _ ("Your latest moves and progress could not be saved."));

  g_object_set_data (G_OBJECT (window), INHIBITOR_KEY, GUINT_TO_POINTER (cookie));
  igi_alert_show (GTK_WIDGET (window), _ ("Could Not Save"), body);
}

static void
caught_up_cb (GtkWidget *toasts)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (toasts));
  guint cookie = GPOINTER_TO_UINT (g_object_steal_data (G_OBJECT (window), INHIBITOR_KEY));

  if (cookie != 0)
    gtk_application_uninhibit (gtk_window_get_application (window), cookie);
  igi_toast (toasts, _ ("Everything is saved"));
}

static void
ask_about_hosting (
    GtkWidget *window, const char *heading, const char *yes, GCallback on_yes, gpointer object)
{
  const char *body =
      _ ("Games that are played through this computer will pause until it hosts again.");

  igi_alert_ask (window, &(IgiQuestion){ heading, body, _ ("_Keep Hosting"), yes, TRUE }, on_yes,
                 object);
}

static IgiOnline *
get_online (gpointer window)
{
  return igi_session_get_online (g_object_get_data (window, SESSION_KEY));
}

static void
checked_for_stopping_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  IgiOnline *online = get_online (window);

  if (igi_online_check_host_finish (online, result))
    ask_about_hosting (window, _ ("Stop Hosting?"), _ ("_Stop Hosting"),
                       G_CALLBACK (igi_online_stop_hosting), online);
  else
    igi_online_stop_hosting (online);
}

void
igi_session_alerts_stop_hosting (GtkWindow *window)
{
  igi_online_check_host_async (get_online (window), checked_for_stopping_cb, g_object_ref (window));
}

static void
checked_for_closing_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;

  if (igi_online_check_host_finish (get_online (window), result))
    ask_about_hosting (window, _ ("Quit and Stop Hosting?"), _ ("_Quit"),
                       G_CALLBACK (gtk_window_destroy), window);
  else
    gtk_window_destroy (GTK_WINDOW (window));
}

static void
close_unless_hosting (GtkWindow *window)
{
  if (igi_hosting_is_on (igi_online_get_hosting (get_online (window))))
    igi_online_check_host_async (get_online (window), checked_for_closing_cb,
                                 g_object_ref (window));
  else
    gtk_window_destroy (window);
}

static void
saved_for_closing_cb (GObject *queue, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (igi_write_queue_flush_finish (IGI_WRITE_QUEUE (queue), result, &error))
    {
      close_unless_hosting (GTK_WINDOW (window));
      return;
    }

  body = g_strjoin ("\n\n", _ ("Your latest moves and progress could not be saved."),
                    error->message, NULL);
  igi_alert_ask (
      window,
      &(IgiQuestion){ _ ("Quit Without Saving?"), body, _ ("_Keep Open"), _ ("_Quit"), TRUE },
      G_CALLBACK (close_unless_hosting), window);
}

void
igi_session_alerts_close (GtkWindow *window)
{
  IgiStore *store = igi_session_get_store (g_object_get_data (G_OBJECT (window), SESSION_KEY));

  igi_write_queue_flush_async (igi_store_get_queue (store), saved_for_closing_cb,
                               g_object_ref (window));
}

static gboolean
close_request_cb (GtkWindow *window)
{
  igi_session_alerts_close (window);
  return GDK_EVENT_STOP;
}

void
igi_session_alerts_connect (IgiSession *session, GtkWindow *window, GtkWidget *toasts)
{
  IgiStore *store = igi_session_get_store (session);
  IgiOnline *online = igi_session_get_online (session);
  const struct
  {
    gpointer source;
    const char *signal;
    GCallback callback;
  } alerts[] = {
    { session, "load-failed", G_CALLBACK (game_unreadable_cb) },
    { igi_session_get_learners (session), "load-failed", G_CALLBACK (progress_unreadable_cb) },
    { igi_session_get_club (session), "load-failed", G_CALLBACK (tournament_unreadable_cb) },
    { online, "failed", G_CALLBACK (online_failed_cb) },
    { igi_online_get_hosting (online), "database-set-aside", G_CALLBACK (database_set_aside_cb) },
    { igi_session_get_phones (session), "failed", G_CALLBACK (phones_failed_cb) },
    { store, "game-abridged", G_CALLBACK (game_abridged_cb) },
    { igi_store_get_queue (store), "write-failed", G_CALLBACK (write_failed_cb) },
  };

  g_object_set_data_full (G_OBJECT (window), SESSION_KEY, g_object_ref (session), g_object_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (alerts); i++)
    igi_listen (window, alerts[i].source, alerts[i].signal, alerts[i].callback);
  igi_listen (toasts, igi_store_get_queue (store), "caught-up", G_CALLBACK (caught_up_cb));
  g_signal_connect (window, "close-request", G_CALLBACK (close_request_cb), NULL);
}
