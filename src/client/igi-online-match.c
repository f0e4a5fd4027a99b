/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-online-match.h"

#include "client/igi-event-stream.h"
#include "client/igi-lobby.h"
#include "client/igi-outbox.h"
#include "client/igi-player-search.h"
#include "game/igi-error.h"
#include "game/igi-match-score.h"
#include "game/igi-terms.h"

struct _IgiOnlineMatch
{
  GObject parent_instance;

  IgiTicket *ticket; /* keeps its address from game to game, since the three parts borrow it */
  IgiTimeouts timeouts;
  SoupSession *session;
  IgiEventStream *stream;
  IgiOutbox *outbox;
  IgiPlayerSearch *search; /* or NULL */
  IgiConnectionState connection_state;
  IgiNetError connection_error;
  int offer_ply; /* of our latest draw offer, or -1 */

  GStrv unproved_hosts;   /* the servers from the latest search, or NULL */
  GHashTable *distrusted; /* of their IP addresses */

  /* From the server's latest state */
  gboolean offers_draw[2];
  gboolean offers_rematch[2];
  gboolean is_opponent_present;
  gint64 claim_time; /* monotonic, or 0 */
  guint claim_timer;
  gboolean has_next;
  gboolean has_clocks;
  IgiClocks clocks;

  /* At the latest emission, to see what has changed since */
  char *ticket_text;
  gboolean was_offering;

  /* While the waiting game is being deleted, to cancel it or to move to another host */
  GCancellable *leaving;
  GSList *cancel_tasks; /* GTask, put off until that ends */
};

