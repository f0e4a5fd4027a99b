/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game that the user has left lives on until its server has been told, or for a short while. */

#include "app/igi-online-private.h"

#define PATIENCE_SECONDS 20

typedef struct
{
  IgiOnline *online;
  IgiOnlineMatch *match;
  char *game_name;
  gboolean hosted;
  guint timeout;
  GCancellable *withdrawing;
} Leaving;

static gboolean
is_settled (IgiOnlineMatch *match)
{
  return igi_online_match_get_link_state (match) == IGI_LINK_GONE ||
         igi_game_get_outcome (igi_match_get_game (IGI_MATCH (match))).result != IGI_RESULT_NONE;
}

static void
finish (Leaving *self)
{
  IgiGame *game = igi_match_get_game (IGI_MATCH (self->match));

  g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_cancellable_cancel (self->withdrawing);
  if (self->game_name != NULL && igi_game_get_outcome (game).result != IGI_RESULT_NONE)
    igi_store_add_game (self->online->store, self->game_name, game);
  self->online->n_leaving -= self->hosted;
  igi_online_settle (self->online);

  g_object_unref (self->withdrawing);
  g_object_unref (self->match);
  g_object_unref (self->online);
  g_free (self->game_name);
  g_free (self);
}

static void
timeout_cb (gpointer user_data)
{
  Leaving *self = user_data;

  self->timeout = 0;
  finish (self);
}

/* Also for a guest who joins before the withdrawal arrives: they need not wait to claim. */
static void
match_changed_cb (Leaving *self)
{
  if (is_settled (self->match))
    finish (self);
  else if (igi_match_allows (IGI_MATCH (self->match), IGI_MATCH_RESIGN))
    igi_match_perform (IGI_MATCH (self->match), IGI_MATCH_RESIGN);
}

void
igi_online_see_off (IgiOnline *online, IgiOnlineMatch *match, const char *game_name)
{
  const IgiTicket *ticket = igi_online_match_get_ticket (match);
  Leaving *self;

  if (is_settled (match))
    return;

  self = g_new (Leaving, 1);
  *self = (Leaving){
    .online = g_object_ref (online),
    .match = g_object_ref (match),
    .game_name = g_strdup (game_name),
    .hosted = ticket->hosted,
    .timeout = g_timeout_add_seconds_once (PATIENCE_SECONDS, timeout_cb, self),
    .withdrawing = g_cancellable_new (),
  };
  online->n_leaving += self->hosted;
  g_signal_connect_swapped (match, "changed", G_CALLBACK (match_changed_cb), self);
  if (ticket->waiting)
    igi_online_match_cancel_async (match, self->withdrawing, NULL, NULL);
  else
    match_changed_cb (self);
}
