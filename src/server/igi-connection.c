/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-connection.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <libsoup/soup.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#define CONNECTION_KEY "igi-connection"

enum
{
  MAX_UNSENT_BYTES = 64 * 1024, /* here, and as many again in the kernel */
  DISCARDED_IN_A_TURN = 256 * 1024,
  LINGER_SECONDS = 5,
  UNACKNOWLEDGED_MILLISECONDS = 30 * 1000,
};

typedef enum
{
  IDLE,    /* between requests */
  HEAD,    /* a request's head is due */
  REQUEST, /* libsoup reads */
  REPLY,   /* libsoup writes */
  STREAMING,
  CLOSING,
} Stage;

struct _IgiConnection
{
  const IgiConnectionOwner *owner;
  GSocket *socket;
  IgiWatch watch;
  IgiTimer deadline;
  Stage stage;

  GSocketConnection *request_io;
  gboolean keep_alive;

  GString *unsent;
  gboolean chunked; /* an event stream is sent in chunks, which HTTP/1.0 lacks */
  IgiWatch lost;
};

static void
set_deadline (IgiConnection *self, double seconds)
{
  igi_reactor_set_timer (self->owner->reactor, &self->deadline, seconds);
}

static void
enter (IgiConnection *self, Stage stage, double seconds)
{
  self->stage = stage;
  set_deadline (self, seconds);
}

/* Frees the connection on the reactor's next turn. */
static void
drop (IgiConnection *self)
{
  g_string_truncate (self->unsent, 0);
  enter (self, CLOSING, 0);
}

static void
watch_socket (IgiConnection *self)
{
  if (!igi_reactor_watch (self->owner->reactor, self->socket, &self->watch))
    drop (self);
}

static void
close_request_io (IgiConnection *self)
{
  if (self->request_io == NULL)
    return;
  g_object_set_data (G_OBJECT (self->request_io), CONNECTION_KEY, NULL);
  g_socket_close (g_socket_connection_get_socket (self->request_io), NULL);
  g_clear_object (&self->request_io);
}

/* libsoup gets a duplicate of the descriptor, which can be closed while the socket stays open. */
static void
start_request (IgiConnection *self)
{
  g_autofd int fd = fcntl (g_socket_get_fd (self->socket), F_DUPFD_CLOEXEC, 0);
  g_autoptr (GSocket) duplicate = fd >= 0 ? g_socket_new_from_fd (fd, NULL) : NULL;
  g_autoptr (GSocketConnection) request_io = NULL;

  if (duplicate == NULL)
    {
      igi_connection_refuse (self, IGI_HTTP_ERROR_UNAVAILABLE,
                             "The server has too many connections.");
      return;
    }
  g_steal_fd (&fd);
  request_io = g_socket_connection_factory_create_connection (duplicate);
  g_object_set_data (G_OBJECT (request_io), CONNECTION_KEY, self);
  self->request_io = g_object_ref (request_io);
  self->stage = REQUEST;
  self->owner->serve (self, G_IO_STREAM (request_io), self->owner->data);
}

static gboolean
is_hang_up (gssize received)
{
  return received == 0 || (received < 0 && errno != EAGAIN);
}

/* The length of a request's head, or 0 if its empty line has not come yet. */
static gsize
measure_head (const char *bytes, gsize length)
{
  for (gsize i = 2; i < length; i++)
    if (bytes[i] == '\n' &&
        (bytes[i - 1] == '\n' || (bytes[i - 1] == '\r' && bytes[i - 2] == '\n')))
      return i + 1;
  return 0;
}

/* Whatever libsoup reads beyond one request is lost when its stream closes. So a connection is kept
 * only if the client has not sent ahead; closing tells such a client to send again. */
