/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The online match before it has a guest: cancelling it, and meeting a player who waits on another
 * host of the local network. */

#include "client/igi-host-search.h"
#include "client/igi-lobby.h"
#include "client/igi-online-match-private.h"

enum
{
  /* A player whose code sorts later should come here. One who has not after this many rounds
   * cannot: a browser, perhaps, or this computer has a firewall. */
  MAX_SIGHTINGS = 4,
};

static void withdraw (GTask *task);

static gboolean
is_looking (IgiOnlineMatch *self)
{
  return self->ticket->hosted && self->ticket->pairing && self->ticket->waiting &&
         self->link_state != IGI_LINK_GONE;
}

static void
send_delete (IgiOnlineMatch *self,
             GCancellable *cancellable,
             GAsyncReadyCallback callback,
             gpointer user_data)
{
  const IgiTicket *ticket = self->ticket;
  g_autoptr (SoupMessage) message =
      igi_request_new_for_game ("DELETE", ticket->server, &ticket->code, "", ticket->token, NULL);

  /* The stream would end with the game, and report it lost. */
  igi_chore_stop (&self->link);
  self->is_leaving = TRUE;
  igi_request_send_async (self->session, message, &self->timeouts, cancellable, callback,
                          user_data);
}

static gboolean
finish_delete (GAsyncResult *result, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, &failure);

  if (reply != NULL || g_error_matches (failure, IGI_NET_ERROR, IGI_NET_ERROR_NOT_FOUND))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static void
resume (IgiOnlineMatch *self)
{
  g_autoslist (GTask) cancellations = g_steal_pointer (&self->cancellations);

  self->is_leaving = FALSE;
  self->n_sightings = 0;
  igi_online_match_open_link (self);
  igi_online_match_look_around (self);
  for (GSList *at = cancellations; at != NULL; at = at->next)
    withdraw (at->data);
}

static void
on_seated (GObject *lobby, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnlineMatch) self = NULL;
  g_autoptr (GError) error = NULL;
  IgiTicket *ticket = igi_lobby_finish (IGI_LOBBY (lobby), result, &error);

  if (igi_is_cancellation (error))
    return;

  self = g_object_ref (user_data);
  if (ticket != NULL)
    {
      igi_online_match_take_ticket (self, ticket);
      self->link_state = IGI_LINK_CONNECTING;
    }
  else
    igi_online_match_give_up (self, error->code);
  resume (self);
  igi_online_match_announce (self);
}

static void
on_left (GObject *session, GAsyncResult *result, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  g_autoptr (GError) error = NULL;

  if (finish_delete (result, &error))
    {
      g_autoptr (IgiLobby) lobby = igi_lobby_new (&self->timeouts);
      const IgiTicket *ticket = self->ticket;
      IgiPosition first = igi_game_get_position_at (ticket->game, 0);

      igi_lobby_find_player_async (lobby, ticket->server, TRUE,
                                   igi_game_get_name (ticket->game, ticket->seat), &first,
                                   igi_chore_begin (&self->wait), on_seated, self);
    }
  else if (!igi_is_cancellation (error))
    resume (self);
}

static void
on_rival_visited (GObject *session, GAsyncResult *result, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, NULL);

  if (reply != NULL && igi_reply_is_null (reply, "north") && is_looking (self) && !self->has_next)
    send_delete (self, igi_chore_begin (&self->wait), on_left, self);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiOnlineMatch *self = user_data;
  IgiCode code;
  g_autofree char *server = igi_host_search_finish (result, &code, NULL);
  g_autoptr (SoupMessage) message = NULL;

  if (server == NULL)
    return;

  self->n_sightings = g_str_equal (code.text, self->rival.text) ? self->n_sightings + 1 : 1;
  self->rival = code;
  if (strcmp (self->ticket->code.text, code.text) < 0 && self->n_sightings < MAX_SIGHTINGS)
    return;

  /* The game here is given up only for a host that can be reached. */
  message = igi_request_new_for_game ("GET", server, &code, "", NULL, NULL);
  igi_request_send_async (self->session, message, &self->timeouts, self->wait.cancellable,
                          on_rival_visited, self);
}

static void
on_round_over (gpointer user_data)
{
  IgiOnlineMatch *self = user_data;

  self->wait.timer = 0;
  igi_online_match_look_around (self);
}

void
igi_online_match_look_around (IgiOnlineMatch *self)
{
  IgiDiscoveryQuestion question = { .kind = IGI_DISCOVERY_WAITING,
                                    .first = igi_game_get_position_at (self->ticket->game, 0) };

  igi_chore_stop (&self->wait);
  if (!is_looking (self))
    return;
  igi_host_search_async (&question, self->ticket->server, 1, self->timeouts.search,
                         igi_chore_begin (&self->wait), on_searched, self);
  self->wait.timer = g_timeout_add_once (self->timeouts.search, on_round_over, self);
}

static void
on_withdrawn (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  IgiOnlineMatch *self = g_task_get_source_object (task);
  GError *error = NULL;

  if (finish_delete (result, &error))
    igi_online_match_give_up (self, IGI_NET_ERROR_CANCELLED);
  resume (self);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
  igi_online_match_announce (self);
}

static void
withdraw (GTask *task)
{
  IgiOnlineMatch *self = g_task_get_source_object (task);

  if (self->link_state == IGI_LINK_GONE)
    g_task_return_boolean (task, TRUE);
  else if (self->is_leaving)
    self->cancellations = g_slist_append (self->cancellations, g_object_ref (task));
  else if (!self->ticket->waiting || self->has_next)
    g_task_return_new_error_literal (task, IGI_NET_ERROR, IGI_NET_ERROR_STARTED,
                                     igi_net_error_message (IGI_NET_ERROR_STARTED));
  else
    {
      igi_chore_stop (&self->wait);
      send_delete (self, g_task_get_cancellable (task), on_withdrawn, g_object_ref (task));
    }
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
  withdraw (task);
}

gboolean
igi_online_match_cancel_finish (IgiOnlineMatch *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
