/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The online game, from its ticket to its place among the saved games. */

#include "app/igi-online-private.h"

G_DEFINE_FINAL_TYPE (IgiOnline, igi_online, G_TYPE_OBJECT)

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

IgiOnlineStage
igi_online_get_stage (IgiOnline *self)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);

  if (ticket == NULL)
    return IGI_ONLINE_NONE;
  if (self->match == NULL)
    return IGI_ONLINE_PAUSED;
  if (igi_online_match_get_link_state (self->match) == IGI_LINK_GONE ||
      igi_game_get_outcome (ticket->game).result != IGI_RESULT_NONE)
    return IGI_ONLINE_OVER;
  return ticket->waiting ? IGI_ONLINE_WAITING : IGI_ONLINE_PLAYING;
}

/* The name is kept with the ticket, so a crash before the ticket goes cannot add the game twice. */
static void
add_game (IgiOnline *self)
{
  g_autofree char *name = g_steal_pointer (&self->game_name);

  if (name != NULL && (igi_game_get_n_moves (self->game) > 0 ||
                       igi_game_get_outcome (self->game).result != IGI_RESULT_NONE))
    igi_store_add_game (self->store, name, self->game);
}

static gboolean
awaits_rematch (IgiOnline *self)
{
  return igi_online_match_get_link_state (self->match) != IGI_LINK_GONE &&
         igi_online_match_get_rematch_offer (self->match) == IGI_OFFER_OURS;
}

static void
keep_ticket (IgiOnline *self, gboolean paused)
{
  g_autofree char *text = igi_ticket_format (igi_online_get_ticket (self));

  igi_store_keep_ticket (self->store, &(IgiKeptTicket){ text, self->game_name, paused });
}

static void
save (IgiOnline *self)
{
  IgiGame *game = igi_online_get_ticket (self)->game;
  gboolean is_over = igi_online_get_stage (self) == IGI_ONLINE_OVER;

  if (game != self->game)
    {
      add_game (self);
      g_set_object (&self->game, game);
      self->game_name = igi_store_new_game_name ();
    }
  if (is_over)
    add_game (self);

  if (is_over && !awaits_rematch (self))
    igi_store_keep_ticket (self->store, NULL);
  else
    keep_ticket (self, FALSE);
}

static void
drop_match (IgiOnline *self)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_object (&self->match);
}

static void
match_changed_cb (IgiOnline *self, IgiOnlineMatch *match)
{
  gboolean was_waiting = self->was_waiting;
  gboolean is_over = igi_online_get_stage (self) == IGI_ONLINE_OVER;
  g_autoptr (GError) error = NULL;

  self->was_waiting = igi_online_get_ticket (self)->waiting;
  if (is_over)
    save (self);

  if (is_over && self->was_waiting)
    {
      igi_net_fail (&error, igi_online_match_get_link_fault (match));
      igi_online_leave (self);
      g_signal_emit_by_name (self, "failed", error);
      return;
    }
  if (was_waiting && !self->was_waiting)
    g_signal_emit_by_name (self, "begun");
  igi_online_settle (self);
}

static void
start_match (IgiOnline *self, const IgiTicket *ticket)
{
  self->match = igi_online_match_new (ticket, NULL);
  self->was_waiting = ticket->waiting;
  g_clear_pointer (&self->paused, igi_ticket_free);
  g_signal_connect_swapped (self->match, "ticket-changed", G_CALLBACK (save), self);
  g_signal_connect_swapped (self->match, "changed", G_CALLBACK (match_changed_cb), self);
  save (self);
}

static void
let_go (IgiOnline *self)
{
  g_autoptr (IgiOnlineMatch) match = NULL;
  g_autofree char *name = g_strdup (self->game_name);

  g_set_object (&match, self->match);
  drop_match (self);
  add_game (self);
  g_clear_object (&self->game);
  g_clear_pointer (&self->paused, igi_ticket_free);
  if (match != NULL)
    igi_online_see_off (self, match, name);
}

void
igi_online_take_seat (IgiOnline *self, const IgiTicket *ticket)
{
  if (self->has_unread_ticket)
    igi_store_set_ticket_aside (self->store);
  self->has_unread_ticket = FALSE;
  let_go (self);
  start_match (self, ticket);
  g_signal_emit_by_name (self, "seated");
  igi_online_settle (self);
}

