/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-lobby.h"

#include "client/igi-address.h"
#include "client/igi-host-search.h"
#include "client/igi-request.h"
#include "client/igi-state.h"
#include "game/igi-string.h"
#include "protocol/igi-secret.h"
#include "protocol/igi-terms-json.h"
#include "rules/igi-notation.h"

enum
{
  N_TRIES = 3,
};

struct _IgiLobby
{
  GObject parent_instance;

  IgiTimeouts timeouts;
  IgiSecret salt; /* of the keys; whoever has a key can get its seat's token */
  guint n_pairings;
};

typedef enum
{
  INVITE,
  JOIN,
  FIND_PLAYER,
} Purpose;

/* One call to the lobby: it may search for the host and ask how old it is, then asks for a seat,
 * then fetches the game. */
typedef struct
{
  Purpose purpose;
  char *name;
  IgiPosition first; /* except to join */
  IgiTerms terms;
  char *own_server;
  guint serial;

  char *server;
  gboolean is_nearby;
  gboolean must_ask_version;
  SoupSession *session;
  guint n_failures;

  IgiCode code;
  char *token; /* once seated */
} SeatRequest;

G_DEFINE_FINAL_TYPE (IgiLobby, igi_lobby, G_TYPE_OBJECT)

static void send_request (GTask *task);

static void
seat_request_free (gpointer data)
{
  SeatRequest *request = data;

  g_free (request->name);
  g_free (request->own_server);
  g_free (request->server);
  g_free (request->token);
  g_clear_object (&request->session);
  g_free (request);
}

static gboolean
is_at_own_server (const SeatRequest *request)
{
  return g_strcmp0 (request->server, request->own_server) == 0;
}

static void
try_server (GTask *task, const char *server)
{
  SeatRequest *request = g_task_get_task_data (task);

  g_set_str (&request->server, server);
  g_clear_pointer (&request->token, g_free);
  g_clear_object (&request->session);
  request->session = igi_request_session_new (server);
  request->n_failures = 0;

  /* An invitation on an old server can be withdrawn. A pairing cannot: the server would ignore the
   * terms, and might seat the player at once opposite someone who wants an ordinary game. */
  request->must_ask_version = request->purpose == FIND_PLAYER &&
                              igi_protocol_for_game (request->first.rules, &request->terms) > 1;
  send_request (task);
}

/* The key lets a repeated request get the same seat. Each server gets a different one, so that it
 * cannot use it at another. */
static IgiSecret
make_key (IgiLobby *self, const SeatRequest *request)
{
  g_autofree char *seat = g_strdup_printf (
      "%s %u", request->purpose == JOIN ? request->code.text : "", request->serial);

  return igi_secret_derive (&self->salt, request->server, seat);
}

static SoupMessage *
make_seat_message (IgiLobby *self, const SeatRequest *request)
{
  g_autoptr (JsonObject) body = json_object_new ();

  json_object_set_string_member (body, "name", request->name);
  json_object_set_int_member (body, "protocol", IGI_PROTOCOL_VERSION);
  if (request->purpose != INVITE)
    json_object_set_string_member (body, "key", make_key (self, request).text);
  if (request->purpose == JOIN)
    return igi_request_new_for_game ("POST", request->server, &request->code, "/join", NULL, body);

  json_object_set_string_member (body, "position", igi_position_format (&request->first).text);
  igi_terms_to_json (&request->terms, body);
  return igi_request_new ("POST", request->server,
                          request->purpose == INVITE ? "games" : "pairings", NULL, body);
}

static gboolean
read_version (SeatRequest *request, JsonObject *reply, GError **error)
{
  gint64 version = 1;

  if (igi_reply_get_array (reply, "presets") == NULL)
    return igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  igi_reply_get_count (reply, "protocol", G_MAXINT, &version);
  if (version < igi_protocol_for_game (request->first.rules, &request->terms))
    return igi_net_fail (error, IGI_NET_ERROR_OLD_SERVER);
  request->must_ask_version = FALSE;
  request->n_failures = 0;
  return TRUE;
}

static gboolean
read_seat (SeatRequest *request, JsonObject *reply, GError **error)
{
  const char *token = igi_reply_get_text (reply, "token");

  if (!igi_reply_is_token (token) ||
      (request->purpose != JOIN && !igi_reply_get_code (reply, "code", &request->code)))
    return igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  request->token = g_strdup (token);
  request->n_failures = 0;
  return TRUE;
}

