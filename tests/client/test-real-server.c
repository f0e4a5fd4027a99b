/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The client against igisoro-server, on loopback. */

#include "game/igi-game-syntax.h"
#include "igi-test-net.h"

typedef struct
{
  GSubprocess *process;
  guint16 port;
  char *server;
  IgiOnlineMatch *south;
  IgiOnlineMatch *north;
} Fixture;

#define SOON_ABSENT "--absent-after", "0.1", "--claim-after", "0.3"

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->process = igi_test_start_server (&f->port, SOON_ABSENT, NULL);
  f->server = g_strdup_printf ("http://127.0.0.1:%u", f->port);
  f->south = igi_test_connect (igi_test_invite (f->server));
  g_assert_false (igi_match_allows (IGI_MATCH (f->south), IGI_MATCH_MOVE));
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_clear_object (&f->south);
  g_clear_object (&f->north);
  igi_test_kill (&f->process);
  g_free (f->server);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static const IgiCode *
get_code (IgiOnlineMatch *match)
{
  return &igi_online_match_get_ticket (match)->code;
}

static void
join (Fixture *f)
{
  f->north = igi_test_connect (igi_test_join (f->server, get_code (f->south), NULL));
  IGI_TEST_WAIT (!igi_online_match_get_ticket (f->south)->waiting);
}

static IgiOutcome
await_end (IgiOnlineMatch *match)
{
  IGI_TEST_WAIT (igi_match_allows (IGI_MATCH (match), IGI_MATCH_COACH));
  return igi_game_get_outcome (igi_test_get_game (match));
}

static void
restart_app (IgiOnlineMatch **match)
{
  g_autofree char *text = igi_ticket_format (igi_online_match_get_ticket (*match));
  g_autoptr (IgiTicket) ticket = igi_ticket_parse (text, -1, NULL);

  g_assert_finalize_object (*match);
  *match = igi_online_match_new (ticket, IGI_TEST_TIMEOUTS);
}

static void
test_whole_game_with_restarts (Fixture *f, gconstpointer unused)
{
  guint ply = 0;

  join (f);
  g_assert_cmpstr (igi_game_get_name (igi_test_get_game (f->south), IGI_NORTH), ==, "Ganza");
  while (!igi_match_allows (IGI_MATCH (f->south), IGI_MATCH_COACH))
    {
      igi_test_submit (f->south, f->north);
      if (ply == 3)
        IGI_TEST_WAIT (igi_game_get_n_moves (igi_test_get_game (f->south)) > ply);
      if (ply >= 2 && ply <= 4)
        igi_test_kill (&f->process);
      if (ply >= 4 && ply <= 6)
        restart_app (&f->south);
      if (f->process == NULL)
        f->process = igi_test_start_server (&f->port, SOON_ABSENT, NULL);
      igi_test_await_moves (f->south, f->north, ++ply);
    }
  g_assert_cmpuint (ply, >, 6);
  g_assert_cmpint (await_end (f->north).result, ==, await_end (f->south).result);
}

static void
test_resign_offline_and_rematch (Fixture *f, gconstpointer unused)
{
  IgiMatch *match = IGI_MATCH (f->south);
  IgiGame *game;

  join (f);
  igi_test_kill (&f->process);
  igi_match_perform (IGI_MATCH (f->north), IGI_MATCH_RESIGN);
  restart_app (&f->north);
  f->process = igi_test_start_server (&f->port, SOON_ABSENT, NULL);
  g_assert_cmpint (await_end (f->south).result, ==, IGI_RESULT_SOUTH_WINS);
  g_assert_cmpint (await_end (f->north).ending, ==, IGI_ENDING_RESIGNATION);

  igi_match_perform (match, IGI_MATCH_REMATCH);
  IGI_TEST_WAIT (igi_online_match_get_rematch_offer (f->north) == IGI_OFFER_THEIRS);
  igi_match_perform (IGI_MATCH (f->north), IGI_MATCH_REMATCH);
  IGI_TEST_WAIT (igi_match_is_played_here (match, IGI_NORTH) &&
                 igi_match_is_played_here (IGI_MATCH (f->north), IGI_SOUTH));
  game = igi_match_get_game (match);
  g_assert_cmpuint (igi_match_get_wins (match, IGI_NORTH), ==, 1);
  g_assert_cmpstr (igi_game_get_tag (game, IGI_TAG_SCORE), ==, "0-1");
  g_assert_cmpint (igi_game_get_home_side (game), ==, IGI_NORTH);
  igi_test_submit (f->south, f->north);
  igi_test_await_moves (f->south, f->north, 1);
  g_assert_false (igi_match_allows (match, IGI_MATCH_UNDO));
}

static void
offer_draw (Fixture *f)
{
  igi_match_perform (IGI_MATCH (f->south), IGI_MATCH_OFFER_DRAW);
  IGI_TEST_WAIT (igi_online_match_get_draw_offer (f->north) == IGI_OFFER_THEIRS);
}

