/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-games-view.h"

#include <glib/gi18n.h>

#include "ui/pages/class/igi-game-tile.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-qr-code.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiGamesView
{
  AdwBin parent_instance;

  AdwSwitchRow *sharing_row;
  GtkWidget *address_button;
  IgiQrCode *qr_code;
  GtkLabel *address;
  GtkWidget *no_network;
  GtkLabel *advice;
  GtkFlowBox *tiles;
  GtkWidget *more_button;

  IgiHosting *hosting;
  IgiHostedGames *games; /* from when the view is first shown */
};

G_DEFINE_FINAL_TYPE (IgiGamesView, igi_games_view, ADW_TYPE_BIN)

static void
show_address (IgiGamesView *self)
{
  const char *address = igi_hosting_get_address (self->hosting);

  gtk_widget_set_visible (self->address_button, address != NULL);
  gtk_widget_set_visible (self->no_network, address == NULL && igi_hosting_is_on (self->hosting));
  if (address == NULL)
    return;
  igi_qr_code_set_text (self->qr_code, address);
  gtk_label_set_text (self->address, address + strlen ("http://"));
}

static void
show_advice (IgiGamesView *self)
{
  if (!igi_hosting_is_on (self->hosting))
    gtk_label_set_text (self->advice, _ ("Turn on hosting to see the games here."));
  else if (self->games == NULL || g_list_model_get_n_items (G_LIST_MODEL (self->games)) == 0)
    gtk_label_set_text (self->advice, _ ("Games appear here when players start them."));
  else
    gtk_label_set_text (self->advice, _ ("Choose a game to show it large."));
}

static void
sharing_failed_cb (IgiGamesView *self, const GError *error)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    igi_alert_show (GTK_WIDGET (self), _ ("Could Not Host"), error->message);
}

/* The tile's cell takes the focus, so that the arrow keys move through the grid. */
static GtkWidget *
make_tile (gpointer game, gpointer unused)
{
  GtkWidget *tile = igi_game_tile_new (game);

  gtk_widget_set_focusable (tile, FALSE);
  return tile;
}

static void
cell_activated_cb (GtkFlowBox *tiles, GtkFlowBoxChild *cell)
{
  g_signal_emit_by_name (gtk_flow_box_child_get_child (cell), "clicked");
}

static void
map_cb (IgiGamesView *self)
{
  if (self->games != NULL)
    return;
  self->games = igi_hosted_games_new (self->hosting);
  gtk_flow_box_bind_model (self->tiles, G_LIST_MODEL (self->games), make_tile, NULL, NULL);
  g_object_bind_property (self->games, "has-more", self->more_button, "visible", G_BINDING_DEFAULT);
  igi_listen (self, self->games, "items-changed", G_CALLBACK (show_advice));
}

static void
more_cb (IgiGamesView *self)
{
  /* The button goes until it is known that there are more again. */
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_BACKWARD);
  igi_hosted_games_load_more (self->games);
}

GtkWidget *
igi_games_view_new (IgiHosting *hosting)
{
  IgiGamesView *self = g_object_new (IGI_TYPE_GAMES_VIEW, NULL);

  self->hosting = g_object_ref (hosting);
  g_object_bind_property (hosting, "sharing", self->sharing_row, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  igi_listen (self, self->hosting, "notify::address", G_CALLBACK (show_address));
  igi_listen (self, self->hosting, "notify::on", G_CALLBACK (show_address));
  igi_listen (self, self->hosting, "notify::on", G_CALLBACK (show_advice));
  igi_listen (self, self->hosting, "sharing-failed", G_CALLBACK (sharing_failed_cb));
  show_address (self);
  show_advice (self);
  return GTK_WIDGET (self);
}

static void
igi_games_view_dispose (GObject *object)
{
  IgiGamesView *self = IGI_GAMES_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_GAMES_VIEW);
  g_clear_object (&self->games);
  g_clear_object (&self->hosting);

  G_OBJECT_CLASS (igi_games_view_parent_class)->dispose (object);
}

static void
igi_games_view_class_init (IgiGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_games_view_dispose;

  g_type_ensure (IGI_TYPE_QR_CODE);
  gtk_widget_class_set_css_name (widget_class, "gamesview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, sharing_row);
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, address_button);
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, qr_code);
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, address);
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, no_network);
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, advice);
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, tiles);
  gtk_widget_class_bind_template_child (widget_class, IgiGamesView, more_button);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, cell_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_cb);
}

static void
igi_games_view_init (IgiGamesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