static void
take_head (IgiConnection *self, const char *head, gsize length, goffset n_bytes_after)
{
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_REQUEST);
  SoupHTTPVersion version;
  guint status = soup_headers_parse_request (head, (int) length, headers, NULL, NULL, &version);
  goffset body_length = soup_message_headers_get_content_length (headers);

  if (status != SOUP_STATUS_OK || body_length < 0)
    igi_connection_refuse (self, IGI_HTTP_ERROR_BAD_REQUEST, IGI_MESSAGE_BAD_HTTP);
  else if (body_length > IGI_MAX_BODY_BYTES)
    igi_connection_refuse (self, IGI_HTTP_ERROR_TOO_LARGE, IGI_MESSAGE_LARGE_BODY);
  else
    {
      self->keep_alive = version == SOUP_HTTP_1_1 && n_bytes_after <= body_length &&
                         soup_message_headers_get_encoding (headers) != SOUP_ENCODING_CHUNKED &&
                         !soup_message_headers_header_contains (headers, "Connection", "close");
      self->chunked = version != SOUP_HTTP_1_0;
      start_request (self);
    }
}

static void
await_head (IgiConnection *self)
{
  char bytes[IGI_MAX_HEADER_BYTES + IGI_MAX_BODY_BYTES + 1];
  gssize length = recv (g_socket_get_fd (self->socket), bytes, sizeof bytes, MSG_PEEK);
  gsize head;

  if (is_hang_up (length))
    drop (self);
  if (length <= 0)
    return;

  if (self->stage == IDLE)
    enter (self, HEAD, self->owner->limits->request_time);
  head = measure_head (bytes, MIN (length, IGI_MAX_HEADER_BYTES));
  if (head > 0)
    take_head (self, bytes, head, (goffset) (length - head));
  else if (length >= IGI_MAX_HEADER_BYTES)
    igi_connection_refuse (self, IGI_HTTP_ERROR_TOO_LARGE, "The request's headers are too large.");
}

/* Closing with input unread would reset the connection, and the client could miss its answer. */
static void
discard_input (IgiConnection *self)
{
  gssize length = recv (g_socket_get_fd (self->socket), NULL, DISCARDED_IN_A_TURN, MSG_TRUNC);

  if (is_hang_up (length))
    drop (self);
  else if (length > 0)
    watch_socket (self);
}

static void
flush (IgiConnection *self)
{
  int fd = g_socket_get_fd (self->socket);
  gssize sent = send (fd, self->unsent->str, self->unsent->len, MSG_NOSIGNAL);

  if (sent < 0 && errno != EAGAIN)
    {
      drop (self);
      return;
    }
  g_string_erase (self->unsent, 0, MAX (sent, 0));
  if (self->stage == CLOSING && self->unsent->len == 0)
    shutdown (fd, SHUT_WR);
}

static void
on_socket_changed (gpointer data)
{
  IgiConnection *self = data;

  switch (self->stage)
    {
    case IDLE:
    case HEAD:
      await_head (self);
      break;
    case REQUEST:
    case REPLY:
      break;
    case STREAMING:
    case CLOSING:
      if (self->unsent->len > 0)
        flush (self);
      discard_input (self);
      break;
    }
}

static void
on_deadline (gpointer data)
{
  IgiConnection *self = data;

  if (self->stage == HEAD || self->stage == REQUEST)
    igi_connection_refuse (self, IGI_HTTP_ERROR_TOO_SLOW, "The request took too long to arrive.");
  else
    igi_connection_free (self);
}

IgiConnection *
igi_connection_new (GSocket *socket, const IgiConnectionOwner *owner)
{
  IgiConnection *self = g_new0 (IgiConnection, 1);

  self->owner = owner;
  self->socket = g_object_ref (socket);
  self->watch = (IgiWatch){ on_socket_changed, self };
  self->deadline = (IgiTimer){ .func = on_deadline, .data = self };
  self->unsent = g_string_new (NULL);

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_USER_TIMEOUT, UNACKNOWLEDGED_MILLISECONDS, NULL);
  g_socket_set_option (socket, SOL_SOCKET, SO_SNDBUF, MAX_UNSENT_BYTES, NULL);
  enter (self, HEAD, owner->limits->request_time);
  watch_socket (self);
  return self;
}

