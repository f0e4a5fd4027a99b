/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-online.h"

#include "app/igi-departure.h"
#include "game/igi-game-syntax.h"
#include "game/igi-rematch.h"
#include "server/igi-active-games.h"

struct _IgiOnline
{
  GObject parent_instance;

  IgiTicketStore *store;
  GSettings *settings;
  IgiHosting *hosting;
  gboolean holds_host;
  GPtrArray *departures;

  IgiLobby *lobby; /* made for the first request */
  GCancellable *request;
  gboolean request_is_hosted;

  IgiOnlineStage stage; /* as last notified */
  IgiOnlineMatch *match;
  IgiTicket *paused;          /* in place of the match */
  gboolean resuming;          /* the host is starting for the paused game, */
  gboolean resumed_by_user;   /* who then wants to see it */
  gboolean has_unread_ticket; /* on the disk, where the next one must not replace it */

  IgiGame *game;      /* the ticket's, as last seen */
  char *game_name;    /* for the store; NULL once the game has been added */
  IgiRematch rematch; /* that led to the game, if it was seen in this run */

  IgiSetup *setup;
  guint reveal_timer; /* until the user's clock runs */
};

G_DEFINE_FINAL_TYPE (IgiOnline, igi_online, G_TYPE_OBJECT)

enum
{
  PROP_STAGE = 1,
  PROP_MATCH,
  PROP_GAME,
  PROP_SETUP,
  PROP_REQUESTING,
};

const IgiTicket *
igi_online_get_ticket (IgiOnline *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), NULL);

  return self->match != NULL ? igi_online_match_get_ticket (self->match) : self->paused;
}

IgiOnlineMatch *
igi_online_get_match (IgiOnline *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), NULL);

  return self->match;
}

IgiSetup *
igi_online_get_setup (IgiOnline *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), NULL);

  return self->setup;
}

IgiHosting *
igi_online_get_hosting (IgiOnline *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), NULL);

  return self->hosting;
}

IgiOnlineStage
igi_online_get_stage (IgiOnline *self)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);

  if (ticket == NULL)
    return IGI_ONLINE_NONE;
  if (self->match == NULL)
    return IGI_ONLINE_PAUSED;
  if (igi_online_match_get_connection_state (self->match) == IGI_CONNECTION_GONE ||
      igi_game_is_over (ticket->game))
    return IGI_ONLINE_OVER;
  return ticket->waiting ? IGI_ONLINE_WAITING : IGI_ONLINE_PLAYING;
}

static gboolean
is_unfinished (IgiOnline *self)
{
  IgiOnlineStage stage = igi_online_get_stage (self);

  return stage != IGI_ONLINE_NONE && stage != IGI_ONLINE_OVER && !igi_game_is_over (self->game);
}

static gboolean
hosts_own_game (IgiOnline *self)
{
  return self->match != NULL && igi_online_get_ticket (self)->hosted;
}

static void
update_hold (IgiOnline *self)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);
  gboolean needs_host =
      hosts_own_game (self) || self->resuming || (self->request != NULL && self->request_is_hosted);

  igi_hosting_set_own_game (self->hosting, ticket != NULL ? &ticket->code : NULL);
  if (needs_host && !self->holds_host)
    igi_hosting_hold (self->hosting);
  else if (!needs_host && self->holds_host)
    igi_hosting_release (self->hosting);
  self->holds_host = needs_host;
}

static void setup_stage_changed_cb (IgiOnline *self);

/* Takes @setup. */
static void
set_setup (IgiOnline *self, IgiSetup *setup)
{
  g_autoptr (IgiSetup) earlier = self->setup;

  self->setup = setup;
  g_clear_handle_id (&self->reveal_timer, g_source_remove);
  if (earlier != NULL)
    g_signal_handlers_disconnect_by_data (earlier, self);
  if (setup != NULL)
    g_signal_connect_object (setup, "notify::stage", G_CALLBACK (setup_stage_changed_cb), self,
                             G_CONNECT_SWAPPED);
  if (setup != earlier)
    g_object_notify (G_OBJECT (self), "setup");
}

