/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-departure.h"

#include "game/igi-game-text.h"

enum
{
  WITHDRAWAL_PAUSE_SECONDS = 1,
  GUEST_WAIT_SECONDS = 30, /* longer than a guest's pause between tries to reconnect */
};

struct _IgiDeparture
{
  GObject parent_instance;

  IgiTicketStore *store;
  IgiHosting *hosting; /* which it holds; NULL unless the game is hosted here */
  char *name;
  IgiTicket *ticket;
  char *saved_text; /* of the game, as it was last added to the saved ones */

  IgiOnlineMatch *match;     /* NULL while the game's host is off */
  GCancellable *withdrawing; /* during a withdrawal, and the pause after a failed one */
  guint pause;
  guint guest_wait; /* runs once the server has answered */
};

G_DEFINE_FINAL_TYPE (IgiDeparture, igi_departure, G_TYPE_OBJECT)

/* The game as it will be once the server has the resignation. */
static IgiGame *
predict_game (const IgiTicket *ticket)
{
  IgiGame *game = igi_game_copy (ticket->game);
  IgiResult loss = igi_result_win_for (igi_side_other (ticket->seat));

  if (!igi_game_is_over (game))
    igi_game_conclude (game, (IgiOutcome){ loss, IGI_ENDING_RESIGNATION });
  return game;
}

/* The server may answer days later, when the user has deleted the saved game. So the game is saved
 * at once, and again only if it turns out otherwise. */
static void
save (IgiDeparture *self)
{
  g_autoptr (IgiGame) game = predict_game (self->ticket);
  g_autofree char *game_text = igi_game_text_format (game);
  g_autofree char *ticket_text = igi_ticket_format (self->ticket);

  if (!self->ticket->waiting && g_set_str (&self->saved_text, game_text))
    igi_ticket_store_add_game (self->store, self->name, game);
  if (!igi_game_is_over (self->ticket->game))
    igi_ticket_store_keep_departure (self->store, self->name, ticket_text);
}

static void
ticket_changed_cb (IgiDeparture *self)
{
  igi_ticket_free (self->ticket);
  self->ticket = igi_ticket_copy (igi_online_match_get_ticket (self->match));
  save (self);
}

static void
drop_match (IgiDeparture *self)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_cancellable_cancel (self->withdrawing);
  g_clear_object (&self->withdrawing);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->match);
}

static void
finish (gpointer self)
{
  g_signal_emit_by_name (self, "finished");
}

static void deliver (IgiDeparture *self);

static void
pause_over_cb (gpointer user_data)
{
  IgiDeparture *self = user_data;

  self->pause = 0;
  g_clear_object (&self->withdrawing);
  deliver (self);
}

/* This holds no reference to the departure, which cancels the withdrawal when it goes. */
static void
withdrawn_cb (GObject *match, GAsyncResult *result, gpointer user_data)
{
  IgiDeparture *self = user_data;
  g_autoptr (GError) error = NULL;

  igi_online_match_cancel_finish (IGI_ONLINE_MATCH (match), result, &error);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->pause = g_timeout_add_seconds_once (WITHDRAWAL_PAUSE_SECONDS, pause_over_cb, self);
}

/* Takes the next step, whenever the match has changed. */
static void
deliver (IgiDeparture *self)
{
  IgiConnectionState connection = igi_online_match_get_connection_state (self->match);

  if (connection == IGI_CONNECTION_GONE || igi_game_is_over (self->ticket->game))
    {
      igi_ticket_store_keep_departure (self->store, self->name, NULL);

      /* The guest of a game hosted here can learn the result only while the host is on. */
      if (self->hosting == NULL || connection == IGI_CONNECTION_GONE ||
          igi_online_match_is_opponent_present (self->match))
        finish (self);
      else if (self->guest_wait == 0)
        self->guest_wait = g_timeout_add_seconds_once (GUEST_WAIT_SECONDS, finish, self);
    }
  else if (igi_match_allows (IGI_MATCH (self->match), IGI_MATCH_RESIGN))
    igi_match_perform (IGI_MATCH (self->match), IGI_MATCH_RESIGN);
  else if (self->ticket->waiting && self->withdrawing == NULL &&
           connection != IGI_CONNECTION_RECONNECTING)
    {
      self->withdrawing = g_cancellable_new ();
      igi_online_match_cancel_async (self->match, self->withdrawing, withdrawn_cb, self);
    }
}