static void igi_online_match_iface_init (IgiMatchInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (IgiOnlineMatch,
                               igi_online_match,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (IGI_TYPE_MATCH, igi_online_match_iface_init))

static gboolean
is_over (IgiOnlineMatch *self)
{
  return igi_game_get_outcome (self->ticket->game).result != IGI_RESULT_NONE;
}

static gboolean
is_gone (IgiOnlineMatch *self)
{
  return self->connection_state == IGI_CONNECTION_GONE;
}

static gboolean
is_running (IgiOnlineMatch *self)
{
  return !self->ticket->waiting && !is_over (self) && !is_gone (self) &&
         !(self->ticket->pending & IGI_PENDING_RESIGN);
}

static gint64
now_ms (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

static IgiSide
opponent (IgiOnlineMatch *self)
{
  return igi_side_other (self->ticket->seat);
}

/* A handler may drop the last reference, so this is the last thing that a caller does. */
static void
emit_changes (IgiOnlineMatch *self)
{
  g_autoptr (GError) refusal = igi_outbox_steal_refusal (self->outbox);
  g_autofree char *ticket_text = igi_ticket_format (self->ticket);
  gboolean is_offering = igi_online_match_get_draw_offer (self) == IGI_OFFER_OURS;
  gboolean is_declined = self->was_offering && !is_offering && is_running (self) &&
                         !self->offers_draw[opponent (self)];

  g_object_ref (self);
  self->was_offering = is_offering;
  if (g_set_str (&self->ticket_text, ticket_text))
    g_signal_emit_by_name (self, "ticket-changed");
  if (refusal != NULL)
    g_signal_emit_by_name (self, "move-refused", refusal);
  g_signal_emit_by_name (self, "changed");
  if (is_declined)
    g_signal_emit_by_name (self, "draw-declined");
  g_object_unref (self);
}

static void
stop (IgiOnlineMatch *self)
{
  self->connection_state = IGI_CONNECTION_GONE;
  igi_event_stream_close (self->stream);
  igi_outbox_stop (self->outbox);
  g_clear_pointer (&self->unproved_hosts, g_strfreev);
  g_clear_pointer (&self->search, igi_player_search_free);
  g_clear_handle_id (&self->claim_timer, g_source_remove);
}

static void
give_up (IgiOnlineMatch *self, IgiNetError reason)
{
  stop (self);
  igi_outbox_clear (self->outbox, reason);
  igi_clocks_stop (&self->clocks, now_ms ());
  self->connection_error = reason;
}

/* The game's handlers run here, and may drop a reference to the match or dispose of it. */
static void
apply_state (IgiOnlineMatch *self, const IgiState *state)
{
  memcpy (self->offers_draw, state->offers_draw, sizeof self->offers_draw);
  memcpy (self->offers_rematch, state->offers_rematch, sizeof self->offers_rematch);
  self->has_next |= state->has_next;
  self->has_clocks = state->terms.time.seconds > 0;
  igi_clocks_set (&self->clocks, &state->clocks, now_ms ());
  igi_state_apply (state, self->ticket);
  if (state->has_next && !is_gone (self))
    igi_event_stream_follow (self->stream, &state->next);
}

static void
on_claim_due (gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  self->claim_timer = 0;
  emit_changes (self);
}

static void
apply_presence (IgiOnlineMatch *self, const IgiState *state)
{
  self->is_opponent_present = state->present[opponent (self)];
  self->claim_time = 0;
  g_clear_handle_id (&self->claim_timer, g_source_remove);
  if (state->claim_in >= 0)
    self->claim_time = g_get_monotonic_time () + state->claim_in * G_TIME_SPAN_SECOND;
  if (state->claim_in > 0)
    self->claim_timer = g_timeout_add_once (state->claim_in * 1000, on_claim_due, self);
}

/* Takes @ticket. */
static void
switch_game (IgiTicket *ticket, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  IgiTicket old = *self->ticket;

  if (is_over (self))
    igi_game_set_score_before (ticket->game, ticket->wins);
  igi_outbox_stop (self->outbox);
  *self->ticket = *ticket;
  *ticket = old;
  igi_ticket_free (ticket);
  memset (self->offers_draw, 0, sizeof self->offers_draw);
  memset (self->offers_rematch, 0, sizeof self->offers_rematch);
  self->has_next = FALSE;
  self->has_clocks = FALSE;
  self->offer_ply = -1;
}

static void
on_stream_state (const IgiState *state, gboolean is_stale, gpointer user_data)
{
  g_autoptr (IgiOnlineMatch) self = g_object_ref (user_data);
  IgiPendingActions was_pending = self->ticket->pending;

  if (!is_stale)
    {
      igi_outbox_settle (self->outbox, state);
      apply_state (self, state);
    }
  if (is_gone (self))
    return;

  /* The server is back, so the outbox need not wait out its pause; or it has more to send. */
  if (self->connection_state != IGI_CONNECTION_CONNECTED || (self->ticket->pending & ~was_pending))
    igi_outbox_send (self->outbox);
  self->connection_state = IGI_CONNECTION_CONNECTED;
  g_clear_pointer (&self->unproved_hosts, g_strfreev);
  apply_presence (self, state);
  emit_changes (self);
}

static void
on_host_moved (const char *server, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  g_set_str (&self->ticket->server, server);
  g_clear_pointer (&self->unproved_hosts, g_strfreev);
  igi_outbox_stop (self->outbox);
  igi_outbox_send (self->outbox);
}

/* The address that the user is being asked about stays first, so that a stranger who answers sooner
 * cannot slip in under the pointer. */
static void
on_host_claimed (const char *const *servers, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  const char *asked = igi_online_match_get_unproved_host (self);
  g_autoptr (GStrvBuilder) hosts = g_strv_builder_new ();

  if (asked == NULL)
    g_strv_builder_addv (hosts, (const char **) servers);
  else if (g_strv_contains (servers, asked))
    g_strv_builder_add (hosts, asked);
  g_strfreev (self->unproved_hosts);
  self->unproved_hosts = g_strv_builder_end (hosts);
}

static void
on_stream_failed (IgiNetError reason, gboolean will_retry, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  self->connection_state = IGI_CONNECTION_RECONNECTING;
  self->connection_error = reason;
  if (!will_retry)
    give_up (self, reason);
  emit_changes (self);
}

static void
on_outbox_reply (const IgiState *state, const GError *error, gpointer user_data)
{
  g_autoptr (IgiOnlineMatch) self = g_object_ref (user_data);

  if (state != NULL)
    apply_state (self, state);
  if (is_gone (self))
    return;

  if (error == NULL)
    igi_outbox_send (self->outbox);
  else if (error->code == IGI_NET_ERROR_CONTRADICTION)
    give_up (self, error->code);
  else if (self->connection_state == IGI_CONNECTION_CONNECTED &&
           (error->code == IGI_NET_ERROR_UNREACHABLE || error->code == IGI_NET_ERROR_NOT_FOUND ||
            error->code == IGI_NET_ERROR_BAD_TOKEN))
    /* A failed request shows a dead connection long before the stream's silence does. */
    igi_event_stream_open (self->stream, FALSE);
  emit_changes (self);
}

/* Even a stream that looks connected may be bound to an address that is gone. */
static void
on_network_changed (IgiOnlineMatch *self)
{
  if (self->leaving != NULL || is_gone (self))
    return;
  igi_event_stream_open (self->stream, TRUE);
  igi_outbox_stop (self->outbox);
  igi_outbox_send (self->outbox);
}

static void on_player_found (gpointer user_data);
static void cancel (GTask *task);

/* Connects, at first and after each attempt to leave. */
static void
start (IgiOnlineMatch *self)
{
  g_autoslist (GTask) cancel_tasks = g_steal_pointer (&self->cancel_tasks);

  g_clear_object (&self->leaving);
  if (!is_gone (self))
    igi_event_stream_open (self->stream, FALSE);
  if (!is_gone (self) && self->ticket->hosted && self->ticket->pairing)
    self->search =
        igi_player_search_new (self->session, &self->timeouts, self->ticket, on_player_found, self);
  for (GSList *at = cancel_tasks; at != NULL; at = at->next)
    cancel (at->data);
}

/* Deletes the waiting game, for a cancel @task or else for the match. @callback leads to start().
 */
static void
leave_async (IgiOnlineMatch *self, GTask *task, GAsyncReadyCallback callback)
{
  const IgiTicket *ticket = self->ticket;
  g_autoptr (SoupMessage) message =
      igi_request_new_for_game ("DELETE", ticket->server, &ticket->code, "", ticket->token, NULL);

  /* The stream would end with the game, and report it lost. */
  igi_event_stream_close (self->stream);
  g_clear_pointer (&self->search, igi_player_search_free);
  self->leaving = g_cancellable_new ();
  igi_request_send_async (self->session, message, &self->timeouts,
                          task != NULL ? g_task_get_cancellable (task) : self->leaving, callback,
                          task != NULL ? g_object_ref (task) : (gpointer) self);
}

static gboolean
leave_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, &failure);

  if (reply != NULL || g_error_matches (failure, IGI_NET_ERROR, IGI_NET_ERROR_NOT_FOUND))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static void
on_seated_elsewhere (GObject *lobby, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnlineMatch) self = NULL;
  g_autoptr (GError) error = NULL;
  IgiTicket *ticket = igi_lobby_finish (IGI_LOBBY (lobby), result, &error);

  if (igi_is_cancellation (error))
    return;

  self = g_object_ref (user_data);
  self->connection_state = IGI_CONNECTION_CONNECTING;
  if (ticket != NULL)
    switch_game (ticket, self);
  else
    give_up (self, error->code);
  start (self);
  emit_changes (self);
}

