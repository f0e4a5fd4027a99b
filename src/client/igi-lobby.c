/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-lobby.h"

#include <errno.h>
#include <sys/random.h>

#include "client/igi-address.h"
#include "client/igi-host-search.h"
#include "client/igi-request.h"
#include "client/igi-state.h"
#include "rules/igi-notation.h"

enum
{
  N_TRIES = 3,
  N_BROADCASTS = 4,
};

struct _IgiLobby
{
  GObject parent_instance;

  IgiTimeouts timeouts;
  guint8 secret[32];
  guint n_pairings;
};

typedef enum
{
  INVITE,
  JOIN,
  FIND_PLAYER,
} Purpose;

/* Perhaps find the host; ask for a seat; then fetch the game. */
typedef struct
{
  Purpose purpose;
  char *name;
  IgiPosition first; /* except to join */
  char *own_server;
  guint serial;

  char *server;
  gboolean is_nearby;
  SoupSession *session;
  guint n_failures;

  IgiCode code;
  char *token; /* once seated */
} Errand;

G_DEFINE_FINAL_TYPE (IgiLobby, igi_lobby, G_TYPE_OBJECT)

static void send_request (GTask *task);

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_free (errand->name);
  g_free (errand->own_server);
  g_free (errand->server);
  g_free (errand->token);
  g_clear_object (&errand->session);
  g_free (errand);
}

static gboolean
is_at_own_server (const Errand *errand)
{
  return g_strcmp0 (errand->server, errand->own_server) == 0;
}

static void
go_to (GTask *task, const char *server)
{
  Errand *errand = g_task_get_task_data (task);

  g_set_str (&errand->server, server);
  g_clear_pointer (&errand->token, g_free);
  g_clear_object (&errand->session);
  errand->session = igi_request_session_new (server);
  errand->n_failures = 0;
  send_request (task);
}

/* The same for each try at one seat, and of no use to one server at another. */
static char *
make_key (IgiLobby *self, const Errand *errand)
{
  g_autofree char *seat = g_strdup_printf (
      "%s %s %u", errand->server, errand->purpose == JOIN ? errand->code.text : "", errand->serial);
  char *key =
      g_compute_hmac_for_string (G_CHECKSUM_SHA256, self->secret, sizeof self->secret, seat, -1);

  key[32] = '\0';
  return key;
}

static SoupMessage *
make_seat_request (IgiLobby *self, const Errand *errand)
{
  g_autoptr (JsonObject) body = json_object_new ();
  g_autofree char *key = make_key (self, errand);

  json_object_set_string_member (body, "name", errand->name);
  if (errand->purpose != INVITE)
    json_object_set_string_member (body, "key", key);
  if (errand->purpose == JOIN)
    return igi_request_new_for_game ("POST", errand->server, &errand->code, "/join", NULL, body);

  json_object_set_string_member (body, "position", igi_position_format (&errand->first).text);
  return igi_request_new ("POST", errand->server, errand->purpose == INVITE ? "games" : "pairings",
                          NULL, body);
}

static gboolean
read_seat (Errand *errand, JsonObject *reply, GError **error)
{
  const char *token = igi_reply_get_text (reply, "token");

  if (!igi_reply_is_token (token) ||
      (errand->purpose != JOIN && !igi_reply_get_code (reply, "code", &errand->code)))
    return igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  errand->token = g_strdup (token);
  errand->n_failures = 0;
  return TRUE;
}

static IgiTicket *
read_ticket (const Errand *errand, JsonObject *reply, GError **error)
{
  g_autoptr (IgiState) state = igi_state_read (reply, error);
  IgiTicket *ticket;

  if (state == NULL)
    return NULL;
  if (errand->purpose != JOIN && !igi_position_equal (&state->first, &errand->first))
    {
      igi_net_fail (error, IGI_NET_ERROR_CONTRADICTION);
      return NULL;
    }
  ticket = igi_state_make_ticket (state, errand->server, &errand->code, errand->token, error);
  if (ticket == NULL)
    return NULL;

  ticket->hosted = is_at_own_server (errand);
  ticket->nearby = errand->is_nearby && !ticket->hosted;
  ticket->pairing = errand->purpose == FIND_PLAYER;
  return ticket;
}

static gboolean
on_paused (gpointer task)
{
  send_request (task);
  return G_SOURCE_REMOVE;
}

static gboolean
can_fall_back (const Errand *errand)
{
  return errand->own_server != NULL && !is_at_own_server (errand);
}

static void
handle_failure (GTask *task, const GError *error)
{
  IgiLobby *self = g_task_get_source_object (task);
  Errand *errand = g_task_get_task_data (task);
  gboolean may_be_lost = g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_UNREACHABLE) ||
                         g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_BAD_REPLY);

  if (may_be_lost && ++errand->n_failures < N_TRIES)
    {
      g_autoptr (GSource) pause =
          g_timeout_source_new (igi_timeouts_get_pause (&self->timeouts, errand->n_failures));

      g_task_attach_source (task, pause, on_paused);
    }
  else if (error->domain == IGI_NET_ERROR && can_fall_back (errand))
    go_to (task, errand->own_server);
  else if (g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_NOT_FOUND) &&
           errand->purpose != JOIN)
    /* No code was given, so it is the address that is wrong. */
    g_task_return_new_error_literal (task, IGI_NET_ERROR, IGI_NET_ERROR_ADDRESS,
                                     igi_net_error_message (IGI_NET_ERROR_ADDRESS));
  else
    g_task_return_error (task, g_error_copy (error));
}

