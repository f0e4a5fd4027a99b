/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-connection.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <libsoup/soup.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#define LENDER_KEY "igi-lender"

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
  IgiAlarm deadline;
  Stage stage;

  GSocketConnection *loan;
  gboolean keep_alive;

  GString *unsent;
  gboolean chunked;
  IgiWatch lost;
};

static void
set_deadline (IgiConnection *self, double seconds)
{
  igi_reactor_set_alarm (self->owner->reactor, &self->deadline, seconds);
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
look_again (IgiConnection *self)
{
  if (!igi_reactor_watch (self->owner->reactor, self->socket, &self->watch))
    drop (self);
}

static void
end_loan (IgiConnection *self)
{
  if (self->loan == NULL)
    return;
  g_object_set_data (G_OBJECT (self->loan), LENDER_KEY, NULL);
  g_socket_close (g_socket_connection_get_socket (self->loan), NULL);
  g_clear_object (&self->loan);
}

/* The loan has a descriptor of its own, which either side can close while the socket lives on. */
static void
lend (IgiConnection *self)
{
  g_autofd int fd = fcntl (g_socket_get_fd (self->socket), F_DUPFD_CLOEXEC, 0);
  g_autoptr (GSocket) twin = fd >= 0 ? g_socket_new_from_fd (fd, NULL) : NULL;
  g_autoptr (GSocketConnection) loan = NULL;

  if (twin == NULL)
    {
      igi_connection_refuse (self, IGI_REFUSAL_UNAVAILABLE, "The server has too many connections.");
      return;
    }
  g_steal_fd (&fd);
  loan = g_socket_connection_factory_create_connection (twin);
  g_object_set_data (G_OBJECT (loan), LENDER_KEY, self);
  self->loan = g_object_ref (loan);
  self->stage = REQUEST;
  self->owner->serve (self, G_IO_STREAM (loan), self->owner->data);
}

static gboolean
is_hang_up (gssize received)
{
  return received == 0 || (received < 0 && errno != EAGAIN);
}

/* 0 if no empty line has ended the head. */
static gsize
measure_head (const char *bytes, gsize length)
{
  for (gsize i = 2; i < length; i++)
    if (bytes[i] == '\n' &&
        (bytes[i - 1] == '\n' || (bytes[i - 1] == '\r' && bytes[i - 2] == '\n')))
      return i + 1;
  return 0;
}

/* What libsoup reads beyond one request is lost with the loan, so a connection is kept only if
 * nothing lies beyond. Closing tells a client that has sent ahead to send again. */
static void
take_head (IgiConnection *self, const char *head, gsize length, goffset n_bytes_after)
{
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_REQUEST);
  SoupHTTPVersion version;
  guint status = soup_headers_parse_request (head, (int) length, headers, NULL, NULL, &version);
  goffset body_length = soup_message_headers_get_content_length (headers);

  if (status != SOUP_STATUS_OK || body_length < 0)
    igi_connection_refuse (self, IGI_REFUSAL_BAD_REQUEST, IGI_MESSAGE_BAD_HTTP);
  else if (body_length > IGI_MAX_BODY_BYTES)
    igi_connection_refuse (self, IGI_REFUSAL_TOO_LARGE, IGI_MESSAGE_LARGE_BODY);
  else
    {
      self->keep_alive = version == SOUP_HTTP_1_1 && n_bytes_after <= body_length &&
                         soup_message_headers_get_encoding (headers) != SOUP_ENCODING_CHUNKED &&
                         !soup_message_headers_header_contains (headers, "Connection", "close");
      lend (self);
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
    igi_connection_refuse (self, IGI_REFUSAL_TOO_LARGE, "The request's headers are too large.");
}

/* To close with input unread would reset the connection, and the client could miss its answer. */
static void
discard_input (IgiConnection *self)
{
  gssize length = recv (g_socket_get_fd (self->socket), NULL, DISCARDED_IN_A_TURN, MSG_TRUNC);

  if (is_hang_up (length))
    drop (self);
  else if (length > 0)
    look_again (self);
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
    igi_connection_refuse (self, IGI_REFUSAL_TOO_SLOW, "The request took too long to arrive.");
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
  self->deadline = (IgiAlarm){ .func = on_deadline, .data = self };
  self->unsent = g_string_new (NULL);

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_USER_TIMEOUT, UNACKNOWLEDGED_MILLISECONDS, NULL);
  g_socket_set_option (socket, SOL_SOCKET, SO_SNDBUF, MAX_UNSENT_BYTES, NULL);
  enter (self, HEAD, owner->limits->request_time);
  look_again (self);
  return self;
}

void
igi_connection_free (IgiConnection *self)
{
  if (self->lost.func != NULL)
    self->lost.func (self->lost.data);
  self->owner->closed (self, self->owner->data);

  end_loan (self);
  igi_alarm_cancel (&self->deadline);
  igi_reactor_unwatch (self->owner->reactor, self->socket);
  g_socket_close (self->socket, NULL);
  g_object_unref (self->socket);
  g_string_free (self->unsent, TRUE);
  g_free (self);
}

IgiConnection *
igi_connection_from_loan (GIOStream *loan)
{
  return g_object_get_data (G_OBJECT (loan), LENDER_KEY);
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
  end_loan (self);
  enter (self, IDLE, self->owner->limits->idle_time);
  look_again (self);
}

void
igi_connection_refuse (IgiConnection *self, IgiRefusal refusal, const char *message)
{
  g_autofree char *body = igi_refusal_to_json (refusal, message);
  guint status = igi_refusal_status (refusal);

  g_string_append_printf (
      self->unsent,
      "HTTP/1.1 %u %s\r\n"
      "Connection: close\r\n"
      "Content-Type: application/json\r\n"
      "Content-Length: %zu\r\n"
      "%s\r\n%s",
      status, soup_status_get_phrase (status), strlen (body),
      refusal == IGI_REFUSAL_TOO_MANY ? "Retry-After: " IGI_RETRY_AFTER "\r\n" : "", body);
  igi_connection_close (self);
}

void
igi_connection_begin_stream (IgiConnection *self, gboolean chunked, IgiWakeFunc lost, gpointer data)
{
  end_loan (self);
  igi_alarm_cancel (&self->deadline);
  self->stage = STREAMING;
  self->chunked = chunked;
  self->lost = (IgiWatch){ lost, data };
  g_string_append_printf (self->unsent,
                          "HTTP/1.1 200 OK\r\n"
                          "Connection: close\r\n"
                          "Content-Type: text/event-stream\r\n"
                          "Cache-Control: no-store\r\n"
                          "X-Accel-Buffering: no\r\n"
                          "X-Content-Type-Options: nosniff\r\n"
                          "%s\r\n",
                          chunked ? "Transfer-Encoding: chunked\r\n" : "");
  look_again (self);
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
  end_loan (self);
  enter (self, CLOSING, MIN (LINGER_SECONDS, self->owner->limits->request_time));
  flush (self);
  look_again (self);
}