static void
on_left_to_move (GObject *session, GAsyncResult *result, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  g_autoptr (GError) error = NULL;

  if (leave_finish (result, &error))
    {
      g_autoptr (IgiLobby) lobby = igi_lobby_new (&self->timeouts);
      const IgiTicket *ticket = self->ticket;
      IgiPosition first = igi_game_get_position_at (ticket->game, 0);
      IgiTerms terms = igi_game_get_terms (ticket->game);

      igi_lobby_find_player_async (lobby, ticket->server, TRUE,
                                   igi_game_get_name (ticket->game, ticket->seat), &first, &terms,
                                   self->leaving, on_seated_elsewhere, self);
    }
  else if (!igi_is_cancellation (error))
    start (self);
}

static void
on_player_found (gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  if (!self->has_next)
    leave_async (self, NULL, on_left_to_move);
}

static void
on_left_to_cancel (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  IgiOnlineMatch *self = g_task_get_source_object (task);
  GError *error = NULL;

  if (leave_finish (result, &error))
    give_up (self, IGI_NET_ERROR_CANCELLED);
  start (self);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
  emit_changes (self);
}

static void
cancel (GTask *task)
{
  IgiOnlineMatch *self = g_task_get_source_object (task);

  if (is_gone (self))
    g_task_return_boolean (task, TRUE);
  else if (self->leaving != NULL)
    self->cancel_tasks = g_slist_append (self->cancel_tasks, g_object_ref (task));
  else if (!self->ticket->waiting || self->has_next)
    igi_net_fail_task (task, IGI_NET_ERROR_STARTED);
  else
    leave_async (self, task, on_left_to_cancel);
}

