/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the online match's event stream open. */

#include "client/igi-host-search.h"
#include "client/igi-online-match-private.h"

enum
{
  N_BROADCASTS = 4,
  STEADY_RETRIES = 4, /* a stream that outlasts this many first pauses was a success */
};

static void
on_pause_over (gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  self->link.timer = 0;
  igi_online_match_open_link (self);
}

static void
retry (IgiOnlineMatch *self, guint at_least)
{
  igi_chore_retry (&self->link, &self->timeouts, at_least, on_pause_over, self);
}

static gboolean
is_steady (IgiOnlineMatch *self)
{
  return self->link_state == IGI_LINK_CONNECTED &&
         g_get_monotonic_time () - self->opened_time >
             G_TIME_SPAN_MILLISECOND * STEADY_RETRIES * self->timeouts.first_retry;
}

void
igi_online_match_follow_next (IgiOnlineMatch *self)
{
  /* The pause keeps a server that chains games without end from spinning the client. */
  if (self->has_next && !self->is_following)
    {
      self->is_following = TRUE;
      if (is_steady (self))
        self->link.n_failures = 0;
      retry (self, 0);
    }
}

static gboolean
enter_next_game (IgiOnlineMatch *self, const IgiState *state, GError **error)
{
  const IgiTicket *old = self->ticket;
  IgiTicket *ticket = igi_state_make_ticket (state, old->server, &self->next, old->token, error);

  if (ticket == NULL)
    return FALSE;
  ticket->hosted = old->hosted;
  ticket->nearby = old->nearby;
  ticket->pairing = old->pairing;
  igi_online_match_take_ticket (self, ticket);
  if (!state->has_next)
    self->link.n_failures = 0;
  return TRUE;
}

static gboolean
on_event (JsonObject *event, gpointer user_data, GError **error)
{
  g_autoptr (IgiOnlineMatch) self = g_object_ref (user_data);
  g_autoptr (IgiState) state = igi_state_read (event, error);
  gboolean was_connected = self->link_state == IGI_LINK_CONNECTED;

  if (state == NULL || (self->is_following && !enter_next_game (self, state, error)))
    return FALSE;

  /* An old version that no reply explains is a server that has lost changes, and is checked. */
  if ((!self->is_overtaken || state->version >= self->ticket->version) &&
      !igi_online_match_take_state (self, state, error))
    return FALSE;
  if (self->link_state == IGI_LINK_GONE)
    return TRUE;

  self->link_state = IGI_LINK_CONNECTED;
  igi_online_match_take_presence (self, state);
  if (!was_connected && self->outbox.timer != 0)
    igi_online_match_send (self);
  igi_online_match_follow_next (self);
  igi_online_match_announce (self);
  return TRUE;
}

static void
on_host_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_host_search_finish (result, NULL, &error);
  gboolean has_moved;

  if (igi_is_cancellation (error))
    return;

  has_moved = server != NULL && g_set_str (&self->ticket->server, server);
  if (has_moved)
    {
      self->link.n_failures = 0;
      igi_online_match_send (self);
    }
  if (!has_moved && self->link_fault == IGI_NET_ERROR_NOT_FOUND)
    igi_online_match_give_up (self, IGI_NET_ERROR_NOT_FOUND);
  else
    retry (self, 0);
  igi_online_match_announce (self);
}

static const IgiCode *
get_wanted_code (IgiOnlineMatch *self)
{
  return self->is_following ? &self->next : &self->ticket->code;
}

/* A laptop that slept may wake at another address, and another host may have its old one. */
static gboolean
may_have_moved (IgiOnlineMatch *self)
{
  return self->ticket->nearby && (self->link_fault == IGI_NET_ERROR_UNREACHABLE ||
                                  self->link_fault == IGI_NET_ERROR_NOT_A_SERVER ||
                                  self->link_fault == IGI_NET_ERROR_NOT_FOUND);
}

static void
on_stream_ended (GObject *session, GAsyncResult *result, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean was_steady;

  if (!igi_request_follow_finish (result, &error) && igi_is_cancellation (error))
    return;

  was_steady = is_steady (self);
  if (was_steady)
    self->link.n_failures = 0;
  if (was_steady && error == NULL)
    {
      igi_online_match_open_link (self);
      return;
    }

  if (error == NULL)
    igi_net_fail (&error, IGI_NET_ERROR_UNREACHABLE);
  self->link_state = IGI_LINK_RECONNECTING;
  self->link_fault = error->code;
  if (may_have_moved (self))
    igi_host_search_async (
        &(IgiDiscoveryQuestion){ .kind = IGI_DISCOVERY_GAME, .code = *get_wanted_code (self) },
        NULL, N_BROADCASTS, self->timeouts.search, igi_chore_begin (&self->link), on_host_searched,
        self);
  else if (igi_net_error_may_pass (error))
    retry (self, igi_request_get_retry_after (result));
  else
    igi_online_match_give_up (self, error->code);
  igi_online_match_announce (self);
}

void
igi_online_match_open_link (IgiOnlineMatch *self)
{
  const IgiTicket *ticket = self->ticket;
  g_autoptr (SoupMessage) message = NULL;
  g_autofree char *n_moves = NULL;
  SoupMessageHeaders *headers;

  if (self->link_state == IGI_LINK_GONE)
    return;

  message = igi_request_new_for_game ("GET", ticket->server, get_wanted_code (self),
                                      "/events?lease=60", ticket->token, NULL);
  n_moves = g_strdup_printf ("%u", self->is_following ? 0 : igi_game_get_n_moves (ticket->game));
  headers = soup_message_get_request_headers (message);
  soup_message_headers_replace (headers, "Accept", "text/event-stream");
  soup_message_headers_replace (headers, "Last-Event-ID", n_moves);

  self->opened_time = g_get_monotonic_time ();
  self->is_overtaken = FALSE;
  igi_request_follow_async (self->session, message, &self->timeouts, on_event,
                            igi_chore_begin (&self->link), on_stream_ended, self);
}
