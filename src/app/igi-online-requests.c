/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inviting, joining and finding a player: from the user's wish to a ticket. */

#include "app/igi-online-private.h"

#include "client/igi-address.h"

typedef enum
{
  INVITE,
  FIND_PLAYER,
  JOIN,
} Kind;

/* Freed by the last of its callbacks, which comes even if it is cancelled. */
struct _IgiOnlineRequest
{
  IgiOnline *online;
  GCancellable *cancellable;
  Kind kind;
  char *name;
  IgiPosition first;
  IgiCode code;
  gboolean hosted;
  gboolean may_look_nearby; /* if the server does not have the code */
  GError *server_error;
};

static void seat_cb (GObject *lobby, GAsyncResult *result, gpointer user_data);

static IgiOnlineRequest *
begin (IgiOnline *online, Kind kind, const char *name)
{
  IgiOnlineRequest *self = g_new0 (IgiOnlineRequest, 1);

  self->online = g_object_ref (online);
  self->cancellable = g_cancellable_new ();
  self->kind = kind;
  self->name = g_strdup (name);
  if (online->lobby == NULL)
    online->lobby = igi_lobby_new (NULL);
  if (online->request != NULL)
    g_cancellable_cancel (online->request->cancellable);
  online->request = self;
  return self;
}

static void
finish (IgiOnlineRequest *self, const IgiTicket *ticket, const GError *error)
{
  g_autoptr (IgiOnline) online = self->online;

  if (online->request == self)
    {
      online->request = NULL;
      if (ticket != NULL)
        igi_online_take_seat (online, ticket);
      else
        g_signal_emit_by_name (online, "request-failed", error);
    }
  igi_online_settle (online);

  g_clear_error (&self->server_error);
  g_object_unref (self->cancellable);
  g_free (self->name);
  g_free (self);
}

static void
ask (IgiOnlineRequest *self, const char *server)
{
  IgiLobby *lobby = self->online->lobby;

  switch (self->kind)
    {
    case INVITE:
      igi_lobby_invite_async (lobby, server, self->hosted, self->name, &self->first,
                              self->cancellable, seat_cb, self);
      break;
    case FIND_PLAYER:
      igi_lobby_find_player_async (lobby, server, self->hosted, self->name, &self->first,
                                   self->cancellable, seat_cb, self);
      break;
    case JOIN:
      igi_lobby_join_async (lobby, server, &self->code, self->name, self->cancellable, seat_cb,
                            self);
      break;
    }
}

static void
seat_cb (GObject *lobby, GAsyncResult *result, gpointer user_data)
{
  IgiOnlineRequest *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiTicket) ticket = igi_lobby_finish (IGI_LOBBY (lobby), result, &error);
  gboolean nobody_nearby = g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_NO_HOST);

  if (self->may_look_nearby && error != NULL && error->domain == IGI_NET_ERROR &&
      error->code != IGI_NET_ERROR_FULL)
    {
      self->may_look_nearby = FALSE;
      self->server_error = g_steal_pointer (&error);
      ask (self, NULL);
      return;
    }
  finish (self, ticket, nobody_nearby && self->server_error != NULL ? self->server_error : error);
}

static void
host_started_cb (GObject *hosting, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_hosting_start_finish (IGI_HOSTING (hosting), result, &error);

  if (server != NULL)
    ask (user_data, server);
  else
    finish (user_data, NULL, error);
}

/* Asks the server of the settings. Without one, a code is sought nearby, and a game is hosted. */
static void
ask_usual_server (IgiOnlineRequest *self)
{
  g_autofree char *address = g_settings_get_string (self->online->settings, "server");
  g_autoptr (GError) error = NULL;
  g_autofree char *server = *address != '\0' ? igi_address_parse (address, &error) : NULL;

  self->may_look_nearby = self->kind == JOIN && server != NULL;
  self->hosted = self->kind != JOIN && *address == '\0';
  if (error != NULL)
    finish (self, NULL, error);
  else if (self->hosted)
    igi_hosting_start_async (self->online->hosting, NULL, self->cancellable, host_started_cb, self);
  else
    ask (self, server);
}

static void
open_game (IgiOnline *online, Kind kind, const char *name, const IgiPosition *first)
{
  IgiOnlineRequest *self = begin (online, kind, name);

  self->first = *first;
  ask_usual_server (self);
  igi_online_settle (online);
}

void
igi_online_invite (IgiOnline *self, const char *name, const IgiPosition *first)
{
  g_return_if_fail (IGI_IS_ONLINE (self) && name != NULL && first != NULL);

  open_game (self, INVITE, name, first);
}

void
igi_online_find_player (IgiOnline *self, const char *name, const IgiPosition *first)
{
  g_return_if_fail (IGI_IS_ONLINE (self) && name != NULL && first != NULL);

  open_game (self, FIND_PLAYER, name, first);
}

void
igi_online_join (IgiOnline *self, const char *name, const char *server, const IgiCode *code)
{
  IgiOnlineRequest *request;

  g_return_if_fail (IGI_IS_ONLINE (self) && name != NULL && code != NULL);

  request = begin (self, JOIN, name);
  request->code = *code;
  if (server != NULL)
    ask (request, server);
  else
    ask_usual_server (request);
  igi_online_settle (self);
}

gboolean
igi_online_is_requesting (IgiOnline *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), FALSE);

  return self->request != NULL;
}

gboolean
igi_online_request_needs_host (IgiOnline *self)
{
  return self->request != NULL && self->request->hosted;
}

void
igi_online_cancel_request (IgiOnline *self)
{
  IgiOnlineRequest *request;

  g_return_if_fail (IGI_IS_ONLINE (self));

  request = g_steal_pointer (&self->request);
  if (request == NULL)
    return;
  g_cancellable_cancel (request->cancellable);
  igi_online_settle (self);
}