/* With a NULL @match, it makes one. */
static void
follow_match (IgiDeparture *self, IgiOnlineMatch *match)
{
  /* A pairing ticket would make the match look for another player. */
  self->ticket->pairing = FALSE;
  self->match = match != NULL ? g_object_ref (match) : igi_online_match_new (self->ticket, NULL);
  g_signal_connect_swapped (self->match, "ticket-changed", G_CALLBACK (ticket_changed_cb), self);
  g_signal_connect_swapped (self->match, "changed", G_CALLBACK (deliver), self);
  deliver (self);
}

static void
follow_host (IgiDeparture *self)
{
  g_autofree char *server = igi_hosting_dup_own_server (self->hosting);

  drop_match (self);
  if (igi_game_is_over (self->ticket->game))
    finish (self);
  else if (server != NULL)
    {
      g_set_str (&self->ticket->server, server);
      follow_match (self, NULL);
    }
}

static void
start (IgiDeparture *self, IgiHosting *hosting, IgiOnlineMatch *match)
{
  if (self->ticket->hosted)
    {
      self->hosting = g_object_ref (hosting);
      igi_hosting_hold (hosting);
      g_signal_connect_object (hosting, "notify::on", G_CALLBACK (follow_host), self,
                               G_CONNECT_SWAPPED);
    }

  /* Nobody can join a game while its host is off, so only a resignation starts the host. */
  if (match != NULL || !self->ticket->hosted)
    follow_match (self, match);
  else if (igi_hosting_is_on (hosting))
    follow_host (self);
  else if (!self->ticket->waiting)
    igi_hosting_start_async (hosting, self->ticket->server, NULL, NULL, NULL);
}

static IgiDeparture *
create (IgiTicketStore *store, const char *name, const IgiTicket *ticket)
{
  IgiDeparture *self = g_object_new (IGI_TYPE_DEPARTURE, NULL);

  self->store = g_object_ref (store);
  self->name = g_strdup (name);
  self->ticket = igi_ticket_copy (ticket);
  return self;
}

IgiDeparture *
igi_departure_new (IgiTicketStore *store,
                   IgiHosting *hosting,
                   const char *name,
                   const IgiTicket *ticket,
                   IgiOnlineMatch *match)
{
  IgiDeparture *self = create (store, name, ticket);

  save (self);
  start (self, hosting, match);
  return self;
}

IgiDeparture *
igi_departure_load (IgiTicketStore *store, IgiHosting *hosting, const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiTicket) ticket = igi_ticket_parse (text, -1, &error);
  g_autoptr (IgiGame) game = NULL;
  IgiDeparture *self;

  if (ticket == NULL || igi_game_is_over (ticket->game))
    {
      if (!g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_NEWER_TICKET))
        igi_ticket_store_keep_departure (store, name, NULL);
      return NULL;
    }
  self = create (store, name, ticket);
  game = predict_game (ticket);
  self->saved_text = ticket->waiting ? NULL : igi_game_text_format (game);
  start (self, hosting, NULL);
  return self;
}

static void
igi_departure_finalize (GObject *object)
{
  IgiDeparture *self = IGI_DEPARTURE (object);

  drop_match (self);
  g_clear_handle_id (&self->guest_wait, g_source_remove);
  if (self->hosting != NULL)
    igi_hosting_release (self->hosting);
  g_clear_object (&self->hosting);
  g_object_unref (self->store);
  igi_ticket_free (self->ticket);
  g_free (self->saved_text);
  g_free (self->name);

  G_OBJECT_CLASS (igi_departure_parent_class)->finalize (object);
}

static void
igi_departure_class_init (IgiDepartureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_departure_finalize;

  g_signal_new ("finished", IGI_TYPE_DEPARTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
igi_departure_init (IgiDeparture *self)
{
}