static void
on_withdrawn (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Errand *errand = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autoptr (JsonObject) reply = igi_request_send_finish (result, &error);

  if (g_error_matches (error, IGI_NET_ERROR, IGI_NET_ERROR_STARTED) &&
      ++errand->n_failures < N_TRIES)
    send_request (task);
  else
    go_to (task, errand->own_server);
}

static void
send_message (GTask *task, SoupMessage *message, GAsyncReadyCallback callback)
{
  IgiLobby *self = g_task_get_source_object (task);
  Errand *errand = g_task_get_task_data (task);

  igi_request_send_async (errand->session, message, &self->timeouts, g_task_get_cancellable (task),
                          callback, g_object_ref (task));
}

static void
deliver (GTask *task, IgiTicket *ticket)
{
  Errand *errand = g_task_get_task_data (task);

  /* Someone else was quicker. That host may close at any time, so the place to wait is at home. */
  if (ticket->waiting && can_fall_back (errand))
    {
      g_autoptr (SoupMessage) message = igi_request_new_for_game (
          "DELETE", errand->server, &errand->code, "", errand->token, NULL);

      send_message (task, message, on_withdrawn);
    }
  else
    g_task_return_pointer (task, igi_ticket_copy (ticket), (GDestroyNotify) igi_ticket_free);
}

static void
on_reply (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Errand *errand = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, &error);
  g_autoptr (IgiTicket) ticket = NULL;

  if (reply != NULL && errand->token == NULL)
    read_seat (errand, reply, &error);
  else if (reply != NULL)
    ticket = read_ticket (errand, reply, &error);

  if (error != NULL)
    handle_failure (task, error);
  else if (ticket != NULL)
    deliver (task, ticket);
  else
    send_request (task);
}

static void
send_request (GTask *task)
{
  Errand *errand = g_task_get_task_data (task);
  g_autoptr (SoupMessage) message = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;
  if (errand->token == NULL)
    message = make_seat_request (g_task_get_source_object (task), errand);
  else
    message =
        igi_request_new_for_game ("GET", errand->server, &errand->code, "", errand->token, NULL);
  send_message (task, message, on_reply);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Errand *errand = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_host_search_finish (result, NULL, &error);

  errand->is_nearby = TRUE;
  if (server != NULL)
    go_to (task, server);
  else
    handle_failure (task, error);
}

static void
search (GTask *task, const IgiDiscoveryQuestion *question, guint n_rounds)
{
  IgiLobby *self = g_task_get_source_object (task);
  Errand *errand = g_task_get_task_data (task);

  igi_host_search_async (question, errand->own_server, n_rounds * N_BROADCASTS,
                         n_rounds * self->timeouts.search, g_task_get_cancellable (task),
                         on_searched, g_object_ref (task));
}

static Errand *
add_errand (GTask *task, Purpose purpose, const char *name)
{
  Errand *errand = g_new0 (Errand, 1);

  errand->purpose = purpose;
  errand->name = g_utf8_make_valid (name != NULL ? name : "", -1);
  g_task_set_task_data (task, errand, errand_free);
  return errand;
}

void
igi_lobby_invite_async (IgiLobby *self,
                        const char *server,
                        gboolean hosted,
                        const char *name,
                        const IgiPosition *first,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Errand *errand;

  g_return_if_fail (IGI_IS_LOBBY (self) && server != NULL && first != NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  errand = add_errand (task, INVITE, name);
  errand->first = *first;
  errand->own_server = hosted ? g_strdup (server) : NULL;
  go_to (task, server);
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
  g_autoptr (GTask) task = NULL;
  Errand *errand;

  g_return_if_fail (IGI_IS_LOBBY (self) && code != NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  errand = add_errand (task, JOIN, name);
  errand->code = *code;
  if (server == NULL)
    {
      /* Twice as long as for a waiting player, since here silence is a failure. */
      search (task, &(IgiDiscoveryQuestion){ .kind = IGI_DISCOVERY_GAME, .code = *code }, 2);
      return;
    }
  errand->is_nearby =
      g_str_has_prefix (server, "http:") && igi_address_get_reach (server) == IGI_REACH_NETWORK;
  go_to (task, server);
}

void
igi_lobby_find_player_async (IgiLobby *self,
                             const char *server,
                             gboolean hosted,
                             const char *name,
                             const IgiPosition *first,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Errand *errand;

  g_return_if_fail (IGI_IS_LOBBY (self) && server != NULL && first != NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  errand = add_errand (task, FIND_PLAYER, name);
  errand->first = *first;
  errand->serial = ++self->n_pairings;
  errand->own_server = hosted ? g_strdup (server) : NULL;
  if (hosted)
    search (task, &(IgiDiscoveryQuestion){ .kind = IGI_DISCOVERY_WAITING, .first = *first }, 1);
  else
    go_to (task, server);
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
  /* A key recovers a token, so it must be as hard to guess. */
  if (getentropy (self->secret, sizeof self->secret) != 0)
    g_error ("The system has no random source: %s", g_strerror (errno));
}

IgiLobby *
igi_lobby_new (const IgiTimeouts *timeouts)
{
  IgiLobby *self = g_object_new (IGI_TYPE_LOBBY, NULL);

  self->timeouts = timeouts != NULL ? *timeouts : IGI_DEFAULT_TIMEOUTS;
  return self;
}
