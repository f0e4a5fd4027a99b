/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sends the online match's move and wishes, one at a time, until each is answered. The server takes
 * a repeat for the same request, so nothing happens twice. */

#include "client/igi-online-match-private.h"
#include "rules/igi-notation.h"

#define DRAW_WISHES (IGI_WISH_DRAW | IGI_WISH_PLAY_ON)

/* In the order in which they are sent. */
static const struct
{
  IgiWishes wish;
  const char *route;
} routes[] = {
  { IGI_WISH_RESIGN, "/resign" }, { IGI_WISH_CLAIM, "/claim" },     { IGI_WISH_PLAY_ON, "/draw" },
  { IGI_WISH_DRAW, "/draw" },     { IGI_WISH_REMATCH, "/rematch" },
};

void
igi_online_match_settle (IgiOnlineMatch *self, const IgiState *state)
{
  IgiTicket *ticket = self->ticket;
  guint ply = igi_game_get_n_moves (ticket->game);
  guint n_new = state->from + state->moves->len - ply;
  gboolean is_over = state->outcome.result != IGI_RESULT_NONE;
  gboolean they_moved = n_new > (igi_game_get_position (ticket->game).side == ticket->seat ? 1 : 0);
  gboolean they_offer = state->offers_draw[igi_side_other (ticket->seat)];

  if (n_new > 0 && ticket->has_move &&
      igi_move_equal (&ticket->move, &g_array_index (state->moves, IgiMove, ply - state->from)))
    ticket->has_move = FALSE;
  if (n_new > 0 || is_over)
    igi_online_match_refuse_move (self,
                                  is_over ? IGI_NET_ERROR_GAME_OVER : IGI_NET_ERROR_NOT_YOUR_TURN);

  if (is_over)
    ticket->wishes &= IGI_WISH_REMATCH;
  if (state->has_next || state->offers_rematch[ticket->seat])
    ticket->wishes &= ~IGI_WISH_REMATCH;
  if (!they_offer)
    ticket->wishes &= ~IGI_WISH_PLAY_ON;

  /* An offer is for the position in which it was made. */
  if (state->offers_draw[ticket->seat] || (they_moved && !they_offer))
    ticket->wishes &= ~IGI_WISH_DRAW;
}

static gboolean
is_unanswered (IgiOnlineMatch *self)
{
  if (self->sent_wish != 0)
    return (self->ticket->wishes & self->sent_wish) != 0;
  return self->ticket->has_move && self->sent_ply == igi_game_get_n_moves (self->ticket->game);
}

static void
take_reply (IgiOnlineMatch *self, JsonObject *reply, GError **error)
{
  g_autoptr (IgiState) state = igi_state_read (reply, error);

  if (state == NULL)
    return;
  if (state->version >= self->ticket->version)
    {
      self->is_overtaken |= state->version > self->ticket->version;
      if (!igi_online_match_take_state (self, state, error))
        return;
    }
  self->ticket->wishes &= ~self->sent_wish;
  if (is_unanswered (self))
    igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
}

static void
on_pause_over (gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  self->outbox.timer = 0;
  igi_online_match_send (self);
}

/* Whether the game is gone, or only its host has moved, is for the link to find out. */
static gboolean
concerns_link (const GError *error)
{
  return error->code == IGI_NET_ERROR_NOT_FOUND || error->code == IGI_NET_ERROR_BAD_TOKEN;
}

static gboolean
should_repeat (IgiOnlineMatch *self, const GError *error)
{
  /* A move crossed the word about a draw, which igi_online_match_settle() judges once it is here.
   */
  gboolean was_crossed =
      (self->sent_wish & DRAW_WISHES) && error->code == IGI_NET_ERROR_NOT_YOUR_TURN;

  return is_unanswered (self) &&
         (igi_net_error_may_pass (error) || concerns_link (error) || was_crossed);
}

static void
on_reply (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnlineMatch) self = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, &error);

  if (igi_is_cancellation (error))
    return;

  self = g_object_ref (user_data);
  if (reply != NULL)
    take_reply (self, reply, &error);

  if (error != NULL && error->code == IGI_NET_ERROR_CONTRADICTION)
    igi_online_match_give_up (self, error->code);
  else if (error != NULL && should_repeat (self, error))
    {
      igi_chore_retry (&self->outbox, &self->timeouts, igi_request_get_retry_after (result),
                       on_pause_over, self);

      /* A dead link shows here long before its silence does. */
      if (self->link_state == IGI_LINK_CONNECTED &&
          (concerns_link (error) || error->code == IGI_NET_ERROR_UNREACHABLE))
        igi_online_match_open_link (self);
    }
  else
    {
      if (error != NULL && self->sent_wish == 0 && is_unanswered (self))
        igi_online_match_refuse_move (self, error->code);
      self->ticket->wishes &= ~self->sent_wish;
      self->outbox.n_failures = 0;
      igi_online_match_send (self);
      igi_online_match_follow_next (self);
    }
  igi_online_match_announce (self);
}

/* Fills @body and returns its route, or NULL if nothing is to be sent. */
static const char *
choose_request (IgiOnlineMatch *self, JsonObject *body)
{
  const IgiTicket *ticket = self->ticket;
  IgiRules rules = igi_game_get_position (ticket->game).rules;

  self->sent_wish = 0;
  self->sent_ply = igi_game_get_n_moves (ticket->game);

  /* A move would decline the offer that this player has already accepted. */
  if (ticket->has_move &&
      !((ticket->wishes & IGI_WISH_DRAW) && self->offers_draw[igi_side_other (ticket->seat)]))
    {
      json_object_set_int_member (body, "ply", self->sent_ply);
      json_object_set_string_member (body, "move", igi_move_format (rules, &ticket->move).text);
      return "/moves";
    }
  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    if (ticket->wishes & routes[i].wish)
      {
        self->sent_wish = routes[i].wish;
        if (self->sent_wish & DRAW_WISHES)
          {
            json_object_set_int_member (body, "ply", self->sent_ply);
            json_object_set_boolean_member (body, "agree", self->sent_wish == IGI_WISH_DRAW);
          }
        return routes[i].route;
      }
  return NULL;
}

void
igi_online_match_send (IgiOnlineMatch *self)
{
  const IgiTicket *ticket = self->ticket;
  g_autoptr (JsonObject) body = json_object_new ();
  g_autoptr (SoupMessage) message = NULL;
  const char *route = choose_request (self, body);

  igi_chore_stop (&self->outbox);
  if (route == NULL || self->link_state == IGI_LINK_GONE)
    return;
  message =
      igi_request_new_for_game ("POST", ticket->server, &ticket->code, route, ticket->token, body);
  igi_request_send_async (self->session, message, &self->timeouts, igi_chore_begin (&self->outbox),
                          on_reply, self);
}
