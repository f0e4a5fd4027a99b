/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "client/igi-request.h"

#include "client/igi-address.h"
#include "client/igi-event-reader.h"
#include "protocol/igi-plain-json.h"

enum
{
  READ_BYTES = 4096,
  MAX_STREAM_BYTES = 8 * IGI_REPLY_MAX_BYTES, /* a flood then ends, and the retry pauses */
  MAX_RETRY_AFTER_SECONDS = 60,
  MAX_CONNECTIONS = 4,
  IDLE_SECONDS = 10, /* on a poor network, a connection that has idled longer is often dead */
};

typedef struct
{
  SoupMessage *message;
  IgiTimeouts timeouts;
  GCancellable *stop; /* by the caller or by the timer */
  gulong cancelled_id;
  guint timer;
  GInputStream *stream;
  gsize n_bytes;
  GString *body;

  IgiEventFunc on_event;
  gpointer user_data;
  IgiEventReader *reader; /* once the response has proved to be an event stream */
  gboolean has_had_event;
} Request;

SoupSession *
igi_request_session_new (const char *server)
{
  SoupSession *session =
      soup_session_new_with_options ("user-agent", "Igisoro/" IGI_VERSION, "max-conns-per-host",
                                     MAX_CONNECTIONS, "idle-timeout", IDLE_SECONDS, NULL);

  /* A school's proxy cannot reach the laptop on the next desk. */
  if (igi_address_get_reach (server) != IGI_REACH_INTERNET)
    soup_session_set_proxy_resolver (session, NULL);
  soup_session_remove_feature_by_type (session, SOUP_TYPE_AUTH_MANAGER);
  soup_session_remove_feature_by_type (session, SOUP_TYPE_CONTENT_DECODER);
  return session;
}

static void
set_body (SoupMessage *message, JsonObject *body)
{
  char *text = igi_json_to_text (body);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  soup_message_set_request_body_from_bytes (message, "application/json", bytes);
}

SoupMessage *
igi_request_new (
    const char *method, const char *server, const char *route, const char *token, JsonObject *body)
{
  g_autofree char *url = g_strconcat (server, "/v1/", route, NULL);
  SoupMessage *message = soup_message_new (method, url);

  g_return_val_if_fail (message != NULL, NULL);

  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  if (token != NULL)
    {
      g_autofree char *bearer = g_strconcat ("Bearer ", token, NULL);

      soup_message_headers_replace (soup_message_get_request_headers (message), "Authorization",
                                    bearer);
    }
  if (body != NULL)
    set_body (message, body);
  return message;
}

SoupMessage *
igi_request_new_for_game (const char *method,
                          const char *server,
                          const IgiCode *code,
                          const char *tail,
                          const char *token,
                          JsonObject *body)
{
  g_autofree char *route = g_strconcat ("games/", code->text, tail, NULL);

  return igi_request_new (method, server, route, token, body);
}

static void
request_free (gpointer data)
{
  Request *self = data;

  g_clear_pointer (&self->reader, igi_event_reader_free);
  g_string_free (self->body, TRUE);
  g_object_unref (self->stop);
  g_object_unref (self->message);
  g_free (self);
}

static void
on_timeout (gpointer user_data)
{
  Request *self = user_data;

  self->timer = 0;
  g_cancellable_cancel (self->stop);
}

static void
restart_timer (Request *self, guint milliseconds)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (milliseconds, on_timeout, self);
}

/* Takes @task, and @reply or @error. */
static void
finish (GTask *task, JsonObject *reply, GError *error)
{
  Request *self = g_task_get_task_data (task);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_disconnect (g_task_get_cancellable (task), self->cancelled_id);
  g_clear_object (&self->stream);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, reply, reply ? (GDestroyNotify) json_object_unref : NULL);
  g_object_unref (task);
}

static void
fail (GTask *task, IgiNetError code)
{
  GError *error = NULL;

  igi_net_fail (&error, code);
  finish (task, NULL, error);
}

static void
end_body (GTask *task)
{
  Request *self = g_task_get_task_data (task);
  GError *error = NULL;
  JsonObject *reply = igi_reply_parse_response (soup_message_get_status (self->message),
                                                self->body->str, self->body->len, &error);

  if (reply != NULL && self->on_event != NULL)
    {
      g_clear_pointer (&reply, json_object_unref);
      igi_net_fail (&error, IGI_NET_ERROR_BAD_REPLY);
    }
  finish (task, reply, error);
}