static void
setup_stage_changed_cb (IgiOnline *self)
{
  IgiOpening opening = igi_setup_get_opening (self->setup);

  if (igi_setup_get_stage (self->setup) == IGI_SETUP_WAITING)
    igi_online_match_send_opening (self->match, &opening);
  else if (igi_setup_get_stage (self->setup) == IGI_SETUP_DONE)
    set_setup (self, NULL);
}

static IgiSetup *
make_setup (IgiOnline *self)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);
  IgiSetup *setup = igi_setup_new_for_seat (ticket->game, ticket->seat);

  if (self->rematch.has_starter)
    igi_setup_set_last_winner (setup, self->rematch.starter);
  if (ticket->has_opening)
    igi_setup_wait (setup, &ticket->opening);
  return setup;
}

static void
reveal_time_over_cb (gpointer user_data)
{
  IgiOnline *self = user_data;

  self->reveal_timer = 0;
  igi_setup_finish (self->setup);
}

/* The other player may skip the opening and move. Nobody watches it while their own clock runs. */
static void
limit_reveal (IgiOnline *self)
{
  IgiClockReading clocks;

  g_clear_handle_id (&self->reveal_timer, g_source_remove);
  if (igi_match_read_clocks (IGI_MATCH (self->match), &clocks) && clocks.is_started)
    self->reveal_timer = g_timeout_add_once ((guint) clocks.starts_in, reveal_time_over_cb, self);
}

/* Goes by the ticket: the server may have refused the opening, or had one before a crash. */
static void
update_setup (IgiOnline *self)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);
  gboolean is_current = self->match != NULL && self->setup != NULL &&
                        igi_setup_get_game (self->setup) == ticket->game;
  IgiSetupStage stage = is_current ? igi_setup_get_stage (self->setup) : IGI_SETUP_DONE;
  IgiOpening opening;

  if (self->match != NULL && igi_online_match_is_setting_up (self->match))
    {
      if (!is_current || (stage == IGI_SETUP_WAITING) != ticket->has_opening)
        set_setup (self, make_setup (self));
    }
  else if (stage == IGI_SETUP_WAITING && !ticket->setting_up)
    {
      igi_game_get_opening (ticket->game, &opening);
      igi_setup_reveal (self->setup, &opening);
    }
  else if (stage != IGI_SETUP_REVEALING)
    set_setup (self, NULL);

  if (self->setup != NULL)
    limit_reveal (self);
}

/* A change to the game touches several fields, so its notifications wait for end_change(). */
static void
begin_change (IgiOnline *self)
{
  g_object_freeze_notify (G_OBJECT (self));
}

static void
end_change (IgiOnline *self)
{
  IgiOnlineStage stage = igi_online_get_stage (self);

  update_hold (self);
  update_setup (self);
  if (stage != self->stage)
    g_object_notify (G_OBJECT (self), "stage");
  self->stage = stage;
  g_object_thaw_notify (G_OBJECT (self));
}

/* Takes @game_name. */
static void
set_game (IgiOnline *self, IgiGame *game, char *game_name)
{
  g_free (self->game_name);
  self->game_name = game_name;
  if (g_set_object (&self->game, game))
    g_object_notify (G_OBJECT (self), "game");
}

/* The name is kept with the ticket, so a crash before the ticket goes cannot add the game twice. */
static void
add_to_saved_games (IgiOnline *self)
{
  g_autofree char *name = g_steal_pointer (&self->game_name);

  if (name != NULL && (igi_game_get_n_moves (self->game) > 0 || igi_game_is_over (self->game)))
    igi_ticket_store_add_game (self->store, name, self->game);
}

static void
keep_ticket (IgiOnline *self)
{
  g_autofree char *text = igi_ticket_format (igi_online_get_ticket (self));

  igi_ticket_store_keep (self->store,
                         &(IgiKeptTicket){ text, self->game_name, self->paused != NULL });
}

