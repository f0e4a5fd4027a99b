/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-listener.h"

#include <sys/resource.h>

#include "server/igi-json.h"

#define REQUEST_IO_KEY "igi-request-io"
#define ACCEPT_RETRY_SECONDS 0.1

enum
{
  BACKLOG = 4096,
  ACCEPTS_IN_A_TURN = 16,
  MAX_REFUSED = 32,        /* connections that stay open only to receive their error */
  SPARE_DESCRIPTORS = 128, /* for those, the database, and the rest of the program */
};

typedef struct
{
  GSocketAddress *address;
  IgiClientAddress client; /* empty until admitted */
  gboolean is_refused;
} Peer;

struct _IgiListener
{
  IgiConnectionOwner owner;
  IgiHttpRequestFunc handle;
  gpointer handle_data;
  SoupServer *soup;

  GSocket *socket;
  IgiWatch watch;
  IgiTimer retry;

  guint capacity;
  guint n_refused;
  GHashTable *peers;  /* by IgiConnection */
  GHashTable *counts; /* of connections, by the text of a client address */
};

static void
peer_free (gpointer data)
{
  Peer *peer = data;

  g_object_unref (peer->address);
  g_free (peer);
}

static int
count_connections (IgiListener *self, const IgiClientAddress *client)
{
  int *count = g_hash_table_lookup (self->counts, client->text);

  return count != NULL ? *count : 0;
}

static void
add_to_count (IgiListener *self, const IgiClientAddress *client, int change)
{
  int count = count_connections (self, client) + change;

  if (count > 0)
    g_hash_table_insert (self->counts, g_strdup (client->text), g_memdup2 (&count, sizeof count));
  else
    g_hash_table_remove (self->counts, client->text);
}

static void
refuse (IgiListener *self, IgiConnection *connection, IgiHttpError code, const char *message)
{
  Peer *peer = g_hash_table_lookup (self->peers, connection);

  peer->is_refused = TRUE;
  self->n_refused++;
  igi_connection_refuse (connection, code, message);
}

/* Counts @connection against @client from now on, or refuses it and returns FALSE. */
static gboolean
admit (IgiListener *self, IgiConnection *connection, const IgiClientAddress *client)
{
  Peer *peer = g_hash_table_lookup (self->peers, connection);

  if (g_str_equal (peer->client.text, client->text))
    return TRUE;
  if (count_connections (self, client) >= self->owner.limits->connections_per_address)
    {
      refuse (self, connection, IGI_HTTP_ERROR_TOO_MANY,
              "This address has too many open connections.");
      return FALSE;
    }
  add_to_count (self, &peer->client, -1);
  add_to_count (self, client, +1);
  peer->client = *client;
  return TRUE;
}

static void
on_serve (IgiConnection *connection, GIOStream *request_io, gpointer data)
{
  IgiListener *self = data;
  Peer *peer = g_hash_table_lookup (self->peers, connection);
  g_autoptr (GSocketAddress) tagged = g_inet_socket_address_new (
      g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer->address)), 0);

  /* libsoup does not say which stream a message came from, but it keeps the address that came with
   * the stream. So each request gets an address object of its own, which carries the stream. */
  g_object_set_data_full (G_OBJECT (tagged), REQUEST_IO_KEY, g_object_ref (request_io),
                          g_object_unref);
  soup_server_accept_iostream (self->soup, request_io, peer->address, tagged, NULL);
}

static void
on_closed (IgiConnection *connection, gpointer data)
{
  IgiListener *self = data;
  Peer *peer = g_hash_table_lookup (self->peers, connection);

  add_to_count (self, &peer->client, -1);
  self->n_refused -= peer->is_refused;
  g_hash_table_remove (self->peers, connection);
}

static void
add_connection (IgiListener *self, GSocket *socket)
{
  GSocketAddress *address = g_socket_get_remote_address (socket, NULL);
  IgiConnection *connection;
  Peer *peer;
  IgiClientAddress client;

  if (address == NULL)
    return;
  client = igi_client_address_from_peer (address);
  connection = igi_connection_new (socket, &self->owner);
  peer = g_new0 (Peer, 1);
  peer->address = address;
  g_hash_table_insert (self->peers, connection, peer);

  /* Behind a proxy the client's address is not known until a request comes. */
  if (g_hash_table_size (self->peers) - self->n_refused > self->capacity)
    refuse (self, connection, IGI_HTTP_ERROR_UNAVAILABLE, "The server has too many connections.");
  else if (!self->owner.limits->trust_forwarded)
    admit (self, connection, &client);

  if (peer->is_refused && self->n_refused > MAX_REFUSED)
    igi_connection_free (connection);
}