static void
add_pending (IgiOnlineMatch *self, IgiPendingActions action)
{
  self->ticket->pending |= action;
  igi_outbox_send (self->outbox);
  emit_changes (self);
}

static IgiGame *
igi_online_match_get_game (IgiMatch *match)
{
  return IGI_ONLINE_MATCH (match)->ticket->game;
}

static gboolean
igi_online_match_is_played_here (IgiMatch *match, IgiSide side)
{
  return side == IGI_ONLINE_MATCH (match)->ticket->seat;
}

static guint
igi_online_match_get_wins (IgiMatch *match, IgiSide side)
{
  return IGI_ONLINE_MATCH (match)->ticket->wins[side];
}

static gboolean
igi_online_match_allows (IgiMatch *match, IgiMatchAction action)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (match);
  IgiGame *game = self->ticket->game;
  IgiOffer draw = igi_online_match_get_draw_offer (self);
  gboolean is_playing = is_running (self) && !self->ticket->setting_up;

  switch (action)
    {
    case IGI_MATCH_MOVE:
      return is_playing && !self->ticket->has_move &&
             igi_game_get_position (game).side == self->ticket->seat;
    case IGI_MATCH_UNDO:
    case IGI_MATCH_REDO:
      return FALSE;
    case IGI_MATCH_RESIGN:
      return is_running (self);
    case IGI_MATCH_OFFER_DRAW:
      return draw == IGI_OFFER_THEIRS || (is_playing && draw == IGI_OFFER_NONE &&
                                          !(self->ticket->pending & IGI_PENDING_ANY_DRAW) &&
                                          self->offer_ply != (int) igi_game_get_n_moves (game));
    case IGI_MATCH_REMATCH:
      return is_over (self) && !is_gone (self) &&
             igi_online_match_get_rematch_offer (self) != IGI_OFFER_OURS;
    case IGI_MATCH_COACH:
      return is_over (self);
    }
  g_return_val_if_reached (FALSE);
}

static gboolean
igi_online_match_submit (IgiMatch *match, const IgiMove *move, GError **error)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (match);
  IgiPosition position = igi_game_get_position (self->ticket->game);
  IgiFault fault = igi_move_play (move, &position, &position);

  if (is_gone (self))
    return igi_net_fail (error, self->connection_error);
  if (self->ticket->waiting)
    return igi_net_fail (error, IGI_NET_ERROR_NOT_STARTED);
  if (!is_running (self))
    return igi_net_fail (error, IGI_NET_ERROR_GAME_OVER);
  if (!igi_match_allows (match, IGI_MATCH_MOVE))
    return igi_net_fail (error, IGI_NET_ERROR_NOT_YOUR_TURN);
  if (fault != IGI_FAULT_NONE)
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_MOVE, igi_fault_message (fault));
      return FALSE;
    }

  self->ticket->has_move = TRUE;
  self->ticket->move = *move;
  igi_outbox_send (self->outbox);
  emit_changes (self);
  return TRUE;
}

static void
igi_online_match_perform (IgiMatch *match, IgiMatchAction action)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (match);

  switch (action)
    {
    case IGI_MATCH_RESIGN:
      add_pending (self, IGI_PENDING_RESIGN);
      break;
    case IGI_MATCH_OFFER_DRAW:
      self->offer_ply = (int) igi_game_get_n_moves (self->ticket->game) + self->ticket->has_move;
      add_pending (self, IGI_PENDING_DRAW);
      break;
    case IGI_MATCH_REMATCH:
      add_pending (self, IGI_PENDING_REMATCH);
      break;
    default:
      g_return_if_reached ();
    }
}

