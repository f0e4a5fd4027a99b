/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-http.h"

#include "server/igi-gate.h"
#include "server/igi-json.h"

#define LOAN_KEY "igi-loan"

struct _IgiHttp
{
  const IgiLimits *limits;
  IgiHttpRequestFunc handle;
  gpointer handle_data;
  IgiGate *gate;
  SoupServer *soup;
};

/* libsoup does not say which stream a message came from, but it keeps the address that came with
 * the stream. NULL if the connection has been taken back. */
static IgiConnection *
find_connection (SoupServerMessage *message)
{
  GSocketAddress *peer = soup_server_message_get_remote_address (message);

  return igi_connection_from_loan (g_object_get_data (G_OBJECT (peer), LOAN_KEY));
}

static void
on_serve (GIOStream *loan, GSocketAddress *peer, gpointer data)
{
  IgiHttp *self = data;
  GInetAddress *address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer));
  g_autoptr (GSocketAddress) label = g_inet_socket_address_new (address, 0);

  g_object_set_data_full (G_OBJECT (label), LOAN_KEY, g_object_ref (loan), g_object_unref);
  soup_server_accept_iostream (self->soup, loan, peer, label, NULL);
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
    igi_connection_refuse (connection, IGI_REFUSAL_TOO_LARGE, IGI_MESSAGE_LARGE_BODY);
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
  /* libsoup answers what it cannot parse without asking, with whatever body it finds. */
  set_json (message, igi_refusal_to_json (IGI_REFUSAL_BAD_REQUEST, IGI_MESSAGE_BAD_HTTP));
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

static IgiOrigin
find_origin (IgiHttp *self, SoupServerMessage *message)
{
  GSocketAddress *peer = soup_server_message_get_remote_address (message);
  IgiOrigin origin =
      igi_origin_of (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
  const char *forwarded = soup_message_headers_get_list (
      soup_server_message_get_request_headers (message), "X-Forwarded-For");

  if (self->limits->trust_forwarded && forwarded != NULL)
    igi_origin_read_forwarded (&origin, forwarded);
  return origin;
}

static void
reply_with_error (IgiHttpRequest *request, const GError *error)
{
  gboolean is_refusal = error->domain == IGI_REFUSAL;
  IgiRefusal refusal = is_refusal ? error->code : IGI_REFUSAL_UNAVAILABLE;

  if (!is_refusal)
    g_message ("%s", error->message);
  if (refusal == IGI_REFUSAL_TOO_MANY)
    igi_http_request_set_reply_header (request, "Retry-After", IGI_RETRY_AFTER);
  if (refusal == IGI_REFUSAL_BAD_TOKEN)
    igi_http_request_set_reply_header (request, "WWW-Authenticate", "Bearer");
  soup_server_message_set_status (request->message, igi_refusal_status (refusal), NULL);
  set_json (request->message,
            igi_refusal_to_json (refusal, is_refusal ? error->message
                                                     : "The server cannot use its database."));
}

static void
on_request (SoupServer *soup,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  IgiHttp *self = data;
  IgiHttpRequest request = { message, find_connection (message), find_origin (self, message), path,
                             query };
  g_autoptr (GError) error = NULL;

  if (request.connection == NULL ||
      !igi_gate_admit (self->gate, request.connection, &request.origin))
    return;

  soup_message_body_truncate (soup_server_message_get_response_body (message));
  if (!igi_connection_begin_reply (request.connection))
    igi_http_request_set_reply_header (&request, "Connection", "close");
  igi_http_request_set_reply_header (&request, "Cache-Control", "no-store");
  igi_http_request_set_reply_header (&request, "X-Content-Type-Options", "nosniff");

  if (!self->handle (&request, self->handle_data, &error))
    reply_with_error (&request, error);
}

IgiHttp *
igi_http_new (IgiReactor *reactor,
              const IgiLimits *limits,
              IgiHttpRequestFunc handle,
              gpointer data)
{
  IgiHttp *self = g_new0 (IgiHttp, 1);

  self->limits = limits;
  self->handle = handle;
  self->handle_data = data;
  self->gate = igi_gate_new (reactor, limits, on_serve, self);
  self->soup = soup_server_new ("raw-paths", TRUE, NULL);
  soup_server_add_handler (self->soup, NULL, on_request, self, NULL);
  g_signal_connect (self->soup, "request-started", G_CALLBACK (on_request_started), NULL);
  g_signal_connect (self->soup, "request-aborted", G_CALLBACK (on_request_aborted), NULL);
  return self;
}

void
igi_http_free (IgiHttp *self)
{
  igi_gate_free (self->gate);
  soup_server_disconnect (self->soup);
  g_object_unref (self->soup);
  g_free (self);
}

guint16
igi_http_listen (IgiHttp *self, GInetAddress *address, guint16 port, GError **error)
{
  return igi_gate_listen (self->gate, address, port, error);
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
