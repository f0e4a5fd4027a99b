/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-mock-server.h"

#include "client/igi-state.h"
#include "igi-test-net.h"

static void
call_free (gpointer data)
{
  IgiMockCall *call = data;

  g_string_free (call->request, TRUE);
  g_object_unref (call->connection);
  g_free (call);
}

static gboolean
is_whole (const char *request)
{
  const char *end = strstr (request, "\r\n\r\n");

  return end != NULL && (!g_str_has_prefix (request, "POST") || g_str_has_suffix (end, "}"));
}

static gboolean
on_incoming (GSocketService *service, GSocketConnection *connection, GObject *source, IgiMock *self)
{
  IgiMockCall *call = g_new0 (IgiMockCall, 1);

  call->connection = g_object_ref (connection);
  call->request = g_string_new (NULL);
  g_ptr_array_add (self->calls, call);
  return TRUE;
}

IgiMock *
igi_mock_new (void)
{
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  IgiMock *self = g_new0 (IgiMock, 1);

  self->calls = g_ptr_array_new_with_free_func (call_free);
  self->service = g_socket_service_new ();
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (self->service), any,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &bound, NULL));
  self->address = g_strdup_printf ("http://127.0.0.1:%u",
                                   g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  g_signal_connect (self->service, "incoming", G_CALLBACK (on_incoming), self);
  return self;
}

void
igi_mock_free (IgiMock *self)
{
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_object_unref (self->service);
  g_ptr_array_unref (self->calls);
  g_free (self->address);
  g_free (self);
}

static IgiMockCall *
find_call (IgiMock *self, const char *start)
{
  for (guint i = 0; i < self->calls->len; i++)
    {
      IgiMockCall *call = self->calls->pdata[i];
      char bytes[4096];
      gssize length = 0;

      if (call->is_taken)
        continue;
      length = g_socket_receive_with_blocking (g_socket_connection_get_socket (call->connection),
                                               bytes, sizeof bytes, FALSE, NULL, NULL);
      g_string_append_len (call->request, bytes, MAX (length, 0));
      call->is_taken =
          is_whole (call->request->str) && g_str_has_prefix (call->request->str, start);
      if (call->is_taken)
        return call;
    }
  return NULL;
}

static gboolean
wake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

IgiMockCall *
igi_mock_take (IgiMock *self, const char *start)
{
  guint waker = g_timeout_add (2, wake, NULL);
  IgiMockCall *call;

  for (call = find_call (self, start); call == NULL; call = find_call (self, start))
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (waker);
  return call;
}

const char *
igi_mock_get_body (IgiMockCall *call)
{
  return strstr (call->request->str, "\r\n\r\n") + 4;
}

/* The client may hang up before it has heard everything. */
void
igi_mock_write (IgiMockCall *call, const char *text)
{
  g_autoptr (GAsyncResult) result = NULL;

  g_output_stream_write_all_async (g_io_stream_get_output_stream (G_IO_STREAM (call->connection)),
                                   text, strlen (text), G_PRIORITY_DEFAULT, NULL,
                                   igi_test_keep_result, &result);
  IGI_TEST_WAIT (result != NULL);
}

void
igi_mock_cut (IgiMockCall *call)
{
  g_io_stream_close (G_IO_STREAM (call->connection), NULL, NULL);
}

void
igi_mock_reply (IgiMockCall *call, const char *status, const char *body)
{
  g_autofree char *text =
      g_strdup_printf ("HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n%s", status,
                       strlen (body), body);

  igi_mock_write (call, g_strdelimit (text, "'", '"'));
  igi_mock_cut (call);
}

IgiMockCall *
igi_mock_take_stream (IgiMock *self)
{
  IgiMockCall *call = igi_mock_take (self, "GET " IGI_MOCK_GAME "/events?lease=");

  igi_mock_write (call, "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"
                        "Connection: close\r\n\r\n");
  return call;
}

void
igi_mock_tell (IgiMockCall *stream, const char *moves, const char *changes)
{
  g_autofree char *state = igi_mock_state (moves, changes);
  g_autofree char *event = g_strdup_printf ("data: %s\n\n", state);

  igi_mock_write (stream, event);
}

/* Of two members with one name, json-glib keeps the later. */
char *
igi_mock_state (const char *moves, const char *changes)
{
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);
  g_autoptr (GString) list = g_string_new (NULL);
  IgiPosition first = igi_position_start_igisoro (0), position = first;
  char *state;

  for (guint i = 0; texts[i] != NULL; i++)
    {
      IgiMove move = igi_test_move (&position, texts[i]);

      g_assert_cmpint (igi_move_play (&move, &position, &position), ==, IGI_FAULT_NONE);
      g_string_append_printf (list, "%s'%s'", i > 0 ? "," : "", texts[i]);
    }
  state = g_strdup_printf ("{'code':'" IGI_MOCK_CODE "','version':%u,'first':'%s','position':'%s',"
                           "'from':0,'moves':[%s],'result':'*','ending':null,'south':'Keza',"
                           "'north':'Ganza','seat':'s','present':{'s':true,'n':true},"
                           "'wins':{'s':0,'n':0}%s%s}",
                           10 * g_strv_length (texts) + 10, igi_position_format (&first).text,
                           igi_position_format (&position).text, list->str, *changes ? "," : "",
                           changes);
  return g_strdelimit (state, "'", '"');
}

IgiTicket *
igi_mock_ticket (const char *server, const char *moves)
{
  return igi_mock_changed_ticket (server, moves, "");
}

IgiTicket *
igi_mock_changed_ticket (const char *server, const char *moves, const char *changes)
{
  g_autofree char *text = igi_mock_state (moves, changes);
  g_autoptr (JsonObject) reply = igi_reply_parse (text, strlen (text), NULL);
  g_autoptr (IgiState) state = igi_state_read (reply, NULL);

  return igi_state_make_ticket (state, server, &state->code, "secret", NULL);
}