static gboolean
igi_online_match_read_clocks (IgiMatch *match, IgiClockReading *reading)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (match);

  *reading = igi_clocks_read (&self->clocks, now_ms ());
  return self->has_clocks;
}

static void
igi_online_match_iface_init (IgiMatchInterface *iface)
{
  iface->get_game = igi_online_match_get_game;
  iface->is_played_here = igi_online_match_is_played_here;
  iface->get_wins = igi_online_match_get_wins;
  iface->allows = igi_online_match_allows;
  iface->submit = igi_online_match_submit;
  iface->perform = igi_online_match_perform;
  iface->read_clocks = igi_online_match_read_clocks;
}

static void
igi_online_match_dispose (GObject *object)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (object);

  stop (self);
  g_cancellable_cancel (self->leaving);

  G_OBJECT_CLASS (igi_online_match_parent_class)->dispose (object);
}

static void
igi_online_match_finalize (GObject *object)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (object);

  igi_event_stream_free (self->stream);
  igi_outbox_free (self->outbox);
  g_clear_object (&self->leaving);
  g_clear_object (&self->session);
  g_clear_pointer (&self->ticket, igi_ticket_free);
  g_free (self->ticket_text);
  g_hash_table_unref (self->distrusted);

  G_OBJECT_CLASS (igi_online_match_parent_class)->finalize (object);
}

static void
igi_online_match_class_init (IgiOnlineMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = igi_online_match_dispose;
  G_OBJECT_CLASS (klass)->finalize = igi_online_match_finalize;

  g_signal_new ("ticket-changed", IGI_TYPE_ONLINE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("move-refused", IGI_TYPE_ONLINE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
igi_online_match_init (IgiOnlineMatch *self)
{
  self->offer_ply = -1;
  self->connection_error = IGI_NET_ERROR_UNREACHABLE;
  self->distrusted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

IgiOnlineMatch *
igi_online_match_new (const IgiTicket *ticket, const IgiTimeouts *timeouts)
{
  static const IgiEventStreamFuncs stream_funcs = { switch_game, on_stream_state, on_host_moved,
                                                    on_host_claimed, on_stream_failed };
  IgiOnlineMatch *self;

  g_return_val_if_fail (ticket != NULL && IGI_IS_GAME (ticket->game), NULL);

  self = g_object_new (IGI_TYPE_ONLINE_MATCH, NULL);
  self->ticket = igi_ticket_copy (ticket);
  self->ticket_text = igi_ticket_format (ticket);
  self->timeouts = timeouts != NULL ? *timeouts : IGI_DEFAULT_TIMEOUTS;
  self->session = igi_request_session_new (ticket->server);
  self->stream =
      igi_event_stream_new (self->session, &self->timeouts, self->ticket, &stream_funcs, self);
  self->outbox =
      igi_outbox_new (self->session, &self->timeouts, self->ticket, on_outbox_reply, self);
  g_signal_connect_object (g_network_monitor_get_default (), "network-changed",
                           G_CALLBACK (on_network_changed), self, G_CONNECT_SWAPPED);
  start (self);
  igi_outbox_send (self->outbox);
  return self;
}

const IgiTicket *
igi_online_match_get_ticket (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), NULL);

  return self->ticket;
}

gboolean
igi_online_match_is_setting_up (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), FALSE);

  return self->ticket->setting_up && is_running (self);
}

void
igi_online_match_send_opening (IgiOnlineMatch *self, const IgiOpening *opening)
{
  if (!igi_online_match_is_setting_up (self) || self->ticket->has_opening)
    return;
  self->ticket->has_opening = TRUE;
  self->ticket->opening = *opening;
  add_pending (self, IGI_PENDING_OPENING);
}

IgiConnectionState
igi_online_match_get_connection_state (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), IGI_CONNECTION_GONE);

  return self->connection_state;
}