void
igi_online_leave (IgiOnline *self)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  let_go (self);
  igi_store_keep_ticket (self->store, NULL);
  igi_online_settle (self);
}

void
igi_online_pause (IgiOnline *self)
{
  self->paused = igi_ticket_copy (igi_online_get_ticket (self));
  drop_match (self);
  keep_ticket (self, TRUE);
}

static void
finish_resuming (IgiOnline *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_hosting_start_finish (self->hosting, result, &error);

  self->resuming = FALSE;
  if (server == NULL)
    g_signal_emit_by_name (self, "failed", error);
  else if (self->paused != NULL)
    {
      g_set_str (&self->paused->server, server);
      start_match (self, self->paused);
    }
  igi_online_settle (self);
}

static void
resumed_quietly_cb (GObject *hosting, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;

  finish_resuming (self, result);
}

static void
resumed_cb (GObject *hosting, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;

  finish_resuming (self, result);
  if (self->match != NULL)
    g_signal_emit_by_name (self, "seated");
}

static void
host_again (IgiOnline *self, GAsyncReadyCallback callback)
{
  self->resuming = TRUE;
  igi_hosting_start_async (self->hosting, self->paused->server, NULL, callback,
                           g_object_ref (self));
}

void
igi_online_resume (IgiOnline *self)
{
  g_return_if_fail (igi_online_get_stage (self) == IGI_ONLINE_PAUSED);

  host_again (self, resumed_cb);
}

static void
report_unreadable (IgiOnline *self, GError *error)
{
  g_autoptr (GError) damage = NULL;

  if (error->domain == G_KEY_FILE_ERROR ||
      g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_TICKET))
    {
      igi_net_fail (&damage, IGI_NET_ERROR_TICKET);
      igi_store_set_ticket_aside (self->store);
    }
  self->has_unread_ticket = damage == NULL;
  g_signal_emit_by_name (self, "failed", damage != NULL ? damage : error);
}

static void
ticket_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiKeptTicket) kept = igi_store_load_ticket_finish (IGI_STORE (store), result, &error);

  if (igi_online_get_ticket (self) != NULL)
    return;
  if (kept != NULL)
    self->paused = igi_ticket_parse (kept->text, -1, &error);
  if (error != NULL)
    report_unreadable (self, error);
  if (kept == NULL || self->paused == NULL)
    return;

  self->game = g_object_ref (self->paused->game);
  self->game_name = g_strdup (kept->game_name);
  if (!self->paused->hosted)
    start_match (self, self->paused);
  else if (!kept->paused)
    host_again (self, resumed_quietly_cb);
  igi_online_settle (self);
}

void
igi_online_load (IgiOnline *self)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  igi_store_load_ticket_async (self->store, NULL, ticket_loaded_cb, g_object_ref (self));
}

static void
igi_online_finalize (GObject *object)
{
  IgiOnline *self = IGI_ONLINE (object);

  drop_match (self);
  g_clear_pointer (&self->paused, igi_ticket_free);
  g_clear_object (&self->game);
  g_free (self->game_name);
  g_clear_handle_id (&self->next_census, g_source_remove);
  g_free (self->host_folder);
  g_clear_object (&self->lobby);
  g_clear_object (&self->hosting);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (igi_online_parent_class)->finalize (object);
}

static void
igi_online_class_init (IgiOnlineClass *klass)
{
  static const char *const events[] = { "changed", "seated", "begun" };
  static const char *const failures[] = { "failed", "request-failed" };

  G_OBJECT_CLASS (klass)->finalize = igi_online_finalize;

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    g_signal_new (events[i], IGI_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
  for (gsize i = 0; i < G_N_ELEMENTS (failures); i++)
    g_signal_new (failures[i], IGI_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  1, G_TYPE_ERROR);
}

static void
igi_online_init (IgiOnline *self)
{
}

IgiOnline *
igi_online_new (IgiStore *store, GSettings *settings, const char *host_folder)
{
  IgiOnline *self = g_object_new (IGI_TYPE_ONLINE, NULL);

  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  self->host_folder = g_strdup (host_folder);
  self->hosting = igi_hosting_new (host_folder);
  g_signal_connect_object (self->hosting, "changed", G_CALLBACK (igi_online_settle), self,
                           G_CONNECT_SWAPPED);
  return self;
}