static void
save (IgiOnline *self)
{
  IgiGame *game = igi_online_get_ticket (self)->game;
  gboolean is_over = igi_online_get_stage (self) == IGI_ONLINE_OVER;

  if (game != self->game)
    {
      gboolean is_rematch = self->game != NULL && igi_game_is_over (self->game);

      self->rematch = is_rematch ? igi_game_plan_rematch (self->game) : (IgiRematch){ 0 };
      add_to_saved_games (self);
      set_game (self, game, igi_store_new_game_name ());
      /* So that it is not kept a second time from among the host's games. */
      if (hosts_own_game (self))
        igi_game_set_tag (game, IGI_TAG_HOSTED, igi_online_get_ticket (self)->code.text);
    }
  if (is_over)
    add_to_saved_games (self);

  /* A finished game needs its ticket only for the rematch that the user has asked for. */
  if (is_over && igi_online_match_get_rematch_offer (self->match) != IGI_OFFER_OURS)
    igi_ticket_store_keep (self->store, NULL);
  else
    keep_ticket (self);
}

static void
match_changed_cb (IgiOnline *self, IgiOnlineMatch *match)
{
  gboolean is_over = igi_online_get_stage (self) == IGI_ONLINE_OVER;
  gboolean is_waiting = igi_online_get_ticket (self)->waiting;
  gboolean has_begun = self->stage == IGI_ONLINE_WAITING && !is_waiting;
  g_autoptr (GError) error = NULL;

  if (is_over && is_waiting)
    {
      igi_net_fail (&error, igi_online_match_get_connection_error (match));
      igi_online_leave (self);
      g_signal_emit_by_name (self, "failed", error);
      return;
    }

  begin_change (self);
  if (is_over)
    save (self);
  end_change (self);
  if (has_begun)
    g_signal_emit_by_name (self, "begun");
}

static void
start_match (IgiOnline *self, const IgiTicket *ticket)
{
  self->match = igi_online_match_new (ticket, NULL);
  g_clear_pointer (&self->paused, igi_ticket_free);
  g_signal_connect_swapped (self->match, "ticket-changed", G_CALLBACK (save), self);
  g_signal_connect_swapped (self->match, "changed", G_CALLBACK (match_changed_cb), self);
  g_object_notify (G_OBJECT (self), "match");
  save (self);
}

static void
drop_match (IgiOnline *self)
{
  if (self->match == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_object (&self->match);
  g_object_notify (G_OBJECT (self), "match");
}

/* Takes @departure. */
static void
add_departure (IgiOnline *self, IgiDeparture *departure)
{
  g_ptr_array_add (self->departures, departure);
  g_signal_connect_swapped (departure, "finished", G_CALLBACK (g_ptr_array_remove),
                            self->departures);
}

/* Leaves the ticket's file to the caller, who removes or replaces it. */
static void
drop_game (IgiOnline *self)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);
  gboolean must_depart = is_unfinished (self);
  g_autoptr (IgiOnlineMatch) match = NULL;

  g_set_object (&match, self->match);
  drop_match (self);
  if (must_depart)
    add_departure (self,
                   igi_departure_new (self->store, self->hosting, self->game_name, ticket, match));
  else
    add_to_saved_games (self);
  g_clear_pointer (&self->paused, igi_ticket_free);
  set_game (self, NULL, NULL);
}

void
igi_online_leave (IgiOnline *self)
{
  if (igi_online_get_ticket (self) == NULL)
    return;

  begin_change (self);
  drop_game (self);
  igi_ticket_store_keep (self->store, NULL);
  end_change (self);
}

static void
host_restarted_cb (GObject *hosting, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_hosting_start_finish (self->hosting, result, &error);
  gboolean can_resume = server != NULL && self->paused != NULL;

  begin_change (self);
  self->resuming = FALSE;
  if (can_resume)
    {
      g_set_str (&self->paused->server, server);
      start_match (self, self->paused);
    }
  end_change (self);

  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error);
  else if (can_resume && self->resumed_by_user)
    g_signal_emit_by_name (self, "seated");
}

static void
restart_host (IgiOnline *self, gboolean by_user)
{
  self->resumed_by_user = by_user;
  if (self->resuming)
    return;
  self->resuming = TRUE;
  update_hold (self);
  igi_hosting_start_async (self->hosting, self->paused->server, NULL, host_restarted_cb,
                           g_object_ref (self));
}

void
igi_online_resume (IgiOnline *self)
{
  g_return_if_fail (igi_online_get_stage (self) == IGI_ONLINE_PAUSED);

  restart_host (self, TRUE);
}