static void
accept_some (gpointer data)
{
  IgiListener *self = data;

  for (int i = 0; i < ACCEPTS_IN_A_TURN; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GSocket) socket = g_socket_accept (self->socket, NULL, &error);

      if (socket == NULL)
        {
          /* No event tells when a lack of descriptors has ended, so a timer tries again. */
          if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
            igi_reactor_set_timer (self->owner.reactor, &self->retry, ACCEPT_RETRY_SECONDS);
          return;
        }
      add_connection (self, socket);
    }
  igi_reactor_set_timer (self->owner.reactor, &self->retry, 0);
}

/* NULL if the request's stream has been closed. */
static IgiConnection *
find_connection (SoupServerMessage *message)
{
  GSocketAddress *peer = soup_server_message_get_remote_address (message);

  return igi_connection_from_io (g_object_get_data (G_OBJECT (peer), REQUEST_IO_KEY));
}

static void
set_json (SoupServerMessage *message, char *text)
{
  soup_message_body_truncate (soup_server_message_get_response_body (message));
  soup_server_message_set_response (message, "application/json", SOUP_MEMORY_TAKE, text,
                                    strlen (text));
}

static void
on_got_chunk (SoupServerMessage *message)
{
  IgiConnection *connection = find_connection (message);

  if (connection != NULL &&
      soup_server_message_get_request_body (message)->length > IGI_MAX_BODY_BYTES)
    igi_connection_refuse (connection, IGI_HTTP_ERROR_TOO_LARGE, IGI_MESSAGE_LARGE_BODY);
}

static void
on_wrote_body (SoupServerMessage *message)
{
  IgiConnection *connection = find_connection (message);

  if (connection != NULL)
    igi_connection_finish_reply (connection);
}

static void
on_request_started (SoupServer *soup, SoupServerMessage *message)
{
  /* libsoup answers invalid HTTP by itself, with whatever body the reply already has. */
  set_json (message, igi_http_error_to_json (IGI_HTTP_ERROR_BAD_REQUEST, IGI_MESSAGE_BAD_HTTP));
  g_signal_connect (message, "got-chunk", G_CALLBACK (on_got_chunk), NULL);
  g_signal_connect (message, "wrote-body", G_CALLBACK (on_wrote_body), NULL);
}

static void
on_request_aborted (SoupServer *soup, SoupServerMessage *message)
{
  IgiConnection *connection = find_connection (message);

  if (connection != NULL)
    igi_connection_close (connection);
}

static IgiClientAddress
find_client (IgiListener *self, SoupServerMessage *message)
{
  GSocketAddress *peer = soup_server_message_get_remote_address (message);
  IgiClientAddress client = igi_client_address_from_peer (peer);
  const char *forwarded = soup_message_headers_get_list (
      soup_server_message_get_request_headers (message), "X-Forwarded-For");

  if (self->owner.limits->trust_forwarded && forwarded != NULL)
    igi_client_address_read_forwarded (&client, forwarded);
  return client;
}

static void
reply_with_error (IgiHttpRequest *request, const GError *error)
{
  gboolean is_http_error = error->domain == IGI_HTTP_ERROR;
  IgiHttpError code = is_http_error ? error->code : IGI_HTTP_ERROR_UNAVAILABLE;

  if (!is_http_error)
    g_message ("%s", error->message);
  if (code == IGI_HTTP_ERROR_TOO_MANY)
    igi_http_request_set_reply_header (request, "Retry-After", IGI_RETRY_AFTER);
  if (code == IGI_HTTP_ERROR_BAD_TOKEN)
    igi_http_request_set_reply_header (request, "WWW-Authenticate", "Bearer");
  soup_server_message_set_status (request->message, igi_http_error_status (code), NULL);
  set_json (request->message,
            igi_http_error_to_json (code, is_http_error ? error->message
                                                        : "The server cannot use its database."));
}

