/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bar that says, under every page, that the app is hosting; and the questions before it stops.
 */

#include "config.h"

#include "ui/igi-window-private.h"

#include <glib/gi18n.h>

#include "ui/pages/online/igi-share-page.h"
#include "ui/widgets/igi-announce.h"

/* The pages need all of the window's least height. */
#define BAR_HEIGHT 40

static AdwNavigationPage *
build_address_page (IgiWindow *self, gpointer unused)
{
  return igi_share_page_new_address (igi_window_get_online (self));
}

static void
show_address (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_window_show_page (IGI_WINDOW (widget), igi_window_build_online_page, build_address_page,
                        NULL);
}

static void
show_bar (IgiWindow *self, gboolean shown)
{
  g_autoptr (GtkBuilder) builder = NULL;
  int height;

  if (shown == (adw_bin_get_child (self->hosting_bar) != NULL))
    return;
  if (shown)
    builder = gtk_builder_new_from_resource ("/igisoro/pages/online/igi-hosting-bar.ui");
  adw_bin_set_child (self->hosting_bar,
                     shown ? GTK_WIDGET (gtk_builder_get_object (builder, "bar")) : NULL);
  gtk_widget_get_size_request (GTK_WIDGET (self), NULL, &height);
  g_object_set (self, "height-request", height + (shown ? BAR_HEIGHT : -BAR_HEIGHT), NULL);
}

void
igi_window_rebuild_hosting_bar (IgiWindow *self)
{
  show_bar (self, FALSE);
  show_bar (self, igi_hosting_is_on (igi_online_get_hosting (igi_window_get_online (self))));
}

static void
hosting_changed_cb (IgiWindow *self, IgiHosting *hosting)
{
  gboolean is_on = igi_hosting_is_on (hosting);

  show_bar (self, is_on);
  if (is_on)
    igi_announce (GTK_WIDGET (self), _ ("This computer is hosting games"));
  else if (igi_window_find_page (self, build_address_page, NULL) != NULL)
    adw_navigation_view_pop (self->navigation);
}

/* Calls @stop with @subject if the user agrees. */
static void
confirm (
    IgiWindow *self, const char *question, const char *answer, GCallback stop, gpointer subject)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      question,
      _ ("Games that are played through this computer will pause until it hosts again.")));
  AdwDialog *earlier = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self));

  /* A held key would otherwise stack the questions. */
  if (earlier != NULL)
    adw_dialog_force_close (earlier);
  adw_alert_dialog_add_responses (dialog, "close", _ ("_Keep Hosting"), "stop", answer, NULL);
  adw_alert_dialog_set_default_response (dialog, "close");
  adw_alert_dialog_set_response_appearance (dialog, "stop", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::stop", stop, subject, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (self));
}

static void
stop_checked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  IgiOnline *online;

  if (igi_window_get_application (self) == NULL)
    return;
  online = igi_window_get_online (self);
  if (igi_online_check_host_finish (online, result))
    confirm (self, _ ("Stop Hosting?"), _ ("_Stop Hosting"), G_CALLBACK (igi_online_stop_hosting),
             online);
  else
    igi_online_stop_hosting (online);
}

static void
stop_hosting (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_online_check_host_async (igi_window_get_online (IGI_WINDOW (widget)), stop_checked_cb,
                               g_object_ref (widget));
}

static void
quit_checked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  IgiApplication *application = igi_window_get_application (self);

  if (application == NULL)
    return;
  if (igi_online_check_host_finish (igi_window_get_online (self), result))
    confirm (self, _ ("Quit and Stop Hosting?"), _ ("_Quit"), G_CALLBACK (g_application_quit),
             application);
  else
    g_application_quit (G_APPLICATION (application));
}

gboolean
igi_window_quit_hosting (IgiWindow *self)
{
  g_return_val_if_fail (IGI_IS_WINDOW (self), FALSE);

  if (!igi_hosting_is_on (igi_online_get_hosting (igi_window_get_online (self))))
    return FALSE;
  igi_online_check_host_async (igi_window_get_online (self), quit_checked_cb, g_object_ref (self));
  return TRUE;
}

void
igi_window_follow_hosting (IgiWindow *self)
{
  g_signal_connect_object (igi_online_get_hosting (igi_window_get_online (self)), "changed",
                           G_CALLBACK (hosting_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "close-request", G_CALLBACK (igi_window_quit_hosting), NULL);
}

void
igi_window_class_init_hosting (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, IgiWindow, hosting_bar);
  gtk_widget_class_install_action (widget_class, "window.host-address", NULL, show_address);
  gtk_widget_class_install_action (widget_class, "window.stop-hosting", NULL, stop_hosting);
}