IgiNetError
igi_online_match_get_connection_error (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), IGI_NET_ERROR_UNREACHABLE);

  return self->connection_error;
}

/* @server without its port, which costs a stranger nothing to change. */
static char *
dup_machine (const char *server)
{
  return g_strndup (server, strrchr (server, ':') - server);
}

const char *
igi_online_match_get_unproved_host (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), NULL);

  for (char **server = self->unproved_hosts; server != NULL && *server != NULL; server++)
    {
      g_autofree char *machine = dup_machine (*server);

      if (!g_hash_table_contains (self->distrusted, machine))
        return *server;
    }
  return NULL;
}

void
igi_online_match_trust_host (IgiOnlineMatch *self, gboolean trust)
{
  const char *server = igi_online_match_get_unproved_host (self);

  if (server == NULL)
    return;
  if (trust)
    {
      on_host_moved (server, self);
      igi_event_stream_open (self->stream, TRUE);
    }
  else
    g_hash_table_add (self->distrusted, dup_machine (server));
  emit_changes (self);
}

gboolean
igi_online_match_has_distrusted_host (IgiOnlineMatch *self)
{
  return igi_online_match_get_unproved_host (self) == NULL && self->unproved_hosts != NULL &&
         self->unproved_hosts[0] != NULL;
}

void
igi_online_match_reconsider_hosts (IgiOnlineMatch *self)
{
  g_return_if_fail (IGI_IS_ONLINE_MATCH (self));

  g_hash_table_remove_all (self->distrusted);
  emit_changes (self);
}

gboolean
igi_online_match_is_opponent_present (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), FALSE);

  return self->connection_state == IGI_CONNECTION_CONNECTED && self->is_opponent_present;
}

int
igi_online_match_get_claim_wait (IgiOnlineMatch *self)
{
  gint64 wait;

  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), -1);

  if (self->claim_time == 0 || self->connection_state != IGI_CONNECTION_CONNECTED ||
      !is_running (self) || (self->ticket->pending & IGI_PENDING_CLAIM))
    return -1;
  wait = MAX (self->claim_time - g_get_monotonic_time (), 0);
  return (int) ((wait + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);
}

void
igi_online_match_claim (IgiOnlineMatch *self)
{
  if (igi_online_match_get_claim_wait (self) == 0)
    add_pending (self, IGI_PENDING_CLAIM);
}

IgiOffer
igi_online_match_get_draw_offer (IgiOnlineMatch *self)
{
  const IgiTicket *ticket;

  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), IGI_OFFER_NONE);

  ticket = self->ticket;
  if (!is_running (self))
    return IGI_OFFER_NONE;
  if (self->offers_draw[opponent (self)])
    {
      gboolean is_answered = ticket->has_move || (ticket->pending & IGI_PENDING_ANY_DRAW);

      return is_answered ? IGI_OFFER_NONE : IGI_OFFER_THEIRS;
    }
  if (self->offers_draw[ticket->seat] || (ticket->pending & IGI_PENDING_DRAW))
    return IGI_OFFER_OURS;
  return IGI_OFFER_NONE;
}

void
igi_online_match_answer_draw (IgiOnlineMatch *self, gboolean agree)
{
  if (igi_online_match_get_draw_offer (self) == IGI_OFFER_THEIRS)
    add_pending (self, agree ? IGI_PENDING_DRAW : IGI_PENDING_DECLINE_DRAW);
}

IgiOffer
igi_online_match_get_rematch_offer (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), IGI_OFFER_NONE);

  if (!is_over (self) || is_gone (self))
    return IGI_OFFER_NONE;
  if (self->has_next || self->offers_rematch[self->ticket->seat] ||
      (self->ticket->pending & IGI_PENDING_REMATCH))
    return IGI_OFFER_OURS;
  return self->offers_rematch[opponent (self)] ? IGI_OFFER_THEIRS : IGI_OFFER_NONE;
}

void
igi_online_match_cancel_async (IgiOnlineMatch *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_ONLINE_MATCH (self));

  task = g_task_new (self, cancellable, callback, user_data);
  cancel (task);
}

gboolean
igi_online_match_cancel_finish (IgiOnlineMatch *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