static void
on_request (SoupServer *soup,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  IgiListener *self = data;
  IgiHttpRequest request = { message, find_connection (message), find_client (self, message), path,
                             query };
  g_autoptr (GError) error = NULL;

  if (request.connection == NULL || !admit (self, request.connection, &request.client))
    return;

  soup_message_body_truncate (soup_server_message_get_response_body (message));
  if (!igi_connection_begin_reply (request.connection))
    igi_http_request_set_reply_header (&request, "Connection", "close");
  igi_http_request_set_reply_header (&request, "Cache-Control", "no-store");
  igi_http_request_set_reply_header (&request, "X-Content-Type-Options", "nosniff");

  if (!self->handle (&request, self->handle_data, &error))
    reply_with_error (&request, error);
}

static guint
find_capacity (const IgiServerLimits *limits)
{
  struct rlimit files;

  if (getrlimit (RLIMIT_NOFILE, &files) != 0)
    return limits->connections;
  return MIN ((rlim_t) limits->connections,
              files.rlim_cur - MIN (SPARE_DESCRIPTORS, files.rlim_cur / 2));
}

IgiListener *
igi_listener_new (IgiReactor *reactor,
                  const IgiServerLimits *limits,
                  IgiHttpRequestFunc handle,
                  gpointer data)
{
  IgiListener *self = g_new0 (IgiListener, 1);

  self->owner = (IgiConnectionOwner){ reactor, limits, on_serve, on_closed, self };
  self->handle = handle;
  self->handle_data = data;
  self->watch = (IgiWatch){ accept_some, self };
  self->retry = (IgiTimer){ .func = accept_some, .data = self };
  self->capacity = find_capacity (limits);
  self->peers = g_hash_table_new_full (NULL, NULL, NULL, peer_free);
  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  self->soup = soup_server_new ("raw-paths", TRUE, NULL);
  soup_server_add_handler (self->soup, NULL, on_request, self, NULL);
  g_signal_connect (self->soup, "request-started", G_CALLBACK (on_request_started), NULL);
  g_signal_connect (self->soup, "request-aborted", G_CALLBACK (on_request_aborted), NULL);
  return self;
}

void
igi_listener_free (IgiListener *self)
{
  g_list_free_full (g_hash_table_get_keys (self->peers), (GDestroyNotify) igi_connection_free);
  if (self->socket != NULL)
    igi_reactor_unwatch (self->owner.reactor, self->socket);
  igi_timer_cancel (&self->retry);
  g_clear_object (&self->socket);
  soup_server_disconnect (self->soup);
  g_object_unref (self->soup);
  g_hash_table_unref (self->peers);
  g_hash_table_unref (self->counts);
  g_free (self);
}

guint16
igi_listener_listen (IgiListener *self, GInetAddress *address, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new (address, port);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GSocket) socket = NULL;

  g_return_val_if_fail (self->socket == NULL, 0);

  socket = g_socket_new (g_inet_address_get_family (address), G_SOCKET_TYPE_STREAM,
                         G_SOCKET_PROTOCOL_TCP, error);
  if (socket == NULL)
    return 0;
  g_socket_set_blocking (socket, FALSE);
  g_socket_set_listen_backlog (socket, BACKLOG);
  if (!g_socket_bind (socket, wanted, TRUE, error) || !g_socket_listen (socket, error) ||
      (bound = g_socket_get_local_address (socket, error)) == NULL)
    return 0;
  if (!igi_reactor_watch (self->owner.reactor, socket, &self->watch))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Cannot watch the socket");
      return 0;
    }
  self->socket = g_steal_pointer (&socket);
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

const char *
igi_http_request_get_header (IgiHttpRequest *request, const char *name)
{
  return soup_message_headers_get_one (soup_server_message_get_request_headers (request->message),
                                       name);
}

void
igi_http_request_set_reply_header (IgiHttpRequest *request, const char *name, const char *value)
{
  soup_message_headers_replace (soup_server_message_get_response_headers (request->message), name,
                                value);
}

gboolean
igi_http_request_reply (IgiHttpRequest *request, guint status, JsonObject *object)
{
  soup_server_message_set_status (request->message, status, NULL);
  set_json (request->message, igi_json_to_text (object));
  json_object_unref (object);
  return TRUE;
}