/* Takes @request, and cancels the one before. */
static void
set_request (IgiOnline *self, GCancellable *request)
{
  g_autoptr (GCancellable) earlier = self->request;

  self->request = request;
  g_cancellable_cancel (earlier);
  update_hold (self);
  if ((earlier != NULL) != (request != NULL))
    g_object_notify (G_OBJECT (self), "requesting");
}

static void
request_done_cb (GObject *lobby, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiTicket) ticket = igi_seat_request_send_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (ticket == NULL)
    {
      set_request (self, NULL);
      g_signal_emit_by_name (self, "request-failed", error);
      return;
    }

  begin_change (self);
  if (self->has_unread_ticket)
    igi_ticket_store_set_aside (self->store);
  self->has_unread_ticket = FALSE;
  drop_game (self);
  start_match (self, ticket);
  set_request (self, NULL);
  end_change (self);
  g_signal_emit_by_name (self, "seated");
}

/* A second search for the same game would pair the user with their own first one. */
static gboolean
asks_for_own_seat (IgiOnline *self, const IgiSeatRequest *request)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);
  IgiPosition first;
  IgiTerms terms;

  if (ticket == NULL)
    return FALSE;
  if (request->kind == IGI_SEAT_JOIN)
    return g_str_equal (ticket->code.text, request->code.text);
  first = igi_game_get_position_at (ticket->game, 0);
  terms = igi_game_get_terms (ticket->game);
  return request->kind == IGI_SEAT_FIND_PLAYER && ticket->pairing && ticket->waiting &&
         igi_position_equal (&first, &request->first) && igi_terms_equal (&terms, &request->terms);
}

gboolean
igi_online_would_leave (IgiOnline *self, const IgiSeatRequest *request)
{
  return is_unfinished (self) && !asks_for_own_seat (self, request);
}

void
igi_online_request (IgiOnline *self, const IgiSeatRequest *request, const char *name)
{
  g_autofree char *address = NULL;

  g_return_if_fail (IGI_IS_ONLINE (self) && request != NULL && name != NULL);

  if (asks_for_own_seat (self, request))
    {
      set_request (self, NULL);
      if (self->paused != NULL)
        igi_online_resume (self);
      else
        g_signal_emit_by_name (self, "seated");
      return;
    }

  if (self->lobby == NULL)
    self->lobby = igi_lobby_new (NULL);
  address = g_settings_get_string (self->settings, "server");
  self->request_is_hosted = igi_seat_request_is_hosted (request, address);
  set_request (self, g_cancellable_new ());
  igi_seat_request_send_async (request, name, address, self->lobby, self->hosting, self->request,
                               request_done_cb, g_object_ref (self));
}

void
igi_online_cancel_request (IgiOnline *self)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  set_request (self, NULL);
}

void
igi_online_check_host_async (IgiOnline *self, GAsyncReadyCallback callback, gpointer user_data)
{
  igi_hosting_find_others_async (igi_online_get_hosting (self), callback, user_data);
}

gboolean
igi_online_check_host_finish (IgiOnline *self, GAsyncResult *result)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), FALSE);

  return igi_active_games_find_finish (result) ||
         (hosts_own_game (self) && igi_online_get_stage (self) == IGI_ONLINE_PLAYING);
}

void
igi_online_stop_hosting (IgiOnline *self)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  begin_change (self);
  if (self->request_is_hosted)
    set_request (self, NULL);
  if (hosts_own_game (self) && igi_online_get_stage (self) == IGI_ONLINE_PLAYING)
    {
      self->paused = igi_ticket_copy (igi_online_get_ticket (self));
      drop_match (self);
      keep_ticket (self);
    }
  else if (hosts_own_game (self))
    igi_online_leave (self);
  end_change (self);
  igi_hosting_stop (self->hosting);
}

static void
report_unreadable_ticket (IgiOnline *self, const GError *error)
{
  g_autoptr (GError) damage = NULL;

  if (error->domain == G_KEY_FILE_ERROR ||
      g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_TICKET))
    {
      igi_net_fail (&damage, IGI_NET_ERROR_TICKET);
      igi_ticket_store_set_aside (self->store);
    }
  self->has_unread_ticket = damage == NULL;
  g_signal_emit_by_name (self, "failed", damage != NULL ? damage : error);
}

