/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-event-stream.h"

#include "client/igi-moved-host.h"

enum
{
  STEADY_PAUSES = 4, /* a connection that outlasts this many first pauses counts as a success */
};

struct _IgiEventStream
{
  SoupSession *session;
  const IgiTicket *ticket;
  const IgiEventStreamFuncs *funcs;
  gpointer user_data;

  IgiRetry retry;
  IgiNetError failure;   /* the latest */
  gboolean is_connected; /* an event has come since the latest failure */
  gint64 opened_time;
  gint64 version; /* of the latest event, or the ticket's when the connection was made */
  gboolean is_following;
  IgiCode next;
};

static const IgiCode *
get_code (IgiEventStream *self)
{
  return self->is_following ? &self->next : &self->ticket->code;
}

static gboolean
is_steady (IgiEventStream *self)
{
  return self->is_connected &&
         g_get_monotonic_time () - self->opened_time >
             G_TIME_SPAN_MILLISECOND * STEADY_PAUSES * self->retry.timeouts->first_retry;
}

static gboolean
enter_next_game (IgiEventStream *self, const IgiState *state, GError **error)
{
  const IgiTicket *old = self->ticket;
  IgiTerms terms = igi_game_get_terms (old->game);
  IgiTicket *ticket;

  if (!igi_terms_equal (&terms, &state->terms))
    return igi_net_fail (error, IGI_NET_ERROR_CONTRADICTION);
  ticket = igi_state_make_ticket (state, old->server, &self->next, old->token, error);
  if (ticket == NULL)
    return FALSE;
  ticket->hosted = old->hosted;
  ticket->nearby = old->nearby;
  ticket->pairing = old->pairing;
  self->is_following = FALSE;
  if (!state->has_next)
    self->retry.n_failures = 0;
  self->funcs->next_game (ticket, self->user_data);
  return TRUE;
}

static gboolean
on_event (JsonObject *event, gpointer user_data, GError **error)
{
  IgiEventStream *self = user_data;
  g_autoptr (IgiState) state = igi_state_read (event, error);
  gboolean is_stale;

  if (state == NULL || (self->is_following && !enter_next_game (self, state, error)))
    return FALSE;

  /* A reply can overtake an event. But a version below what this stream has already seen means
   * that the server has lost changes, so that state is checked like any other. */
  is_stale = state->version < self->ticket->version && state->version >= self->version;
  if (!is_stale && !igi_state_check (state, self->ticket, error))
    return FALSE;

  self->version = state->version;
  self->is_connected = TRUE;
  self->funcs->state (state, is_stale, self->user_data);
  return TRUE;
}

static void
on_host_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiEventStream *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_moved_host_find_finish (result, &error);
  gboolean will_retry;

  if (igi_is_cancellation (error))
    return;

  will_retry = self->failure != IGI_NET_ERROR_NOT_FOUND ||
               !g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_NO_HOST);
  if (server != NULL)
    {
      self->retry.n_failures = 0;
      self->funcs->host_moved (server, self->user_data);
    }
  else
    self->funcs->host_claimed (igi_moved_host_get_unproved (result), self->user_data);
  if (will_retry)
    igi_retry_schedule (&self->retry, 0);
  self->funcs->failed (self->failure, will_retry, self->user_data);
}

/* A laptop that slept may wake at another address, and another host may have its old one. */
static gboolean
may_have_moved (IgiEventStream *self)
{
  return self->ticket->nearby &&
         (self->failure == IGI_NET_ERROR_UNREACHABLE ||
          self->failure == IGI_NET_ERROR_NOT_A_SERVER || self->failure == IGI_NET_ERROR_NOT_FOUND);
}

static void
on_ended (GObject *session, GAsyncResult *result, gpointer user_data)
{
  IgiEventStream *self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean will_retry = TRUE;

  if (!igi_request_follow_finish (result, &error) && igi_is_cancellation (error))
    return;

  /* The server ends each stream when its lease runs out. */
  if (error == NULL && is_steady (self))
    {
      igi_event_stream_open (self, TRUE);
      return;
    }

  if (is_steady (self))
    self->retry.n_failures = 0;
  self->is_connected = FALSE;
  self->failure = error != NULL ? error->code : IGI_NET_ERROR_UNREACHABLE;
  if (may_have_moved (self))
    igi_moved_host_find_async (self->session, self->retry.timeouts, self->ticket,
                               igi_retry_begin (&self->retry), on_host_searched, self);
  else if (igi_net_error_is_temporary (self->failure))
    igi_retry_schedule (&self->retry, igi_request_get_retry_after (result));
  else
    will_retry = FALSE;
  self->funcs->failed (self->failure, will_retry, self->user_data);
}

void
igi_event_stream_open (IgiEventStream *self, gboolean forget_failures)
{
  const IgiTicket *ticket = self->ticket;
  g_autoptr (SoupMessage) message = igi_request_new_for_game (
      "GET", ticket->server, get_code (self), "/events?lease=60", ticket->token, NULL);
  SoupMessageHeaders *headers = soup_message_get_request_headers (message);
  g_autofree char *n_moves =
      g_strdup_printf ("%u", self->is_following ? 0 : igi_game_get_n_moves (ticket->game));

  soup_message_headers_replace (headers, "Accept", "text/event-stream");
  soup_message_headers_replace (headers, "Last-Event-ID", n_moves);
  if (forget_failures)
    self->retry.n_failures = 0;
  self->opened_time = g_get_monotonic_time ();
  self->version = ticket->version;
  igi_request_follow_async (self->session, message, self->retry.timeouts, on_event,
                            igi_retry_begin (&self->retry), on_ended, self);
}

void
igi_event_stream_close (IgiEventStream *self)
{
  igi_retry_stop (&self->retry);
  self->is_connected = FALSE;
}

void
igi_event_stream_follow (IgiEventStream *self, const IgiCode *next)
{
  if (self->is_following)
    return;
  self->is_following = TRUE;
  self->next = *next;
  if (is_steady (self))
    self->retry.n_failures = 0;

  /* The pause keeps a server that chains games without end from spinning the client. */
  igi_retry_schedule (&self->retry, 0);
}

static void
reopen (gpointer self)
{
  igi_event_stream_open (self, FALSE);
}

IgiEventStream *
igi_event_stream_new (SoupSession *session,
                      const IgiTimeouts *timeouts,
                      const IgiTicket *ticket,
                      const IgiEventStreamFuncs *funcs,
                      gpointer user_data)
{
  IgiEventStream *self = g_new0 (IgiEventStream, 1);

  self->session = session;
  self->ticket = ticket;
  self->funcs = funcs;
  self->user_data = user_data;
  self->retry = (IgiRetry){ .timeouts = timeouts, .func = reopen, .user_data = self };
  return self;
}

void
igi_event_stream_free (IgiEventStream *self)
{
  igi_retry_stop (&self->retry);
  g_free (self);
}
