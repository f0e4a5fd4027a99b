/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-online-match-private.h"
#include "game/igi-error.h"
#include "game/igi-game-syntax.h"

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
is_running (IgiOnlineMatch *self)
{
  return !self->ticket->waiting && !is_over (self) && self->link_state != IGI_LINK_GONE &&
         !(self->ticket->wishes & IGI_WISH_RESIGN);
}

static IgiSide
opponent (IgiOnlineMatch *self)
{
  return igi_side_other (self->ticket->seat);
}

static void
stop_everything (IgiOnlineMatch *self)
{
  igi_chore_stop (&self->link);
  igi_chore_stop (&self->outbox);
  igi_chore_stop (&self->wait);
  g_clear_handle_id (&self->claim_timer, g_source_remove);
}

void
igi_online_match_announce (IgiOnlineMatch *self)
{
  g_autoptr (GError) refusal = g_steal_pointer (&self->refusal);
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

gboolean
igi_online_match_take_state (IgiOnlineMatch *self, const IgiState *state, GError **error)
{
  if (!igi_state_check (state, self->ticket, error))
    return FALSE;

  igi_online_match_settle (self, state);
  memcpy (self->offers_draw, state->offers_draw, sizeof self->offers_draw);
  memcpy (self->offers_rematch, state->offers_rematch, sizeof self->offers_rematch);
  if (state->has_next)
    {
      self->has_next = TRUE;
      self->next = state->next;
    }
  igi_state_apply (state, self->ticket);
  return TRUE;
}

static void
on_claim_due (gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  self->claim_timer = 0;
  igi_online_match_announce (self);
}

void
igi_online_match_take_presence (IgiOnlineMatch *self, const IgiState *state)
{
  self->is_opponent_present = state->present[opponent (self)];
  self->claim_time = 0;
  g_clear_handle_id (&self->claim_timer, g_source_remove);
  if (state->claim_in >= 0)
    self->claim_time = g_get_monotonic_time () + state->claim_in * G_TIME_SPAN_SECOND;
  if (state->claim_in > 0)
    self->claim_timer = g_timeout_add_once (state->claim_in * 1000, on_claim_due, self);
}

static void
write_score (const IgiTicket *ticket)
{
  g_autofree char *score =
      g_strdup_printf ("%u-%u", ticket->wins[IGI_SOUTH], ticket->wins[IGI_NORTH]);

  igi_game_set_tag (ticket->game, IGI_TAG_SCORE, score);
}

void
igi_online_match_take_ticket (IgiOnlineMatch *self, IgiTicket *ticket)
{
  if (is_over (self))
    write_score (ticket);
  igi_chore_stop (&self->outbox);
  igi_ticket_free (self->ticket);
  self->ticket = ticket;
  memset (self->offers_draw, 0, sizeof self->offers_draw);
  memset (self->offers_rematch, 0, sizeof self->offers_rematch);
  self->has_next = FALSE;
  self->is_following = FALSE;
  self->offer_ply = -1;
}

void
igi_online_match_refuse_move (IgiOnlineMatch *self, IgiNetError reason)
{
  if (!self->ticket->has_move)
    return;
  self->ticket->has_move = FALSE;
  g_clear_error (&self->refusal);
  igi_net_fail (&self->refusal, reason);
}

void
igi_online_match_give_up (IgiOnlineMatch *self, IgiNetError reason)
{
  stop_everything (self);
  igi_online_match_refuse_move (self, reason);
  self->ticket->wishes = 0;
  self->link_state = IGI_LINK_GONE;
  self->link_fault = reason;
}

static void
add_wish (IgiOnlineMatch *self, IgiWishes wish)
{
  self->ticket->wishes |= wish;
  if (self->outbox.cancellable == NULL)
    igi_online_match_send (self);
  igi_online_match_announce (self);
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

  switch (action)
    {
    case IGI_MATCH_MOVE:
      return is_running (self) && !self->ticket->has_move &&
             igi_game_get_position (game).side == self->ticket->seat;
    case IGI_MATCH_UNDO:
    case IGI_MATCH_REDO:
      return FALSE;
    case IGI_MATCH_RESIGN:
      return is_running (self);
    case IGI_MATCH_OFFER_DRAW:
      return draw == IGI_OFFER_THEIRS ||
             (is_running (self) && draw == IGI_OFFER_NONE &&
              !(self->ticket->wishes & (IGI_WISH_DRAW | IGI_WISH_PLAY_ON)) &&
              self->offer_ply != (int) igi_game_get_n_moves (game));
    case IGI_MATCH_REMATCH:
      return is_over (self) && self->link_state != IGI_LINK_GONE &&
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

  if (self->link_state == IGI_LINK_GONE)
    return igi_net_fail (error, self->link_fault);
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
  if (self->outbox.cancellable == NULL)
    igi_online_match_send (self);
  igi_online_match_announce (self);
  return TRUE;
}

static void
igi_online_match_perform (IgiMatch *match, IgiMatchAction action)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (match);

  switch (action)
    {
    case IGI_MATCH_RESIGN:
      add_wish (self, IGI_WISH_RESIGN);
      break;
    case IGI_MATCH_OFFER_DRAW:
      self->offer_ply = (int) igi_game_get_n_moves (self->ticket->game) + self->ticket->has_move;
      add_wish (self, IGI_WISH_DRAW);
      break;
    case IGI_MATCH_REMATCH:
      add_wish (self, IGI_WISH_REMATCH);
      break;
    default:
      g_return_if_reached ();
    }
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
}

static void
igi_online_match_dispose (GObject *object)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (object);

  stop_everything (self);
  self->link_state = IGI_LINK_GONE;

  G_OBJECT_CLASS (igi_online_match_parent_class)->dispose (object);
}

