/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A nearby host is gone, and others claim its game. It broadcasts, so it runs without a network.
 * tests/compatibility sets IGISORO_SERVER_IS_OLD, and provides version 1.0's server. */

#include "igi-mock-server.h"
#include "igi-test-net.h"
#include "protocol/igi-discovery.h"
#include "protocol/igi-host-proof.h"

#define ASKING "GET " IGI_MOCK_GAME "/proof?nonce="

typedef struct
{
  IgiMock *mocks[2];
  guint n_claiming; /* of the mocks, which answer a search in their order */
  GSource *answers;
  IgiOnlineMatch *match;
  char *old_address;
} Fixture;

static gboolean
on_question (GSocket *socket, GIOCondition condition, gpointer data)
{
  Fixture *f = data;
  g_autoptr (GSocketAddress) sender = NULL;
  char line[IGI_DISCOVERY_MAX_BYTES];

  g_socket_receive_from (socket, &sender, line, sizeof line, NULL, NULL);
  for (guint i = 0; i < f->n_claiming; i++)
    {
      g_autofree char *answer = g_strdup_printf ("igisoro 1 here %s " IGI_MOCK_CODE,
                                                 strrchr (f->mocks[i]->address, ':') + 1);

      g_socket_send_to (socket, sender, answer, strlen (answer), NULL, NULL);
    }
  return G_SOURCE_CONTINUE;
}

/* The match has a resignation to deliver, as a departure has. */
static void
set_up (Fixture *f, gconstpointer unused)
{
  g_autoptr (GSocketAddress) any =
      g_inet_socket_address_new_from_string ("0.0.0.0", IGI_DISCOVERY_PORT);
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, NULL);
  g_autoptr (IgiTicket) ticket = igi_mock_ticket ("http://127.0.0.1:1", "");

  g_assert_true (g_socket_bind (socket, any, TRUE, NULL));
  f->answers = g_socket_create_source (socket, G_IO_IN, NULL);
  g_source_set_callback (f->answers, G_SOURCE_FUNC (on_question), f, NULL);
  g_source_attach (f->answers, NULL);
  f->mocks[0] = igi_mock_new ();
  f->mocks[1] = igi_mock_new ();
  f->n_claiming = 1;
  f->old_address = g_strdup (ticket->server);
  ticket->nearby = TRUE;
  ticket->pending = IGI_PENDING_RESIGN;
  f->match = igi_online_match_new (ticket, IGI_TEST_TIMEOUTS);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_object_unref (f->match);
  g_source_destroy (f->answers);
  g_source_unref (f->answers);
  igi_mock_free (f->mocks[0]);
  igi_mock_free (f->mocks[1]);
  g_free (f->old_address);
}

/* Waits for a challenge, and returns the reply of a host that was reached at @address. */
static char *
take_challenge (IgiMock *mock, const char *address, IgiMockCall **call)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, "secret", -1);
  g_autofree char *nonce = NULL;
  g_autofree char *proof = NULL;
  const char *start;

  *call = igi_mock_take (mock, ASKING);
  start = (*call)->request->str + strlen (ASKING);
  nonce = g_strndup (start, strcspn (start, " "));
  proof = igi_host_proof_compute (hash, &(IgiCode){ IGI_MOCK_CODE }, address, nonce);
  return g_strdup_printf ("{'s':'%s','n':null}", proof);
}

static void
prove (IgiMock *mock, const char *address)
{
  IgiMockCall *call;
  g_autofree char *reply = take_challenge (mock, address, &call);

  igi_mock_reply (call, "200 OK", reply);
}

static void
answer_as_version_1_0 (IgiMock *mock)
{
  igi_mock_reply (igi_mock_take (mock, ASKING), "404 Not Found", "{'error':'not-found'}");
}

static void
assert_has_no_token (IgiMock *mock)
{
  for (guint i = 0; i < mock->calls->len; i++)
    {
      const char *request = ((IgiMockCall *) mock->calls->pdata[i])->request->str;

      g_assert_null (strstr (request, "secret"));
      g_assert_true (*request == '\0' || g_str_has_prefix (request, ASKING));
    }
}

static void
assert_is_asked (Fixture *f)
{
  IGI_TEST_WAIT (igi_online_match_get_unproved_host (f->match) != NULL);
  g_assert_cmpstr (igi_online_match_get_unproved_host (f->match), ==, f->mocks[0]->address);
  g_assert_cmpstr (igi_online_match_get_ticket (f->match)->server, ==, f->old_address);
  assert_has_no_token (f->mocks[0]);
}