static void
ticket_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiKeptTicket) kept = igi_ticket_store_load_finish (self->store, result, &error);

  if (igi_online_get_ticket (self) != NULL)
    return;
  if (kept != NULL)
    self->paused = igi_ticket_parse (kept->text, -1, &error);
  if (error != NULL)
    report_unreadable_ticket (self, error);
  if (kept == NULL || self->paused == NULL)
    return;

  begin_change (self);
  if (kept->game_name == NULL && !igi_game_is_over (self->paused->game))
    kept->game_name = igi_store_new_game_name ();
  set_game (self, self->paused->game, g_steal_pointer (&kept->game_name));
  if (!self->paused->hosted)
    start_match (self, self->paused);
  else if (!kept->paused)
    restart_host (self, FALSE);
  end_change (self);
}

static void
departures_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;
  g_autoptr (GHashTable) texts = igi_ticket_store_load_departures_finish (self->store, result);
  GHashTableIter iter;
  gpointer name, text;

  g_hash_table_iter_init (&iter, texts);
  while (g_hash_table_iter_next (&iter, &name, &text))
    {
      IgiDeparture *departure = igi_departure_load (self->store, self->hosting, name, text);

      if (departure != NULL)
        add_departure (self, departure);
    }
}

void
igi_online_load (IgiOnline *self)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  igi_ticket_store_load_async (self->store, ticket_loaded_cb, g_object_ref (self));
  igi_ticket_store_load_departures_async (self->store, departures_loaded_cb, g_object_ref (self));
}

static void
igi_online_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiOnline *self = IGI_ONLINE (object);

  if (id == PROP_STAGE)
    g_value_set_uint (value, igi_online_get_stage (self));
  else if (id == PROP_MATCH)
    g_value_set_object (value, self->match);
  else if (id == PROP_GAME)
    g_value_set_object (value, self->game);
  else if (id == PROP_SETUP)
    g_value_set_object (value, self->setup);
  else
    g_value_set_boolean (value, self->request != NULL);
}

static void
igi_online_finalize (GObject *object)
{
  IgiOnline *self = IGI_ONLINE (object);

  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_object (&self->match);
  g_clear_pointer (&self->paused, igi_ticket_free);
  g_clear_object (&self->game);
  g_clear_object (&self->setup);
  g_clear_handle_id (&self->reveal_timer, g_source_remove);
  g_free (self->game_name);
  g_ptr_array_unref (self->departures);
  g_clear_object (&self->lobby);
  g_object_unref (self->hosting);
  g_object_unref (self->settings);
  g_object_unref (self->store);

  G_OBJECT_CLASS (igi_online_parent_class)->finalize (object);
}

static void
igi_online_class_init (IgiOnlineClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[] = {
    [PROP_STAGE] = g_param_spec_uint ("stage", NULL, NULL, 0, IGI_ONLINE_OVER, 0, flags),
    [PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, IGI_TYPE_ONLINE_MATCH, flags),
    [PROP_GAME] = g_param_spec_object ("game", NULL, NULL, IGI_TYPE_GAME, flags),
    [PROP_SETUP] = g_param_spec_object ("setup", NULL, NULL, IGI_TYPE_SETUP, flags),
    [PROP_REQUESTING] = g_param_spec_boolean ("requesting", NULL, NULL, FALSE, flags),
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_online_get_property;
  object_class->finalize = igi_online_finalize;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  g_signal_new ("seated", IGI_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("begun", IGI_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("failed", IGI_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
  g_signal_new ("request-failed", IGI_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
igi_online_init (IgiOnline *self)
{
  self->departures = g_ptr_array_new_with_free_func (g_object_unref);
}

IgiOnline *
igi_online_new (IgiStore *store, GSettings *settings, const char *host_folder)
{
  IgiOnline *self = g_object_new (IGI_TYPE_ONLINE, NULL);

  self->store = igi_ticket_store_new (store);
  self->settings = g_object_ref (settings);
  self->hosting = igi_hosting_new (host_folder);
  return self;
}