static gboolean
check_game (const SeatRequest *request, const IgiState *state, GError **error)
{
  if (!igi_terms_equal (&state->terms, &request->terms))
    return igi_net_fail (error, igi_terms_are_ordinary (&state->terms)
                                    ? IGI_NET_ERROR_OLD_SERVER
                                    : IGI_NET_ERROR_CONTRADICTION);
  if (!igi_position_equal (&state->first, &request->first))
    return igi_net_fail (error, IGI_NET_ERROR_CONTRADICTION);
  return TRUE;
}

static IgiTicket *
read_ticket (const SeatRequest *request, JsonObject *reply, GError **error)
{
  g_autoptr (IgiState) state = igi_state_read (reply, error);
  IgiTicket *ticket;

  if (state == NULL || (request->purpose != JOIN && !check_game (request, state, error)))
    return NULL;
  ticket = igi_state_make_ticket (state, request->server, &request->code, request->token, error);
  if (ticket == NULL)
    return NULL;

  ticket->hosted = is_at_own_server (request);
  ticket->nearby = request->is_nearby && !ticket->hosted;
  ticket->pairing = request->purpose == FIND_PLAYER;
  return ticket;
}

static gboolean
on_pause_over (gpointer task)
{
  send_request (task);
  return G_SOURCE_REMOVE;
}

static gboolean
can_fall_back (const SeatRequest *request)
{
  return request->own_server != NULL && !is_at_own_server (request);
}

static void
handle_failure (GTask *task, const GError *error)
{
  IgiLobby *self = g_task_get_source_object (task);
  SeatRequest *request = g_task_get_task_data (task);
  gboolean may_be_lost = g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_UNREACHABLE) ||
                         g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_BAD_REPLY);

  if (may_be_lost && ++request->n_failures < N_TRIES)
    {
      g_autoptr (GSource) pause =
          g_timeout_source_new (igi_timeouts_get_pause (&self->timeouts, request->n_failures));

      g_task_attach_source (task, pause, on_pause_over);
    }
  else if (error->domain == IGI_NET_ERROR && can_fall_back (request))
    try_server (task, request->own_server);
  else if (g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_NOT_FOUND) &&
           request->purpose != JOIN)
    /* No code was given, so it is the address that is wrong. */
    igi_net_fail_task (task, IGI_NET_ERROR_ADDRESS);
  else if (g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_BAD_POSITION) &&
           igi_protocol_for_game (request->first.rules, &(IgiTerms){ 0 }) > 1)
    igi_net_fail_task (task, IGI_NET_ERROR_OLD_SERVER);
  else
    g_task_return_error (task, g_error_copy (error));
}

static void
on_withdrawn (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  SeatRequest *request = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autoptr (JsonObject) reply = igi_request_send_finish (result, &error);

  if (g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_STARTED) &&
      ++request->n_failures < N_TRIES)
    send_request (task);
  else
    try_server (task, request->own_server);
}

static void
send_message (GTask *task, SoupMessage *message, GAsyncReadyCallback callback)
{
  IgiLobby *self = g_task_get_source_object (task);
  SeatRequest *request = g_task_get_task_data (task);

  igi_request_send_async (request->session, message, &self->timeouts, g_task_get_cancellable (task),
                          callback, g_object_ref (task));
}

static void
withdraw (GTask *task, GAsyncReadyCallback callback)
{
  SeatRequest *request = g_task_get_task_data (task);
  g_autoptr (SoupMessage) message = igi_request_new_for_game (
      "DELETE", request->server, &request->code, "", request->token, NULL);

  send_message (task, message, callback);
}

/* If that failed, the game expires by itself: nobody has been told its code. */
static void
on_withdrawn_from_old_server (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  G_GNUC_UNUSED g_autoptr (JsonObject) reply = igi_request_send_finish (result, NULL);

  igi_net_fail_task (task, IGI_NET_ERROR_OLD_SERVER);
}

static void
deliver (GTask *task, IgiTicket *ticket)
{
  SeatRequest *request = g_task_get_task_data (task);

  /* Someone else took the seat first. That host may close at any time, so wait on our own. */
  if (ticket->waiting && can_fall_back (request))
    withdraw (task, on_withdrawn);
  else
    g_task_return_pointer (task, igi_ticket_copy (ticket), (GDestroyNotify) igi_ticket_free);
}

static void
on_reply (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  SeatRequest *request = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, &error);
  g_autoptr (IgiTicket) ticket = NULL;

  if (reply != NULL && request->must_ask_version)
    read_version (request, reply, &error);
  else if (reply != NULL && request->token == NULL)
    read_seat (request, reply, &error);
  else if (reply != NULL)
    ticket = read_ticket (request, reply, &error);

  if (g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_OLD_SERVER) && request->token != NULL)
    withdraw (task, on_withdrawn_from_old_server);
  else if (error != NULL)
    handle_failure (task, error);
  else if (ticket != NULL)
    deliver (task, ticket);
  else
    send_request (task);
}

