/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-outbox.h"

#include "protocol/igi-terms-json.h"
#include "rules/igi-notation.h"

struct _IgiOutbox
{
  SoupSession *session;
  IgiTicket *ticket;
  IgiOutboxFunc func;
  gpointer user_data;

  IgiRetry retry;
  IgiPendingActions sent_action; /* of the latest request; 0 for a move */
  IgiPendingActions awaited;     /* @sent_action until a state has settled it, and then 0 */
  guint sent_ply;
  gboolean opponent_offers_draw;
  GError *refusal;
};

/* In the order in which they are sent. */
static const struct
{
  IgiPendingActions action;
  const char *route;
} routes[] = {
  { IGI_PENDING_RESIGN, "/resign" }, { IGI_PENDING_OPENING, "/opening" },
  { IGI_PENDING_CLAIM, "/claim" },   { IGI_PENDING_DECLINE_DRAW, "/draw" },
  { IGI_PENDING_DRAW, "/draw" },     { IGI_PENDING_REMATCH, "/rematch" },
};

static void
refuse_move (IgiOutbox *self, IgiNetError reason)
{
  if (!self->ticket->has_move)
    return;
  self->ticket->has_move = FALSE;
  g_clear_error (&self->refusal);
  igi_net_fail (&self->refusal, reason);
}

static void
refuse_opening (IgiOutbox *self, IgiNetError reason)
{
  self->ticket->has_opening = FALSE;
  g_clear_error (&self->refusal);
  igi_net_fail (&self->refusal, reason);
}

void
igi_outbox_settle (IgiOutbox *self, const IgiState *state)
{
  IgiTicket *ticket = self->ticket;
  guint ply = igi_game_get_n_moves (ticket->game);
  guint n_new = state->from + state->moves->len - ply;
  gboolean is_over = state->outcome.result != IGI_RESULT_NONE;
  gboolean they_moved = n_new > (igi_game_get_position (ticket->game).side == ticket->seat ? 1 : 0);

  if (n_new > 0 && ticket->has_move &&
      igi_move_equal (&ticket->move, &g_array_index (state->moves, IgiMove, ply - state->from)))
    ticket->has_move = FALSE;
  if (n_new > 0 || is_over)
    refuse_move (self, is_over ? IGI_NET_ERROR_GAME_OVER : IGI_NET_ERROR_NOT_YOUR_TURN);

  /* A first opening does not raise the version, so nothing shows whether a state that lacks it is
   * merely late. Sending it again is safe. */
  if (ticket->has_opening && !state->has_opening)
    ticket->pending |= IGI_PENDING_OPENING;

  self->opponent_offers_draw = state->offers_draw[igi_side_other (ticket->seat)];
  if (is_over)
    ticket->pending &= IGI_PENDING_REMATCH;
  if (state->has_next || state->offers_rematch[ticket->seat])
    ticket->pending &= ~IGI_PENDING_REMATCH;
  if (!self->opponent_offers_draw)
    ticket->pending &= ~IGI_PENDING_DECLINE_DRAW;

  /* An offer is for the position in which it was made. */
  if (state->offers_draw[ticket->seat] || (they_moved && !self->opponent_offers_draw))
    ticket->pending &= ~IGI_PENDING_DRAW;
  self->awaited &= ticket->pending;
}

static gboolean
is_unanswered (IgiOutbox *self)
{
  if (self->sent_action != 0)
    return (self->ticket->pending & self->awaited) != 0;
  return self->ticket->has_move && self->sent_ply == igi_game_get_n_moves (self->ticket->game);
}

/* The reply's state, or NULL if it is stale or bad. A good state that does not show what was sent
 * is returned with @error set. */
static IgiState *
read_reply (IgiOutbox *self, JsonObject *reply, GError **error)
{
  g_autoptr (IgiState) state = igi_state_read (reply, error);

  if (state == NULL)
    return NULL;
  if (state->version < self->ticket->version)
    g_clear_pointer (&state, igi_state_free);
  else if (igi_state_check (state, self->ticket, error))
    igi_outbox_settle (self, state);
  else
    return NULL;

  if (self->sent_action != IGI_PENDING_OPENING || (state != NULL && state->has_opening))
    self->ticket->pending &= ~self->awaited;
  if (is_unanswered (self))
    igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  return g_steal_pointer (&state);
}

