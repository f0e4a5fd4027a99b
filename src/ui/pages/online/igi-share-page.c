/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/online/igi-share-page.h"

#include <glib/gi18n.h>

#include "client/igi-address.h"
#include "client/igi-invitation.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-qr-code.h"
#include "ui/widgets/igi-toast.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiSharePage
{
  AdwNavigationPage parent_instance;

  AdwBanner *reconnecting;
  GtkLabel *task;
  GtkLabel *headline;
  GtkBox *details;
  GtkLabel *rules;
  GtkLabel *no_link;
  IgiQrCode *qr_code;
  GtkWidget *link_box;
  GtkLabel *link_label;
  GtkLabel *reach;
  GtkWidget *cancel_button;

  IgiOnline *online;
  IgiReach server_reach;
  IgiCode watched; /* empty unless the link is for watching */
};

G_DEFINE_FINAL_TYPE (IgiSharePage, igi_share_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_link (IgiSharePage *self, const char *server, const char *link)
{
  gboolean is_hosting = igi_hosting_is_on (igi_online_get_hosting (self->online));

  gtk_label_set_text (
      self->no_link,
      is_hosting
          ? _ ("This computer is on no network. Connect it to Wi-Fi, a phone’s hotspot or a cable.")
          : _ ("This computer is not hosting games."));
  gtk_widget_set_visible (GTK_WIDGET (self->no_link), server == NULL);
  gtk_widget_set_visible (self->link_box, server != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->qr_code), server != NULL);
  if (server == NULL || g_str_equal (link, gtk_label_get_text (self->link_label)))
    return;

  self->server_reach = igi_address_get_reach (server);
  gtk_label_set_text (self->link_label, link);
  igi_qr_code_set_text (self->qr_code, link);
  gtk_label_set_text (self->reach, self->server_reach == IGI_REACH_COMPUTER
                                       ? _ ("This computer only")
                                       : _ ("Same network only"));
  gtk_widget_set_visible (GTK_WIDGET (self->reach), self->server_reach != IGI_REACH_INTERNET);
}

static void
show_invitation (IgiSharePage *self)
{
  const IgiTicket *ticket = igi_online_get_ticket (self->online);
  g_autofree char *link = NULL;
  g_autofree char *terms = NULL;
  const char *server;

  /* The page is still seen while it slides away from a game that has begun or gone. */
  if (igi_online_get_stage (self->online) != IGI_ONLINE_WAITING)
    return;

  server = ticket->hosted ? igi_hosting_get_address (igi_online_get_hosting (self->online))
                          : ticket->server;
  link = server != NULL ? igi_invitation_make_link (server, &ticket->code) : NULL;
  terms = igi_players_describe_terms (ticket->game);
  gtk_label_set_text (self->headline, ticket->code.text);
  gtk_label_set_text (self->rules, terms);
  adw_banner_set_revealed (self->reconnecting,
                           igi_online_match_get_connection_state (
                               igi_online_get_match (self->online)) == IGI_CONNECTION_RECONNECTING);
  show_link (self, server, link);
}

static void
show_address (IgiSharePage *self)
{
  const char *address = igi_hosting_get_address (igi_online_get_hosting (self->online));

  gtk_label_set_text (self->headline, address != NULL ? address + strlen ("http://") : "");
  show_link (self, address, address);
}

static void
show_watching_link (IgiSharePage *self, const char *server)
{
  g_autofree char *link = server != NULL ? igi_invitation_make_link (server, &self->watched) : NULL;

  show_link (self, server, link);
}

static void
show_hosted_watching_link (IgiSharePage *self)
{
  show_watching_link (self, igi_hosting_get_address (igi_online_get_hosting (self->online)));
}

static void
copy_cb (IgiSharePage *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_text (self->link_label));
  igi_toast (GTK_WIDGET (self), _ ("Link copied"));
}

static void
launched_cb (GObject *launcher, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!gtk_uri_launcher_launch_finish (GTK_URI_LAUNCHER (launcher), result, &error) &&
      !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED))
    igi_toast (self, _ ("Could not open WhatsApp"));
}

static char *
format_message (IgiSharePage *self)
{
  const char *link = gtk_label_get_text (self->link_label);

  if (self->watched.text[0] != '\0')
    /* Translators: %s is a link. */
    return g_strdup_printf (_ ("Watch this game of Igisoro! %s"), link);
  if (self->server_reach == IGI_REACH_INTERNET)
    /* Translators: %s is a link. */
    return g_strdup_printf (_ ("Play Igisoro with me! %s"), link);
  /* Translators: %s is a link. */
  return g_strdup_printf (_ ("Play Igisoro with me! We must be on the same network. %s"), link);
}

