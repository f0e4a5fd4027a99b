/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A host listens on every interface, so this runs only under without-network. */

#include <json-glib/json-glib.h>
#include <libsoup/soup.h>

#include "protocol/igi-discovery.h"
#include "server/igi-host.h"

#define STANDARD "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static IgiHost *
start (const char *name, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  igi_host_start_async (folder, IGI_HOST_DEFAULT_PORT, cancellable, keep_result, &result);
  await (&result);
  return igi_host_start_finish (result, error);
}

static void
stop (IgiHost *host)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_host_stop_async (host, keep_result, &result);
  await (&result);
  igi_host_stop_finish (host, result);
  g_object_unref (host);
}

/* It blocks this thread, which a host must not need. */
static char *
post_body_for_code (IgiHost *host, const char *path, const char *body)
{
  g_autofree char *uri = g_strdup_printf ("http://127.0.0.1:%u%s", igi_host_get_port (host), path);
  g_autoptr (SoupSession) session = soup_session_new_with_options ("proxy-resolver", NULL, NULL);
  g_autoptr (SoupMessage) message = soup_message_new ("POST", uri);
  g_autoptr (GBytes) request = g_bytes_new_static (body, strlen (body));
  g_autoptr (GBytes) reply = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  soup_message_set_request_body_from_bytes (message, NULL, request);
  reply = soup_session_send_and_read (session, message, NULL, NULL);
  g_assert_true (SOUP_STATUS_IS_SUCCESSFUL (soup_message_get_status (message)));
  text = g_strndup (g_bytes_get_data (reply, NULL), g_bytes_get_size (reply));
  root = json_from_string (text, NULL);
  return g_strdup (json_object_get_string_member (json_node_get_object (root), "code"));
}

static char *
post_for_code (IgiHost *host, const char *path)
{
  return post_body_for_code (host, path, "{\"name\": \"Keza\"}");
}

static void
test_games_outlive_a_stop (void)
{
  IgiHost *host = start ("host", NULL, NULL);
  g_autofree char *code = post_for_code (host, "/v1/games");
  g_autofree char *path = g_strdup_printf ("/v1/games/%s/join", code);
  g_autofree char *joined = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (start ("host", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  stop (host);

  host = start ("host", NULL, NULL);
  g_assert_cmpuint (igi_host_get_port (host), ==, IGI_HOST_DEFAULT_PORT);
  joined = post_for_code (host, path);
  g_assert_cmpstr (joined, ==, code);
  stop (host);
}

static void
assert_contents (const char *path, const char *suffix, const char *expected)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (name, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static void
test_damaged_database_is_set_aside (void)
{
  static const char *const texts[] = { "This is not a database.", "Nor is this one." };
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "host/games.sqlite", NULL);
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  IgiHost *host = start ("host", NULL, NULL);

  g_assert_null (igi_host_get_set_aside (host));
  stop (host);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_file_set_contents (path, texts[i], -1, NULL);
      g_file_set_contents (log, "Its log", -1, NULL);
      host = start ("host", NULL, NULL);
      g_assert_nonnull (host);
      g_ptr_array_add (places, g_strdup (igi_host_get_set_aside (host)));
      g_free (post_for_code (host, "/v1/games"));
      stop (host);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      assert_contents (places->pdata[i], "", texts[i]);
      assert_contents (places->pdata[i], "-wal", "Its log");
    }
}

static IgiHost *
start_when_free (const char *name)
{
  IgiHost *host = NULL;

  while (host == NULL)
    host = start (name, NULL, NULL);
  return host;
}

static void
test_dropping_or_cancelling_stops_it (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (start ("host", cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_object_unref (start_when_free ("host"));
  stop (start_when_free ("host"));
}

static void
broadcast (GSocket *socket, const char *line)
{
  g_autoptr (GSocketAddress) all =
      g_inet_socket_address_new_from_string ("127.255.255.255", IGI_DISCOVERY_PORT);

  g_assert_cmpint (g_socket_send_to (socket, all, line, strlen (line), NULL, NULL), >, 0);
}

static void
assert_answer (GSocket *socket, IgiHost *host, const char *expected)
{
  char bytes[IGI_DISCOVERY_MAX_BYTES];
  gssize length = g_socket_receive (socket, bytes, sizeof bytes, NULL, NULL);
  guint16 port;
  IgiCode code;

  g_assert_true (igi_discovery_read_answer (bytes, length, &port, &code));
  g_assert_cmpuint (port, ==, igi_host_get_port (host));
  g_assert_cmpstr (code.text, ==, expected);
}

static void
test_two_hosts_hear_broadcasts (void)
{
  IgiHost *hosts[] = { start ("first", NULL, NULL), start ("second", NULL, NULL) };
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, NULL);
  g_autofree char *pairing = NULL;
  g_autofree char *match = NULL;

  g_assert_cmpuint (igi_host_get_port (hosts[0]), !=, igi_host_get_port (hosts[1]));
  g_socket_set_broadcast (socket, TRUE);
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *code = post_for_code (hosts[i], "/v1/games");
      g_autofree char *question = g_strconcat ("igisoro 1 game ", code, NULL);

      broadcast (socket, "nonsense");
      broadcast (socket, "igisoro 1 game BBBBBB");
      broadcast (socket, "igisoro 1 waiting " STANDARD);
      broadcast (socket, question);
      assert_answer (socket, hosts[i], code);
    }

  stop (hosts[0]);

  /* Only the question that names its terms finds the match. */
  match = post_body_for_code (hosts[1], "/v1/pairings", "{\"name\": \"\", \"match\": 3}");
  broadcast (socket, "igisoro 1 waiting " STANDARD);
  broadcast (socket, "igisoro 2 waiting " STANDARD " {\"match\":5}");
  broadcast (socket, "igisoro 2 waiting " STANDARD " {\"match\":3}");
  assert_answer (socket, hosts[1], match);

  pairing = post_for_code (hosts[1], "/v1/pairings");
  broadcast (socket, "igisoro 1 waiting " STANDARD);
  assert_answer (socket, hosts[1], pairing);
  stop (hosts[1]);
}

static void
run (const char *command)
{
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_addresses (void)
{
  g_auto (GStrv) addresses = NULL;

  run ("ip link add name wlan0 type veth peer name docker0");
  run ("ip address add 172.17.0.1/16 dev docker0");
  run ("ip address add 192.168.1.7/24 dev wlan0");
  addresses = igi_host_list_addresses ();
  g_assert_null (addresses[0]);

  run ("ip link set docker0 up");
  run ("ip link set wlan0 up");
  while (g_strv_length (addresses) < 2)
    {
      g_usleep (G_USEC_PER_SEC / 100);
      g_strfreev (addresses);
      addresses = igi_host_list_addresses ();
    }
  g_assert_cmpstrv (addresses, ((const char *[]){ "192.168.1.7", "172.17.0.1", NULL }));
  run ("ip link delete wlan0");
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) addresses = igi_host_list_addresses ();

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  if (addresses[0] != NULL)
    g_error ("There is a network here: run this under tests/server/without-network");

  g_test_add_func ("/host/games-outlive-a-stop", test_games_outlive_a_stop);
  g_test_add_func ("/host/damaged-database-is-set-aside", test_damaged_database_is_set_aside);
  g_test_add_func ("/host/two-hosts-hear-broadcasts", test_two_hosts_hear_broadcasts);
  g_test_add_func ("/host/dropping-or-cancelling-stops-it", test_dropping_or_cancelling_stops_it);
  g_test_add_func ("/host/addresses", test_addresses);
  return g_test_run ();
}