static gboolean
should_repeat (IgiOutbox *self, IgiNetError failure)
{
  /* The event stream finds out whether the game is gone, or its host has only moved. */
  gboolean may_have_moved =
      failure == IGI_NET_ERROR_NOT_FOUND || failure == IGI_NET_ERROR_BAD_TOKEN;

  /* A move crossed a request about a draw. igi_outbox_settle() decides when that move arrives. */
  gboolean was_crossed =
      (self->sent_action & IGI_PENDING_ANY_DRAW) && failure == IGI_NET_ERROR_NOT_YOUR_TURN;

  /* The same, when the end of the game crossed the opening. */
  was_crossed |= self->sent_action == IGI_PENDING_OPENING && failure == IGI_NET_ERROR_GAME_OVER;

  return is_unanswered (self) &&
         (igi_net_error_is_temporary (failure) || may_have_moved || was_crossed);
}

static void
on_reply (GObject *session, GAsyncResult *result, gpointer user_data)
{
  IgiOutbox *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, &error);
  g_autoptr (IgiState) state = NULL;

  if (igi_is_cancellation (error))
    return;
  if (reply != NULL)
    state = read_reply (self, reply, &error);

  if (error != NULL && should_repeat (self, error->code))
    igi_retry_schedule (&self->retry, igi_request_get_retry_after (result));
  else if (!g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_CONTRADICTION))
    {
      if (error != NULL && self->sent_action == 0 && is_unanswered (self))
        refuse_move (self, error->code);
      if (error != NULL && self->sent_action == IGI_PENDING_OPENING && is_unanswered (self))
        refuse_opening (self, error->code);
      self->ticket->pending &= ~self->awaited;
      g_clear_error (&error);
      igi_outbox_stop (self);
    }
  self->func (state, error, self->user_data);
}

/* Fills @body and returns its route, or NULL if nothing is pending. */
static const char *
choose_request (IgiOutbox *self, JsonObject *body)
{
  const IgiTicket *ticket = self->ticket;
  IgiRules rules = igi_game_get_position (ticket->game).rules;

  self->sent_action = self->awaited = 0;
  self->sent_ply = igi_game_get_n_moves (ticket->game);

  /* A move would decline the offer that this player has already accepted. */
  if (ticket->has_move && !((ticket->pending & IGI_PENDING_DRAW) && self->opponent_offers_draw))
    {
      json_object_set_int_member (body, "ply", self->sent_ply);
      json_object_set_string_member (body, "move", igi_move_format (rules, &ticket->move).text);
      return "/moves";
    }
  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    if (ticket->pending & routes[i].action)
      {
        self->sent_action = self->awaited = routes[i].action;
        if (self->sent_action & IGI_PENDING_ANY_DRAW)
          {
            json_object_set_int_member (body, "ply", self->sent_ply);
            json_object_set_boolean_member (body, "agree", self->sent_action == IGI_PENDING_DRAW);
          }
        return routes[i].route;
      }
  return NULL;
}

void
igi_outbox_send (IgiOutbox *self)
{
  const IgiTicket *ticket = self->ticket;
  g_autoptr (JsonObject) body = json_object_new ();
  g_autoptr (SoupMessage) message = NULL;
  const char *route = self->retry.cancellable == NULL ? choose_request (self, body) : NULL;

  if (route == NULL)
    return;
  if (self->sent_action == IGI_PENDING_OPENING)
    {
      json_object_unref (body);
      body = igi_opening_to_json (&ticket->opening, ticket->seat);
    }
  message =
      igi_request_new_for_game ("POST", ticket->server, &ticket->code, route, ticket->token, body);
  igi_request_send_async (self->session, message, self->retry.timeouts,
                          igi_retry_begin (&self->retry), on_reply, self);
}

void
igi_outbox_stop (IgiOutbox *self)
{
  igi_retry_stop (&self->retry);
  self->retry.n_failures = 0;
}

void
igi_outbox_clear (IgiOutbox *self, IgiNetError reason)
{
  igi_outbox_stop (self);
  refuse_move (self, reason);
  self->ticket->pending = 0;
}

GError *
igi_outbox_steal_refusal (IgiOutbox *self)
{
  return g_steal_pointer (&self->refusal);
}

IgiOutbox *
igi_outbox_new (SoupSession *session,
                const IgiTimeouts *timeouts,
                IgiTicket *ticket,
                IgiOutboxFunc func,
                gpointer user_data)
{
  IgiOutbox *self = g_new0 (IgiOutbox, 1);

  self->session = session;
  self->ticket = ticket;
  self->func = func;
  self->user_data = user_data;
  self->retry = (IgiRetry){ .timeouts = timeouts,
                            .func = (GSourceOnceFunc) igi_outbox_send,
                            .user_data = self };
  return self;
}

void
igi_outbox_free (IgiOutbox *self)
{
  igi_retry_stop (&self->retry);
  g_clear_error (&self->refusal);
  g_free (self);
}