static void
igi_online_match_finalize (GObject *object)
{
  IgiOnlineMatch *self = IGI_ONLINE_MATCH (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->ticket, igi_ticket_free);
  g_clear_error (&self->refusal);
  g_free (self->ticket_text);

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
  self->link_fault = IGI_NET_ERROR_UNREACHABLE;
}

/* Even a link that looks connected may be bound to an address that is gone. */
static void
on_network_changed (IgiOnlineMatch *self)
{
  if (self->is_leaving)
    return;
  self->link.n_failures = 0;
  self->outbox.n_failures = 0;
  igi_online_match_open_link (self);
  igi_online_match_send (self);
}

IgiOnlineMatch *
igi_online_match_new (const IgiTicket *ticket, const IgiTimeouts *timeouts)
{
  IgiOnlineMatch *self;

  g_return_val_if_fail (ticket != NULL && IGI_IS_GAME (ticket->game), NULL);

  self = g_object_new (IGI_TYPE_ONLINE_MATCH, NULL);
  self->ticket = igi_ticket_copy (ticket);
  self->ticket_text = igi_ticket_format (ticket);
  self->timeouts = timeouts != NULL ? *timeouts : IGI_DEFAULT_TIMEOUTS;
  self->session = igi_request_session_new (ticket->server);
  g_signal_connect_object (g_network_monitor_get_default (), "network-changed",
                           G_CALLBACK (on_network_changed), self, G_CONNECT_SWAPPED);
  igi_online_match_open_link (self);
  igi_online_match_send (self);
  igi_online_match_look_around (self);
  return self;
}

const IgiTicket *
igi_online_match_get_ticket (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), NULL);

  return self->ticket;
}

IgiLinkState
igi_online_match_get_link_state (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), IGI_LINK_GONE);

  return self->link_state;
}

IgiNetError
igi_online_match_get_link_fault (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), IGI_NET_ERROR_UNREACHABLE);

  return self->link_fault;
}

gboolean
igi_online_match_is_opponent_present (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), FALSE);

  return self->link_state == IGI_LINK_CONNECTED && self->is_opponent_present;
}

int
igi_online_match_get_claim_wait (IgiOnlineMatch *self)
{
  gint64 wait;

  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), -1);

  if (self->claim_time == 0 || self->link_state != IGI_LINK_CONNECTED || !is_running (self) ||
      (self->ticket->wishes & IGI_WISH_CLAIM))
    return -1;
  wait = MAX (self->claim_time - g_get_monotonic_time (), 0);
  return (int) ((wait + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);
}

void
igi_online_match_claim (IgiOnlineMatch *self)
{
  if (igi_online_match_get_claim_wait (self) == 0)
    add_wish (self, IGI_WISH_CLAIM);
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
      gboolean is_answered =
          ticket->has_move || (ticket->wishes & (IGI_WISH_DRAW | IGI_WISH_PLAY_ON));

      return is_answered ? IGI_OFFER_NONE : IGI_OFFER_THEIRS;
    }
  if (self->offers_draw[ticket->seat] || (ticket->wishes & IGI_WISH_DRAW))
    return IGI_OFFER_OURS;
  return IGI_OFFER_NONE;
}

void
igi_online_match_answer_draw (IgiOnlineMatch *self, gboolean agree)
{
  if (igi_online_match_get_draw_offer (self) == IGI_OFFER_THEIRS)
    add_wish (self, agree ? IGI_WISH_DRAW : IGI_WISH_PLAY_ON);
}

IgiOffer
igi_online_match_get_rematch_offer (IgiOnlineMatch *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE_MATCH (self), IGI_OFFER_NONE);

  if (!is_over (self) || self->link_state == IGI_LINK_GONE)
    return IGI_OFFER_NONE;
  if (self->has_next || self->offers_rematch[self->ticket->seat] ||
      (self->ticket->wishes & IGI_WISH_REMATCH))
    return IGI_OFFER_OURS;
  return self->offers_rematch[opponent (self)] ? IGI_OFFER_THEIRS : IGI_OFFER_NONE;
}