static void
assert_plays_at (Fixture *f, IgiMock *mock)
{
  IgiMockCall *call = igi_mock_take (mock, "POST " IGI_MOCK_GAME "/resign");

  g_assert_nonnull (strstr (call->request->str, "Bearer secret"));
  g_assert_cmpstr (igi_online_match_get_ticket (f->match)->server, ==, mock->address);
  g_assert_null (igi_online_match_get_unproved_host (f->match));
}

static void
test_proof_is_enough (Fixture *f, gconstpointer unused)
{
  prove (f->mocks[0], f->mocks[0]->address);
  assert_plays_at (f, f->mocks[0]);
}

static void
test_passed_on_proof_is_not (Fixture *f, gconstpointer unused)
{
  prove (f->mocks[0], f->mocks[1]->address);
  assert_is_asked (f);
}

static void
test_old_proof_is_not (Fixture *f, gconstpointer unused)
{
  IgiMockCall *call;
  g_autofree char *reply = take_challenge (f->mocks[0], f->mocks[0]->address, &call);

  igi_mock_reply (call, "503 Busy", "{'error':'unavailable'}");
  call = igi_mock_take (f->mocks[0], ASKING);
  g_assert_null (igi_online_match_get_unproved_host (f->match));
  igi_mock_reply (call, "200 OK", reply);
  assert_is_asked (f);
}

static void
test_stranger_cannot_hide_the_host (Fixture *f, gconstpointer unused)
{
  f->n_claiming = 2;
  answer_as_version_1_0 (f->mocks[0]);
  prove (f->mocks[1], f->mocks[1]->address);
  assert_plays_at (f, f->mocks[1]);
  assert_has_no_token (f->mocks[0]);
}

static void
test_no_loses_nothing (Fixture *f, gconstpointer unused)
{
  answer_as_version_1_0 (f->mocks[0]);
  assert_is_asked (f);
  igi_online_match_trust_host (f->match, FALSE);

  /* A second press finds no question. Nor does another port of that machine raise one. */
  igi_online_match_trust_host (f->match, TRUE);
  f->n_claiming = 2;
  for (int round = 0; round < 2; round++)
    {
      answer_as_version_1_0 (f->mocks[0]);
      g_assert_null (igi_online_match_get_unproved_host (f->match));
      answer_as_version_1_0 (f->mocks[1]);
    }
  g_assert_true (igi_online_match_has_distrusted_host (f->match));
  g_assert_cmpint (igi_online_match_get_connection_state (f->match), ==,
                   IGI_CONNECTION_RECONNECTING);

  igi_online_match_reconsider_hosts (f->match);
  assert_is_asked (f);
  igi_online_match_trust_host (f->match, TRUE);
  assert_plays_at (f, f->mocks[0]);
  assert_has_no_token (f->mocks[1]);
}

static void
test_proof_counts_after_a_no (Fixture *f, gconstpointer unused)
{
  answer_as_version_1_0 (f->mocks[0]);
  assert_is_asked (f);
  igi_online_match_trust_host (f->match, FALSE);
  test_proof_is_enough (f, NULL);
}

static void
test_real_server (void)
{
  GSubprocess *process =
      igi_test_spawn ((const char *[]){ g_getenv ("IGISORO_SERVER"), "--discoverable", "--listen",
                                        "0.0.0.0:0", "--data", g_get_user_data_dir (), NULL });
  g_autofree char *server = g_strdup_printf ("http://127.0.0.1:%u", igi_test_read_port (process));
  g_autoptr (IgiTicket) host = igi_test_invite (server);
  g_autoptr (IgiTicket) guest = igi_test_join (NULL, &host->code, NULL);
  g_autoptr (IgiOnlineMatch) match = NULL;

  g_set_str (&guest->server, "http://127.0.0.1:1");
  match = igi_online_match_new (guest, IGI_TEST_TIMEOUTS);
  if (g_getenv ("IGISORO_SERVER_IS_OLD") != NULL)
    {
      IGI_TEST_WAIT (igi_online_match_get_unproved_host (match) != NULL);
      igi_online_match_trust_host (match, TRUE);
    }
  IGI_TEST_WAIT (igi_online_match_get_connection_state (match) == IGI_CONNECTION_CONNECTED);
  g_assert_cmpstr (igi_online_match_get_ticket (match)->server, ==, server);
  igi_test_kill (&process);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
#define ADD(name, func) g_test_add ("/moved-host/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("proof-is-enough", test_proof_is_enough);
  ADD ("passed-on-proof-is-not", test_passed_on_proof_is_not);
  ADD ("old-proof-is-not", test_old_proof_is_not);
  ADD ("stranger-cannot-hide-the-host", test_stranger_cannot_hide_the_host);
  ADD ("no-loses-nothing", test_no_loses_nothing);
  ADD ("proof-counts-after-a-no", test_proof_counts_after_a_no);
  g_test_add_func ("/moved-host/real-server", test_real_server);
  return g_test_run ();
}
