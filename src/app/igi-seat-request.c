/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-seat-request.h"

#include "client/igi-address.h"

/* The data of a task whose source is the lobby. */
typedef struct
{
  IgiSeatRequest request; /* without its server */
  char *name;
  gboolean hosted;
  gboolean may_look_nearby;
  GError *server_error; /* reported if nobody nearby has the code either */
} Sending;

static void
sending_free (gpointer data)
{
  Sending *sending = data;

  g_clear_error (&sending->server_error);
  g_free (sending->name);
  g_free (sending);
}

static void answered_cb (GObject *lobby, GAsyncResult *result, gpointer user_data);

static void
ask (GTask *task, const char *server)
{
  IgiLobby *lobby = g_task_get_source_object (task);
  GCancellable *cancellable = g_task_get_cancellable (task);
  const Sending *sending = g_task_get_task_data (task);
  const IgiSeatRequest *request = &sending->request;

  if (request->kind == IGI_SEAT_INVITE)
    igi_lobby_invite_async (lobby, server, sending->hosted, sending->name, &request->first,
                            &request->terms, cancellable, answered_cb, g_object_ref (task));
  else if (request->kind == IGI_SEAT_FIND_PLAYER)
    igi_lobby_find_player_async (lobby, server, sending->hosted, sending->name, &request->first,
                                 &request->terms, cancellable, answered_cb, g_object_ref (task));
  else
    igi_lobby_join_async (lobby, server, &request->code, sending->name, cancellable, answered_cb,
                          g_object_ref (task));
}

static void
answered_cb (GObject *lobby, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Sending *sending = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  IgiTicket *ticket = igi_lobby_finish (IGI_LOBBY (lobby), result, &error);

  if (ticket != NULL)
    g_task_return_pointer (task, ticket, (GDestroyNotify) igi_ticket_free);
  else if (sending->may_look_nearby && error->domain == IGI_NET_ERROR &&
           error->code != IGI_NET_ERROR_FULL)
    {
      sending->may_look_nearby = FALSE;
      sending->server_error = g_steal_pointer (&error);
      ask (task, NULL);
    }
  else if (sending->server_error != NULL &&
           g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_NO_HOST))
    g_task_return_error (task, g_steal_pointer (&sending->server_error));
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

static void
host_started_cb (GObject *hosting, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  g_autofree char *server = igi_hosting_start_finish (IGI_HOSTING (hosting), result, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    ask (task, server);
}

gboolean
igi_seat_request_is_hosted (const IgiSeatRequest *self, const char *address)
{
  return self->kind != IGI_SEAT_JOIN && *address == '\0';
}

void
igi_seat_request_send_async (const IgiSeatRequest *self,
                             const char *name,
                             const char *address,
                             IgiLobby *lobby,
                             IgiHosting *hosting,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (lobby, cancellable, callback, user_data);
  Sending *sending = g_new0 (Sending, 1);
  g_autofree char *server = NULL;
  GError *error = NULL;

  sending->request = *self;
  sending->request.server = NULL;
  sending->name = g_strstrip (g_strdup (name));
  sending->hosted = igi_seat_request_is_hosted (self, address);
  g_task_set_task_data (task, sending, sending_free);

  if (self->server == NULL && *address != '\0')
    server = igi_address_parse (address, &error);
  sending->may_look_nearby = self->kind == IGI_SEAT_JOIN && server != NULL;
  if (error != NULL)
    g_task_return_error (task, error);
  else if (sending->hosted)
    igi_hosting_start_async (hosting, NULL, cancellable, host_started_cb, g_object_ref (task));
  else
    ask (task, self->server != NULL ? self->server : server);
}

IgiTicket *
igi_seat_request_send_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
