/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/online/igi-pairing-page.h"

#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiPairingPage
{
  AdwNavigationPage parent_instance;

  AdwBanner *reconnecting;
  GtkLabel *rules;
  GtkWidget *reach;
  GtkWidget *no_network;
  GtkWidget *cancel_button;
};

G_DEFINE_FINAL_TYPE (IgiPairingPage, igi_pairing_page, ADW_TYPE_NAVIGATION_PAGE)

static void
refresh (IgiPairingPage *self, IgiOnlineMatch *match)
{
  const IgiTicket *ticket = igi_online_match_get_ticket (match);
  g_autofree char *terms = igi_players_describe_terms (ticket->game);

  gtk_label_set_text (self->rules, terms);
  gtk_widget_set_visible (self->reach, ticket->hosted);
  adw_banner_set_revealed (self->reconnecting, igi_online_match_get_connection_state (match) ==
                                                   IGI_CONNECTION_RECONNECTING);
}

static void
address_changed_cb (IgiPairingPage *self, GParamSpec *pspec, IgiHosting *hosting)
{
  gtk_widget_set_visible (self->no_network, gtk_widget_get_visible (self->reach) &&
                                                igi_hosting_get_address (hosting) == NULL);
}

AdwNavigationPage *
igi_pairing_page_new (IgiOnline *online)
{
  IgiPairingPage *self = g_object_new (IGI_TYPE_PAIRING_PAGE, NULL);
  IgiOnlineMatch *match = igi_online_get_match (online);
  IgiHosting *hosting = igi_online_get_hosting (online);

  igi_listen (self, match, "changed", G_CALLBACK (refresh));
  igi_listen (self, hosting, "notify::address", G_CALLBACK (address_changed_cb));
  refresh (self, match);
  address_changed_cb (self, NULL, hosting);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_pairing_page_dispose (GObject *object)
{
  IgiPairingPage *self = IGI_PAIRING_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_PAIRING_PAGE);

  G_OBJECT_CLASS (igi_pairing_page_parent_class)->dispose (object);
}

static void
igi_pairing_page_class_init (IgiPairingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_pairing_page_dispose;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/online/igi-pairing-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPairingPage, reconnecting);
  gtk_widget_class_bind_template_child (widget_class, IgiPairingPage, rules);
  gtk_widget_class_bind_template_child (widget_class, IgiPairingPage, reach);
  gtk_widget_class_bind_template_child (widget_class, IgiPairingPage, no_network);
  gtk_widget_class_bind_template_child (widget_class, IgiPairingPage, cancel_button);
}

static void
igi_pairing_page_init (IgiPairingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_click_guard_add (self->cancel_button);
}
