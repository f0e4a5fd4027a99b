/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-player-search.h"

#include "client/igi-host-search.h"

enum
{
  /* The player whose code sorts later is the one to move. If they have not after this many rounds,
   * they cannot: they use a browser, perhaps, or this computer has a firewall. */
  MAX_SIGHTINGS = 4,
};

struct _IgiPlayerSearch
{
  SoupSession *session;
  const IgiTimeouts *timeouts;
  const IgiTicket *ticket;
  GSourceOnceFunc found;
  gpointer user_data;

  guint timer;
  GCancellable *cancellable; /* of this round */
  IgiCode other_code;
  guint n_sightings; /* of that code, in a row */
};

static void
on_game_fetched (GObject *session, GAsyncResult *result, gpointer user_data)
{
  IgiPlayerSearch *self = user_data;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, NULL);

  if (reply != NULL && igi_reply_is_null (reply, "north") && self->ticket->waiting)
    self->found (self->user_data);
}

static void
on_host_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiPlayerSearch *self = user_data;
  IgiCode code;
  g_autofree char *server = igi_host_search_finish (result, &code, NULL);
  g_autoptr (SoupMessage) message = NULL;

  if (server == NULL)
    return;

  self->n_sightings = g_str_equal (code.text, self->other_code.text) ? self->n_sightings + 1 : 1;
  self->other_code = code;
  if (strcmp (self->ticket->code.text, code.text) < 0 && self->n_sightings < MAX_SIGHTINGS)
    return;

  /* The game here is given up only for a host that can be reached. */
  message = igi_request_new_for_game ("GET", server, &code, "", NULL, NULL);
  igi_request_send_async (self->session, message, self->timeouts, self->cancellable,
                          on_game_fetched, self);
}

static void
start_round (gpointer user_data)
{
  IgiPlayerSearch *self = user_data;
  IgiDiscoveryQuestion question = { .kind = IGI_DISCOVERY_WAITING,
                                    .first = igi_game_get_position_at (self->ticket->game, 0),
                                    .terms = igi_game_get_terms (self->ticket->game) };

  self->timer = 0;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (!self->ticket->waiting)
    return;

  self->cancellable = g_cancellable_new ();
  igi_host_search_async (&question, self->ticket->server, NULL, 1, self->timeouts->search,
                         self->cancellable, on_host_searched, self);
  self->timer = g_timeout_add_once (self->timeouts->search, start_round, self);
}

IgiPlayerSearch *
igi_player_search_new (SoupSession *session,
                       const IgiTimeouts *timeouts,
                       const IgiTicket *ticket,
                       GSourceOnceFunc found,
                       gpointer user_data)
{
  IgiPlayerSearch *self = g_new0 (IgiPlayerSearch, 1);

  self->session = session;
  self->timeouts = timeouts;
  self->ticket = ticket;
  self->found = found;
  self->user_data = user_data;
  start_round (self);
  return self;
}

void
igi_player_search_free (IgiPlayerSearch *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_free (self);
}