static void
whatsapp_cb (IgiSharePage *self)
{
  g_autofree char *message = format_message (self);
  g_autofree char *uri = igi_invitation_make_whatsapp_link (message);
  g_autoptr (GtkUriLauncher) launcher = gtk_uri_launcher_new (uri);

  gtk_uri_launcher_launch (launcher, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), NULL,
                           launched_cb, g_object_ref (self));
}

static AdwNavigationPage *
follow_address (IgiSharePage *self, IgiOnline *online, void (*show) (IgiSharePage *))
{
  IgiHosting *hosting = igi_online_get_hosting (online);

  self->online = g_object_ref (online);
  igi_listen (self, hosting, "notify::address", G_CALLBACK (show));
  igi_listen (self, hosting, "notify::on", G_CALLBACK (show));
  show (self);
  return ADW_NAVIGATION_PAGE (self);
}

/* A friend on the same network is in the same room, where a code alone is of no use to a phone. */
static void
lead_with_qr_code (IgiSharePage *self)
{
  g_autoptr (GtkWidget) code = g_object_ref (GTK_WIDGET (self->headline));

  gtk_label_set_text (self->task,
                      _ ("Let your friend scan this QR code. The game starts when they join."));
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (code)), code);
  gtk_box_prepend (self->details, code);
  gtk_box_prepend (self->details, g_object_new (GTK_TYPE_LABEL, "label",
                                                _ ("In the Igisoro app, they can type this code:"),
                                                "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "nearby");
}

AdwNavigationPage *
igi_share_page_new_invitation (IgiOnline *online)
{
  IgiSharePage *self = g_object_new (IGI_TYPE_SHARE_PAGE, "title", _ ("Invite a Friend"), NULL);
  const IgiTicket *ticket = igi_online_get_ticket (online);

  if (ticket->hosted || igi_address_get_reach (ticket->server) == IGI_REACH_NETWORK)
    lead_with_qr_code (self);
  else
    {
      gtk_label_set_text (
          self->task,
          _ ("Give your friend this code or the link. The game starts when they join."));
      gtk_widget_add_css_class (GTK_WIDGET (self->headline), "code");
    }
  igi_click_guard_add (self->cancel_button);
  igi_listen (self, igi_online_get_match (online), "changed", G_CALLBACK (show_invitation));
  return follow_address (self, online, show_invitation);
}

AdwNavigationPage *
igi_share_page_new_address (IgiOnline *online)
{
  IgiSharePage *self =
      g_object_new (IGI_TYPE_SHARE_PAGE, "title", _ ("This Computer’s Address"), NULL);

  gtk_label_set_text (self->task, _ ("Open this address in a phone’s browser to play."));
  gtk_widget_add_css_class (GTK_WIDGET (self->headline), "address");
  gtk_widget_set_visible (GTK_WIDGET (self->rules), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->link_label), FALSE);
  gtk_widget_set_visible (self->cancel_button, FALSE);
  return follow_address (self, online, show_address);
}

AdwNavigationPage *
igi_share_page_new_watching (IgiOnline *online, const char *server, const IgiCode *code)
{
  IgiSharePage *self = g_object_new (IGI_TYPE_SHARE_PAGE, "title", _ ("Link for Watching"), NULL);

  self->watched = *code;
  gtk_label_set_text (self->task, _ ("Anyone who opens this link can watch the game."));
  gtk_widget_add_css_class (GTK_WIDGET (self), "nearby");
  gtk_widget_set_visible (GTK_WIDGET (self->headline), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), FALSE);
  gtk_widget_set_visible (self->cancel_button, FALSE);
  if (server == NULL)
    return follow_address (self, online, show_hosted_watching_link);

  self->online = g_object_ref (online);
  show_watching_link (self, server);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_share_page_dispose (GObject *object)
{
  IgiSharePage *self = IGI_SHARE_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_SHARE_PAGE);
  g_clear_object (&self->online);

  G_OBJECT_CLASS (igi_share_page_parent_class)->dispose (object);
}

static void
igi_share_page_class_init (IgiSharePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_share_page_dispose;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_QR_CODE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/online/igi-share-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, reconnecting);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, task);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, headline);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, rules);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, details);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, no_link);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, qr_code);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, link_box);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, link_label);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, reach);
  gtk_widget_class_bind_template_child (widget_class, IgiSharePage, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, whatsapp_cb);
}

static void
igi_share_page_init (IgiSharePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