static void
test_draws (Fixture *f, gconstpointer unused)
{
  guint n_declined = 0;

  join (f);
  g_signal_connect_swapped (f->south, "draw-declined", G_CALLBACK (igi_test_count), &n_declined);
  offer_draw (f);
  igi_online_match_answer_draw (f->north, FALSE);
  IGI_TEST_WAIT (n_declined == 1);
  g_assert_false (igi_match_allows (IGI_MATCH (f->south), IGI_MATCH_OFFER_DRAW));

  igi_test_submit (f->south, f->north);
  igi_test_await_moves (f->south, f->north, 1);
  offer_draw (f);
  igi_test_submit (f->south, f->north);
  igi_test_await_moves (f->south, f->north, 2);
  g_assert_cmpuint (n_declined, ==, 2);

  offer_draw (f);
  igi_test_submit (f->south, f->north);
  igi_online_match_answer_draw (f->north, TRUE);
  g_assert_cmpint (await_end (f->south).ending, ==, IGI_ENDING_AGREEMENT);
  g_assert_cmpuint (n_declined, ==, 2);
}

static void
test_claim (Fixture *f, gconstpointer unused)
{
  join (f);
  IGI_TEST_WAIT (igi_online_match_is_opponent_present (f->south));
  g_assert_cmpint (igi_online_match_get_claim_wait (f->south), ==, -1);
  g_clear_object (&f->north);
  IGI_TEST_WAIT (igi_online_match_get_claim_wait (f->south) == 0);
  igi_online_match_claim (f->south);
  g_assert_cmpint (await_end (f->south).ending, ==, IGI_ENDING_ABANDONED);
}

static void
cancel (IgiOnlineMatch *match, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_online_match_cancel_async (match, NULL, igi_test_keep_result, &result);
  IGI_TEST_WAIT (result != NULL);
  igi_online_match_cancel_finish (match, result, error);
}

static void
test_cancel (Fixture *f, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;

  cancel (f->south, &error);
  g_assert_no_error (error);
  g_assert_cmpint (igi_online_match_get_connection_error (f->south), ==, IGI_NET_ERROR_CANCELLED);
  g_assert_null (igi_test_join (f->server, get_code (f->south), &error));
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_NOT_FOUND);

  restart_app (&f->south);
  IGI_TEST_WAIT (igi_online_match_get_connection_state (f->south) == IGI_CONNECTION_GONE);
  g_assert_cmpint (igi_online_match_get_connection_error (f->south), ==, IGI_NET_ERROR_NOT_FOUND);
}

static void
test_cancel_too_late (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiTicket) unaware = igi_ticket_copy (igi_online_match_get_ticket (f->south));
  g_autoptr (GError) error = NULL;

  g_clear_object (&f->south);
  f->north = igi_test_connect (igi_test_join (f->server, &unaware->code, NULL));
  f->south = igi_online_match_new (unaware, IGI_TEST_TIMEOUTS);
  cancel (f->south, &error);
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_STARTED);
  igi_test_submit (f->south, f->north);
  igi_test_await_moves (f->south, f->north, 1);

  g_clear_error (&error);
  g_assert_null (igi_test_join (f->server, &unaware->code, &error));
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_FULL);
}

/* Messaging apps wrap a copied name in marks of direction, which the server refuses. */
static void
test_pasted_name (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiLobby) lobby = igi_lobby_new (IGI_TEST_TIMEOUTS);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (IgiTicket) ticket = NULL;
  g_autoptr (GError) error = NULL;

  igi_lobby_join_async (lobby, f->server, get_code (f->south), "\u2068Keza\tIneza\u2069", NULL,
                        igi_test_keep_result, &result);
  ticket = igi_test_await_ticket (&result, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (igi_game_get_name (ticket->game, IGI_NORTH), ==, "Keza Ineza");
}

/* Neither is connected when the other asks, so the server must merge their two games. */
static void
test_find_player (Fixture *f, gconstpointer unused)
{
  IgiTicket *first = igi_test_find_player (f->server, FALSE);
  IgiTicket *second = igi_test_find_player (f->server, FALSE);
  g_autoptr (IgiOnlineMatch) a = igi_test_connect (first);
  g_autoptr (IgiOnlineMatch) b = igi_test_connect (second);

  IGI_TEST_WAIT (!igi_online_match_get_ticket (a)->waiting &&
                 !igi_online_match_get_ticket (b)->waiting);
  g_assert_cmpstr (get_code (a)->text, ==, get_code (b)->text);
  igi_test_submit (a, b);
  igi_test_await_moves (a, b, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

#define ADD(name, func) g_test_add ("/client/server/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("whole-game-with-restarts", test_whole_game_with_restarts);
  ADD ("resign-offline-and-rematch", test_resign_offline_and_rematch);
  ADD ("draws", test_draws);
  ADD ("claim", test_claim);
  ADD ("cancel", test_cancel);
  ADD ("cancel-too-late", test_cancel_too_late);
  ADD ("pasted-name", test_pasted_name);
  ADD ("find-player", test_find_player);
  return g_test_run ();
}