void
igi_connection_free (IgiConnection *self)
{
  if (self->lost.func != NULL)
    self->lost.func (self->lost.data);
  self->owner->closed (self, self->owner->data);

  close_request_io (self);
  igi_timer_cancel (&self->deadline);
  igi_reactor_unwatch (self->owner->reactor, self->socket);
  g_socket_close (self->socket, NULL);
  g_object_unref (self->socket);
  g_string_free (self->unsent, TRUE);
  g_free (self);
}

IgiConnection *
igi_connection_from_io (GIOStream *request_io)
{
  return g_object_get_data (G_OBJECT (request_io), CONNECTION_KEY);
}

gboolean
igi_connection_begin_reply (IgiConnection *self)
{
  enter (self, REPLY, self->owner->limits->request_time);
  return self->keep_alive;
}

void
igi_connection_finish_reply (IgiConnection *self)
{
  if (self->stage != REPLY || !self->keep_alive)
    {
      igi_connection_close (self);
      return;
    }
  close_request_io (self);
  enter (self, IDLE, self->owner->limits->idle_time);
  watch_socket (self);
}

void
igi_connection_refuse (IgiConnection *self, IgiHttpError code, const char *message)
{
  g_autofree char *body = igi_http_error_to_json (code, message);
  guint status = igi_http_error_status (code);

  g_string_append_printf (
      self->unsent,
      "HTTP/1.1 %u %s\r\n"
      "Connection: close\r\n"
      "Content-Type: application/json\r\n"
      "Content-Length: %zu\r\n"
      "%s\r\n%s",
      status, soup_status_get_phrase (status), strlen (body),
      code == IGI_HTTP_ERROR_TOO_MANY ? "Retry-After: " IGI_RETRY_AFTER "\r\n" : "", body);
  igi_connection_close (self);
}

void
igi_connection_begin_stream (IgiConnection *self, IgiWakeFunc lost, gpointer data)
{
  close_request_io (self);
  igi_timer_cancel (&self->deadline);
  self->stage = STREAMING;
  self->lost = (IgiWatch){ lost, data };
  g_string_append_printf (self->unsent,
                          "HTTP/1.1 200 OK\r\n"
                          "Connection: close\r\n"
                          "Content-Type: text/event-stream\r\n"
                          "Cache-Control: no-store\r\n"
                          "X-Accel-Buffering: no\r\n"
                          "X-Content-Type-Options: nosniff\r\n"
                          "%s\r\n",
                          self->chunked ? "Transfer-Encoding: chunked\r\n" : "");
  watch_socket (self);
}

void
igi_connection_send (IgiConnection *self, const char *text)
{
  if (self->unsent->len > MAX_UNSENT_BYTES)
    drop (self);
  if (self->stage != STREAMING)
    return;

  if (self->chunked)
    g_string_append_printf (self->unsent, "%zx\r\n%s\r\n", strlen (text), text);
  else
    g_string_append (self->unsent, text);
  flush (self);
}

void
igi_connection_close (IgiConnection *self)
{
  self->lost.func = NULL;
  if (self->stage == CLOSING)
    return;

  if (self->stage == STREAMING && self->chunked)
    g_string_append (self->unsent, "0\r\n\r\n");
  close_request_io (self);
  enter (self, CLOSING, MIN (LINGER_SECONDS, self->owner->limits->request_time));
  flush (self);
  watch_socket (self);
}

char *
igi_connection_dup_server (IgiConnection *self)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (self->socket, NULL);
  g_autofree char *host = NULL;

  if (local == NULL)
    return NULL;

  /* GIO gives an IPv4 address also where an IPv6 socket has mapped it. */
  host =
      g_inet_address_to_string (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (local)));
  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, host,
                     g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (local)), "", NULL,
                     NULL);
}
