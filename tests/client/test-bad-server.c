/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The client against a server that lies, stalls, drops replies and cuts streams. */

#include "client/igi-reply.h"
#include "igi-mock-server.h"
#include "igi-test-net.h"

#define JOIN "POST " IGI_MOCK_GAME "/join"
#define MOVES "POST " IGI_MOCK_GAME "/moves"
#define OPENING "POST " IGI_MOCK_GAME "/opening"
#define TIMED "'clock':{'seconds':60},'clock_starts_in':0,'time_left':{'s':60000,'n':0}"
#define DRAW "POST " IGI_MOCK_GAME "/draw"
#define EVENTS "GET " IGI_MOCK_GAME "/events"

typedef struct
{
  IgiMock *mock;
  IgiMockCall *stream;
  IgiOnlineMatch *online;
  IgiMatch *match;
  guint n_refused;
  guint n_declined;
} Fixture;

static void
await_connection (Fixture *f, IgiConnectionState state)
{
  IGI_TEST_WAIT (igi_online_match_get_connection_state (f->online) == state);
}

static void
set_up (Fixture *f, gconstpointer terms)
{
  const char *moves = terms != NULL ? "" : "d2 e3";
  const char *changes = terms != NULL ? terms : "";
  g_autoptr (IgiTicket) ticket = NULL;

  f->mock = igi_mock_new ();
  ticket = igi_mock_changed_ticket (f->mock->address, moves, changes);
  f->online = igi_online_match_new (ticket, IGI_TEST_TIMEOUTS);
  f->match = IGI_MATCH (f->online);
  g_signal_connect_swapped (f->match, "move-refused", G_CALLBACK (igi_test_count), &f->n_refused);
  g_signal_connect_swapped (f->match, "draw-declined", G_CALLBACK (igi_test_count), &f->n_declined);
  f->stream = igi_mock_take_stream (f->mock);
  igi_mock_tell (f->stream, moves, changes);
  await_connection (f, IGI_CONNECTION_CONNECTED);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_assert_finalize_object (f->online);
  igi_mock_free (f->mock);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static guint
count_moves (Fixture *f)
{
  return igi_game_get_n_moves (igi_test_get_game (f->online));
}

static void
submit (Fixture *f, const char *text)
{
  IgiPosition position = igi_game_get_position (igi_test_get_game (f->online));
  IgiMove move = igi_test_move (&position, text);

  g_assert_true (igi_match_submit (f->match, &move, NULL));
  g_assert_false (igi_match_allows (f->match, IGI_MATCH_MOVE));
  g_assert_false (igi_match_submit (f->match, &move, NULL));
}

static void
answer (Fixture *f, const char *start, const char *moves, const char *changes)
{
  g_autofree char *state = igi_mock_state (moves, changes);

  igi_mock_reply (igi_mock_take (f->mock, start), "200 OK", state);
}

static void
test_move_is_repeated (Fixture *f, gconstpointer unused)
{
  IgiMockCall *first, *second;

  submit (f, "c2");
  first = igi_mock_take (f->mock, MOVES);
  igi_mock_cut (first);
  second = igi_mock_take (f->mock, MOVES);
  g_assert_cmpstr (second->request->str, ==, first->request->str);
  igi_mock_reply (second, "502 Bad Gateway", "<html>");
  igi_mock_reply (igi_mock_take (f->mock, MOVES), "404 Not Found", "<html>");
  answer (f, MOVES, "d2 e3", "");
  g_assert_cmpuint (count_moves (f), ==, 2);
  answer (f, MOVES, "d2 e3 c2", "");
  IGI_TEST_WAIT (count_moves (f) == 3);
  g_assert_false (igi_online_match_get_ticket (f->online)->has_move);
  g_assert_cmpuint (f->n_refused, ==, 0);
}

static void
test_move_is_refused (Fixture *f, gconstpointer unused)
{
  submit (f, "c2");
  igi_mock_reply (igi_mock_take (f->mock, MOVES), "422 No", "{'error':'illegal-move'}");
  IGI_TEST_WAIT (f->n_refused == 1);
  g_assert_true (igi_match_allows (f->match, IGI_MATCH_MOVE));

  submit (f, "c2");
  igi_mock_tell (f->stream, "d2 e3", "'version':31,'result':'1-0','ending':'resignation'");
  IGI_TEST_WAIT (f->n_refused == 2);
  g_assert_cmpuint (count_moves (f), ==, 2);
}

static void
test_overtaken_event (Fixture *f, gconstpointer unused)
{
  submit (f, "c2");
  answer (f, MOVES, "d2 e3 c2", "");
  IGI_TEST_WAIT (count_moves (f) == 3);
  igi_mock_tell (f->stream, "d2 e3", "'present':{'s':true,'n':false},'claim_in':0");
  IGI_TEST_WAIT (!igi_online_match_is_opponent_present (f->online));
  g_assert_cmpint (igi_online_match_get_connection_state (f->online), ==, IGI_CONNECTION_CONNECTED);
  g_assert_cmpint (igi_online_match_get_claim_wait (f->online), ==, 0);
}

static void
test_stream_resumes (Fixture *f, gconstpointer unused)
{
  g_autofree char *endless = g_strnfill (2 * IGI_REPLY_MAX_BYTES, 'x');

  igi_mock_write (f->stream, "data: {\"code\":");
  igi_mock_cut (f->stream);
  igi_mock_reply (igi_mock_take (f->mock, EVENTS), "200 OK", "<html>Log in");
  IGI_TEST_WAIT (igi_online_match_get_connection_error (f->online) == IGI_NET_ERROR_NOT_A_SERVER);
  igi_mock_write (igi_mock_take_stream (f->mock), endless);
  IGI_TEST_WAIT (igi_online_match_get_connection_error (f->online) == IGI_NET_ERROR_BAD_REPLY);

  f->stream = igi_mock_take_stream (f->mock);
  g_assert_nonnull (strstr (f->stream->request->str, "Last-Event-ID: 2\r\n"));
  igi_mock_tell (f->stream, "d2 e3 c2", "'from':2,'moves':['c2']");
  await_connection (f, IGI_CONNECTION_CONNECTED);
  g_assert_cmpuint (count_moves (f), ==, 3);
}

static void
test_network_change (Fixture *f, gconstpointer unused)
{
  g_signal_emit_by_name (g_network_monitor_get_default (), "network-changed", TRUE);
  igi_mock_tell (igi_mock_take_stream (f->mock), "d2 e3 c2", "");
  IGI_TEST_WAIT (count_moves (f) == 3);
  g_assert_true (igi_online_match_is_opponent_present (f->online));
}

static void
test_lost_history (Fixture *f, gconstpointer unused)
{
  submit (f, "c2");
  igi_mock_cut (f->stream);
  igi_mock_tell (igi_mock_take_stream (f->mock), "d2", "");
  await_connection (f, IGI_CONNECTION_GONE);
  g_assert_cmpint (igi_online_match_get_connection_error (f->online), ==,
                   IGI_NET_ERROR_CONTRADICTION);
  g_assert_cmpuint (count_moves (f), ==, 2);
  g_assert_cmpuint (f->n_refused, ==, 1);
  g_assert_false (igi_match_allows (f->match, IGI_MATCH_RESIGN));
}

static void
test_offer_is_not_made_twice (Fixture *f, gconstpointer unused)
{
  igi_mock_tell (f->stream, "d2 e3 c2", "");
  IGI_TEST_WAIT (count_moves (f) == 3);
  igi_match_perform (f->match, IGI_MATCH_OFFER_DRAW);
  igi_mock_take (f->mock, DRAW);
  igi_mock_tell (f->stream, "d2 e3 c2 a3", "");
  IGI_TEST_WAIT (f->n_declined == 1);
  g_assert_cmpint (igi_online_match_get_ticket (f->online)->pending, ==, 0);
}

static void
test_late_reply_spares_the_next_offer (Fixture *f, gconstpointer unused)
{
  g_autofree char *offered = igi_mock_state ("d2 e3 c2", "'draw_offer':'s'");
  IgiMockCall *first;

  igi_mock_tell (f->stream, "d2 e3 c2", "");
  IGI_TEST_WAIT (count_moves (f) == 3);
  igi_match_perform (f->match, IGI_MATCH_OFFER_DRAW);
  first = igi_mock_take (f->mock, DRAW);
  igi_mock_tell (f->stream, "d2 e3 c2 a3", "");
  IGI_TEST_WAIT (f->n_declined == 1);

  igi_match_perform (f->match, IGI_MATCH_OFFER_DRAW);
  igi_mock_reply (first, "200 OK", offered);
  IGI_TEST_WAIT (f->n_declined == 2 || f->mock->calls->len == 3);
  g_assert_cmpuint (f->n_declined, ==, 1);
  g_assert_nonnull (strstr (igi_mock_get_body (igi_mock_take (f->mock, DRAW)), "\"ply\":4"));
}

static void
test_version_goes_back (Fixture *f, gconstpointer unused)
{
  submit (f, "c2");
  answer (f, MOVES, "d2 e3 c2", "");
  IGI_TEST_WAIT (count_moves (f) == 3);

  /* Older than what the same stream has told, so the reply does not explain it. */
  igi_mock_tell (f->stream, "d2", "'present':{'s':true,'n':false}");
  IGI_TEST_WAIT (!igi_online_match_is_opponent_present (f->online));
  g_assert_cmpint (igi_online_match_get_connection_error (f->online), ==,
                   IGI_NET_ERROR_CONTRADICTION);
}

static void
test_reply_contradicts (Fixture *f, gconstpointer unused)
{
  submit (f, "c2");
  answer (f, MOVES, "d2", "'version':99");
  await_connection (f, IGI_CONNECTION_GONE);
  g_assert_cmpint (igi_online_match_get_connection_error (f->online), ==,
                   IGI_NET_ERROR_CONTRADICTION);
  g_assert_cmpuint (f->n_refused, ==, 1);
}

static void
drop_match (IgiOnlineMatch **match)
{
  g_clear_object (match);
}

/* The game's handler drops the match while its stream, or its outbox, is reporting a move. */
static void
test_freed_by_handler (gconstpointer by_reply)
{
  g_autoptr (IgiMock) mock = igi_mock_new ();
  g_autoptr (IgiTicket) ticket = igi_mock_ticket (mock->address, "d2 e3");
  g_autofree char *state = igi_mock_state ("d2 e3 c2", "");
  IgiOnlineMatch *match, *weak;

  ticket->pending = IGI_PENDING_DRAW;
  weak = match = igi_online_match_new (ticket, IGI_TEST_TIMEOUTS);
  g_object_add_weak_pointer (G_OBJECT (match), (gpointer *) &weak);
  g_signal_connect_swapped (ticket->game, "changed", G_CALLBACK (drop_match), &match);
  if (by_reply)
    igi_mock_reply (igi_mock_take (mock, DRAW), "200 OK", state);
  else
    igi_mock_tell (igi_mock_take_stream (mock), "d2 e3 c2", "");
  IGI_TEST_WAIT (weak == NULL);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_cmpuint (igi_game_get_n_moves (ticket->game), ==, 3);
}

static void
test_stalls (void)
{
  g_autoptr (IgiMock) mock = igi_mock_new ();
  g_autoptr (IgiTicket) ticket = igi_mock_ticket (mock->address, "");
  g_autoptr (IgiOnlineMatch) match = NULL;

  ticket->pending = IGI_PENDING_RESIGN;
  match = igi_online_match_new (ticket, &(IgiTimeouts){ 200, 200, 10, 10, 10 });
  igi_mock_write (igi_mock_take (mock, "POST"), "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{");
  igi_mock_tell (igi_mock_take_stream (mock), "", "");

  igi_mock_take (mock, "POST " IGI_MOCK_GAME "/resign");
  IGI_TEST_WAIT (igi_online_match_get_connection_state (match) == IGI_CONNECTION_RECONNECTING);
  g_assert_cmpint (igi_online_match_get_connection_error (match), ==, IGI_NET_ERROR_UNREACHABLE);
}

static void
test_join_keeps_its_key (void)
{
  g_autoptr (IgiMock) mock = igi_mock_new ();
  g_autoptr (IgiLobby) lobby = igi_lobby_new (IGI_TEST_TIMEOUTS);
  g_autofree char *state = igi_mock_state ("", "'seat':'n'");
  g_autoptr (IgiTicket) ticket = NULL;
  GAsyncResult *result = NULL;
  IgiMockCall *first, *call;

  igi_lobby_join_async (lobby, mock->address, &(IgiCode){ IGI_MOCK_CODE }, "Ganza", NULL,
                        igi_test_keep_result, &result);
  first = igi_mock_take (mock, JOIN);
  igi_mock_cut (first);
  igi_mock_reply (igi_mock_take (mock, JOIN), "200 OK", "{'token':'a\\r\\nHost: b'}");
  call = igi_mock_take (mock, JOIN);
  g_assert_nonnull (strstr (igi_mock_get_body (call), "\"key\""));
  g_assert_cmpstr (igi_mock_get_body (call), ==, igi_mock_get_body (first));
  igi_mock_reply (call, "200 OK", "{'seat':'n','token':'abc'}");
  igi_mock_reply (igi_mock_take (mock, "GET " IGI_MOCK_GAME " "), "200 OK", state);
  ticket = igi_test_await_ticket (&result, NULL);
  g_assert_cmpstr (ticket->token, ==, "abc");
  g_assert_cmpint (ticket->seat, ==, IGI_NORTH);
}

static void
test_refusals (void)
{
  const struct
  {
    const char *status, *body;
    IgiNetError code;
  } cases[] = {
    { "404 No", "{'error':'not-found','message':'Send money'}", IGI_NET_ERROR_NOT_FOUND },
    { "404 No", "{'error':'tournament'}", IGI_NET_ERROR_TOURNAMENT },
    { "409 No", "{'error':'full'}", IGI_NET_ERROR_FULL },
    { "400 No", "{'error':'unheard-of'}", IGI_NET_ERROR_REFUSED },
    { "429 No", "", IGI_NET_ERROR_TOO_MANY },
    { "503 No", "{'error':'unavailable'}", IGI_NET_ERROR_BUSY },
    { "511 Log in", "<html>", IGI_NET_ERROR_NOT_A_SERVER },
    { "307 Away\r\nLocation: /elsewhere", "", IGI_NET_ERROR_NOT_A_SERVER },
    { "303 Away\r\nLocation: /elsewhere", "", IGI_NET_ERROR_NOT_A_SERVER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiMock) mock = igi_mock_new ();
      g_autoptr (IgiLobby) lobby = igi_lobby_new (IGI_TEST_TIMEOUTS);
      g_autoptr (GError) error = NULL;
      GAsyncResult *result = NULL;

      igi_lobby_join_async (lobby, mock->address, &(IgiCode){ IGI_MOCK_CODE }, "", NULL,
                            igi_test_keep_result, &result);
      igi_mock_reply (igi_mock_take (mock, JOIN), cases[i].status, cases[i].body);
      g_assert_null (igi_test_await_ticket (&result, &error));
      g_assert_error (error, IGI_NET_ERROR, (int) cases[i].code);
      g_assert_cmpstr (error->message, ==, igi_net_error_message (cases[i].code));
      g_assert_cmpuint (mock->calls->len, ==, 1);
    }
}

static void
test_opening_is_repeated (Fixture *f, gconstpointer unused)
{
  const IgiTicket *ticket = igi_online_match_get_ticket (f->online);
  IgiMockCall *first, *second;

  igi_test_send_opening (f->online, "g2 f2");
  first = igi_mock_take (f->mock, OPENING);
  igi_mock_cut (first);
  f->stream = igi_mock_take_stream (f->mock);
  second = igi_mock_take (f->mock, OPENING);
  g_assert_cmpstr (second->request->str, ==, first->request->str);
  igi_mock_reply (second, "503 Busy", "{'error':'unavailable'}");
  answer (f, OPENING, "", IGI_MOCK_KUVUNA);
  answer (f, OPENING, "", IGI_MOCK_SOUTH_IS_IN);
  IGI_TEST_WAIT (ticket->pending == 0);

  /* A late event, or a server that has lost it. */
  igi_mock_tell (f->stream, "", IGI_MOCK_KUVUNA);
  igi_mock_reply (igi_mock_take (f->mock, OPENING), "422 No", "{'error':'illegal-move'}");
  IGI_TEST_WAIT (f->n_refused == 1);
  g_assert_false (ticket->has_opening);
  g_assert_true (igi_online_match_is_setting_up (f->online));
}

static void
test_only_the_server_ends_on_time (Fixture *f, gconstpointer unused)
{
  IgiClockReading reading;

  igi_mock_tell (f->stream, "d2", TIMED);
  IGI_TEST_WAIT (count_moves (f) == 1);
  g_assert_true (igi_match_read_clocks (f->match, &reading));
  g_assert_cmpint (reading.time_left[IGI_NORTH], ==, 0);
  g_assert_false (igi_game_is_over (igi_test_get_game (f->online)));

  igi_mock_tell (f->stream, "d2", TIMED ",'result':'1-0','ending':'time','clock_starts_in':null");
  IGI_TEST_WAIT (igi_game_is_over (igi_test_get_game (f->online)));
  g_assert_cmpint (igi_game_get_outcome (igi_test_get_game (f->online)).ending, ==,
                   IGI_ENDING_TIME);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

#define ADD(name, func) \
  g_test_add ("/client/bad-server/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("move-is-repeated", test_move_is_repeated);
  ADD ("move-is-refused", test_move_is_refused);
  g_test_add ("/client/bad-server/opening-is-repeated", Fixture, IGI_MOCK_KUVUNA, set_up,
              test_opening_is_repeated, tear_down);
  g_test_add ("/client/bad-server/time", Fixture, TIMED, set_up, test_only_the_server_ends_on_time,
              tear_down);
  ADD ("overtaken-event", test_overtaken_event);
  ADD ("stream-resumes", test_stream_resumes);
  ADD ("network-change", test_network_change);
  ADD ("lost-history", test_lost_history);
  ADD ("offer-is-not-made-twice", test_offer_is_not_made_twice);
  ADD ("late-reply-spares-the-next-offer", test_late_reply_spares_the_next_offer);
  ADD ("version-goes-back", test_version_goes_back);
  ADD ("reply-contradicts", test_reply_contradicts);
  g_test_add_data_func ("/client/bad-server/freed-during-event", NULL, test_freed_by_handler);
  g_test_add_data_func ("/client/bad-server/freed-during-reply", "", test_freed_by_handler);
  g_test_add_func ("/client/bad-server/stalls", test_stalls);
  g_test_add_func ("/client/bad-server/join-keeps-its-key", test_join_keeps_its_key);
  g_test_add_func ("/client/bad-server/refusals", test_refusals);
  return g_test_run ();
}