static void
send_request (GTask *task)
{
  SeatRequest *request = g_task_get_task_data (task);
  g_autoptr (SoupMessage) message = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;
  if (request->must_ask_version)
    message = igi_request_new ("GET", request->server, "presets?protocol=2", NULL, NULL);
  else if (request->token == NULL)
    message = make_seat_message (g_task_get_source_object (task), request);
  else
    message =
        igi_request_new_for_game ("GET", request->server, &request->code, "", request->token, NULL);
  send_message (task, message, on_reply);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  SeatRequest *request = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_host_search_finish (result, NULL, &error);

  request->is_nearby = TRUE;
  if (server != NULL)
    try_server (task, server);
  else
    handle_failure (task, error);
}

/* Takes @task. @request holds the call's arguments other than these. */
static void
start (GTask *task, SeatRequest request, const char *name, const char *server, gboolean hosted)
{
  IgiLobby *self = g_task_get_source_object (task);
  IgiDiscoveryQuestion question = {
    .kind = request.purpose == JOIN ? IGI_DISCOVERY_GAME : IGI_DISCOVERY_WAITING,
    .code = request.code,
    .first = request.first,
    .terms = request.terms,
  };

  /* A code is searched for twice as long, since no answer is then a failure. */
  guint n_rounds = request.purpose == JOIN ? 2 : 1;
  g_autofree char *valid_name = g_utf8_make_valid (name != NULL ? name : "", -1);

  /* A pasted name may hold a tab or a mark of direction, which the server refuses. */
  request.name = igi_string_plain_spaces (valid_name);
  request.own_server = hosted ? g_strdup (server) : NULL;
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), seat_request_free);
  if (server == NULL || (hosted && request.purpose == FIND_PLAYER))
    igi_host_search_async (&question, request.own_server, NULL, n_rounds * IGI_HOST_SEARCH_TRIES,
                           n_rounds * self->timeouts.search, g_task_get_cancellable (task),
                           on_searched, g_object_ref (task));
  else
    try_server (task, server);
  g_object_unref (task);
}

void
igi_lobby_invite_async (IgiLobby *self,
                        const char *server,
                        gboolean hosted,
                        const char *name,
                        const IgiPosition *first,
                        const IgiTerms *terms,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (IGI_IS_LOBBY (self) && server != NULL && first != NULL);

  start (g_task_new (self, cancellable, callback, user_data),
         (SeatRequest){ .purpose = INVITE,
                        .first = *first,
                        .terms = terms != NULL ? *terms : (IgiTerms){ 0 } },
         name, server, hosted);
}

void
igi_lobby_join_async (IgiLobby *self,
                      const char *server,
                      const IgiCode *code,
                      const char *name,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  gboolean is_nearby = server != NULL && g_str_has_prefix (server, "http:") &&
                       igi_address_get_reach (server) == IGI_REACH_NETWORK;

  g_return_if_fail (IGI_IS_LOBBY (self) && code != NULL);

  start (g_task_new (self, cancellable, callback, user_data),
         (SeatRequest){ .purpose = JOIN, .code = *code, .is_nearby = is_nearby }, name, server,
         FALSE);
}

void
igi_lobby_find_player_async (IgiLobby *self,
                             const char *server,
                             gboolean hosted,
                             const char *name,
                             const IgiPosition *first,
                             const IgiTerms *terms,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_return_if_fail (IGI_IS_LOBBY (self) && server != NULL && first != NULL);

  start (g_task_new (self, cancellable, callback, user_data),
         (SeatRequest){ .purpose = FIND_PLAYER,
                        .first = *first,
                        .terms = terms != NULL ? *terms : (IgiTerms){ 0 },
                        .serial = ++self->n_pairings },
         name, server, hosted);
}

IgiTicket *
igi_lobby_finish (IgiLobby *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
igi_lobby_class_init (IgiLobbyClass *klass)
{
}

static void
igi_lobby_init (IgiLobby *self)
{
  self->salt = igi_secret_random ();
}

IgiLobby *
igi_lobby_new (const IgiTimeouts *timeouts)
{
  IgiLobby *self = g_object_new (IGI_TYPE_LOBBY, NULL);

  self->timeouts = timeouts != NULL ? *timeouts : IGI_DEFAULT_TIMEOUTS;
  return self;
}
