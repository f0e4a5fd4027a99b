/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-online-tile.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

static char *
describe (IgiOnline *online)
{
  const IgiTicket *ticket = igi_online_get_ticket (online);
  IgiOnlineStage stage = igi_online_get_stage (online);
  g_autofree char *players = igi_players_describe (ticket->game);
  const char *state = NULL;

  if (ticket->waiting)
    return g_strdup (ticket->pairing ? _ ("Looking for a player") : _ ("Waiting for your friend"));
  if (stage == IGI_ONLINE_PAUSED)
    /* Translators: said of a game. */
    state = _ ("Paused");
  else if (stage == IGI_ONLINE_OVER)
    state = _ ("Game Over");
  return g_strjoin (" · ", players, state, NULL);
}

static void
refresh (GtkWidget *tile, GParamSpec *pspec, IgiOnline *online)
{
  g_autofree char *subtitle = igi_online_get_ticket (online) != NULL ? describe (online) : NULL;

  gtk_widget_set_visible (tile, subtitle != NULL);
  if (subtitle != NULL)
    g_object_set (tile, "subtitle", subtitle, NULL);
}

void
igi_online_tile_bind (GtkWidget *tile, IgiOnline *online)
{
  igi_listen (tile, online, "notify::stage", G_CALLBACK (refresh));
  igi_listen (tile, online, "notify::game", G_CALLBACK (refresh));
  refresh (tile, NULL, online);
}