static gboolean
take_events (Request *self, const char *data, gsize length, GError **error)
{
  g_autoptr (GPtrArray) events = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  if (self->n_bytes > MAX_STREAM_BYTES)
    return igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  if (!igi_event_reader_feed (self->reader, data, length, events, error))
    return FALSE;

  for (guint i = 0; i < events->len && !g_cancellable_is_cancelled (self->stop); i++)
    {
      gsize size;
      const char *text = g_bytes_get_data (events->pdata[i], &size);
      g_autoptr (JsonObject) event = igi_reply_parse (text, size, error);

      if (event == NULL || !self->on_event (event, self->user_data, error))
        return FALSE;
      self->has_had_event = TRUE;
    }

  /* Heartbeats count only once the first event has come. */
  if (self->has_had_event)
    restart_timer (self, self->timeouts.silence);
  return TRUE;
}

static void read_more (GTask *task);

static void
on_read (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  GTask *task = user_data;
  Request *self = g_task_get_task_data (task);
  g_autoptr (GBytes) bytes =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, NULL);
  GError *error = NULL;
  gsize length = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &length) : NULL;

  self->n_bytes += length;
  if (bytes == NULL || (length == 0 && self->reader != NULL && !self->has_had_event))
    fail (task, IGI_NET_ERROR_UNREACHABLE);
  else if (self->reader == NULL)
    {
      g_string_append_len (self->body, data, (gssize) length);
      if (length == 0 || self->n_bytes > IGI_REPLY_MAX_BYTES)
        end_body (task);
      else
        read_more (task);
    }
  else if (length > 0 && take_events (self, data, length, &error))
    read_more (task);
  else
    finish (task, NULL, error);
}

static void
read_more (GTask *task)
{
  Request *self = g_task_get_task_data (task);

  g_input_stream_read_bytes_async (self->stream, READ_BYTES, G_PRIORITY_DEFAULT, self->stop,
                                   on_read, task);
}

static gboolean
is_event_stream (SoupMessage *message)
{
  const char *type =
      soup_message_headers_get_one (soup_message_get_response_headers (message), "Content-Type");

  return soup_message_get_status (message) == SOUP_STATUS_OK && type != NULL &&
         g_str_has_prefix (type, "text/event-stream");
}

static void
on_sent (GObject *session, GAsyncResult *result, gpointer user_data)
{
  GTask *task = user_data;
  Request *self = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  self->stream = soup_session_send_finish (SOUP_SESSION (session), result, &error);
  if (self->stream == NULL)
    {
      if (g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
        fail (task, IGI_NET_ERROR_CERTIFICATE);
      else
        fail (task, IGI_NET_ERROR_UNREACHABLE);
      return;
    }
  if (self->on_event != NULL && is_event_stream (self->message))
    {
      self->reader = igi_event_reader_new ();
      restart_timer (self, self->timeouts.silence);
    }
  read_more (task);
}

static void
pass_cancellation (GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel (stop);
}

void
igi_request_follow_async (SoupSession *session,
                          SoupMessage *message,
                          const IgiTimeouts *timeouts,
                          IgiEventFunc on_event,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  GTask *task = g_task_new (session, cancellable, callback, user_data);
  Request *self = g_new0 (Request, 1);

  self->message = g_object_ref (message);
  self->timeouts = *timeouts;
  self->stop = g_cancellable_new ();
  self->body = g_string_new (NULL);
  self->on_event = on_event;
  self->user_data = user_data;
  g_task_set_task_data (task, self, request_free);
  if (cancellable != NULL)
    self->cancelled_id =
        g_cancellable_connect (cancellable, G_CALLBACK (pass_cancellation), self->stop, NULL);
  restart_timer (self, timeouts->reply);
  soup_session_send_async (session, message, G_PRIORITY_DEFAULT, self->stop, on_sent, task);
}

gboolean
igi_request_follow_finish (GAsyncResult *result, GError **error)
{
  gboolean failed = g_task_had_error (G_TASK (result));

  g_task_propagate_pointer (G_TASK (result), error);
  return !failed;
}

void
igi_request_send_async (SoupSession *session,
                        SoupMessage *message,
                        const IgiTimeouts *timeouts,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  igi_request_follow_async (session, message, timeouts, NULL, cancellable, callback, user_data);
}

JsonObject *
igi_request_send_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

guint
igi_request_get_retry_after (GAsyncResult *result)
{
  Request *self = g_task_get_task_data (G_TASK (result));
  const char *text = soup_message_headers_get_one (
      soup_message_get_response_headers (self->message), "Retry-After");
  guint64 seconds;

  if (text == NULL || !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &seconds, NULL))
    return 0;
  return (guint) MIN (seconds, MAX_RETRY_AFTER_SECONDS) * 1000;
}
