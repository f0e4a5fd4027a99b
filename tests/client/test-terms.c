/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Set-ups, matches, clocks and Fuva, against igisoro-server on loopback. */

#include "game/igi-game-text.h"
#include "game/igi-match-score.h"
#include "igi-test-net.h"
#include "rules/igi-notation.h"

typedef struct
{
  GSubprocess *process;
  guint16 port;
  char *server;
  IgiOnlineMatch *host;
  IgiOnlineMatch *guest;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->process = igi_test_start_server (&f->port, NULL);
  f->server = g_strdup_printf ("http://127.0.0.1:%u", f->port);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_clear_object (&f->host);
  g_clear_object (&f->guest);
  igi_test_kill (&f->process);
  g_free (f->server);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static const IgiTicket *
get_ticket (IgiOnlineMatch *match)
{
  return igi_online_match_get_ticket (match);
}

static void
begin (Fixture *f, IgiRules rules, IgiTerms terms)
{
  IgiTerms told;

  f->host = igi_test_connect (igi_test_ask_seat (f->server, FALSE, rules, &terms, NULL));
  f->guest = igi_test_connect (igi_test_join (f->server, &get_ticket (f->host)->code, NULL));
  IGI_TEST_WAIT (!get_ticket (f->host)->waiting);
  told = igi_game_get_terms (igi_test_get_game (f->guest));
  g_assert_true (igi_terms_equal (&told, &terms));
}

static void
restart_app (IgiOnlineMatch **match)
{
  g_autofree char *text = igi_ticket_format (get_ticket (*match));
  g_autoptr (IgiTicket) ticket = igi_ticket_parse (text, -1, NULL);

  g_assert_finalize_object (*match);
  *match = igi_online_match_new (ticket, IGI_TEST_TIMEOUTS);
}

/* Returns the opening, on which both agree. */
static IgiOpening
await_opening (Fixture *f)
{
  IgiOpening opening;

  IGI_TEST_WAIT (!get_ticket (f->host)->setting_up && !get_ticket (f->guest)->setting_up);
  igi_test_await_moves (f->host, f->guest, 0);
  igi_game_get_opening (igi_test_get_game (f->host), &opening);
  return opening;
}

static void
play (Fixture *f, guint n_moves)
{
  for (guint ply = 1; ply <= n_moves; ply++)
    {
      igi_test_submit (f->host, f->guest);
      igi_test_await_moves (f->host, f->guest, ply);
    }
}

static void
resign (Fixture *f, IgiOnlineMatch *loser)
{
  igi_match_perform (IGI_MATCH (loser), IGI_MATCH_RESIGN);
  IGI_TEST_WAIT (igi_game_is_over (igi_test_get_game (f->host)) &&
                 igi_game_is_over (igi_test_get_game (f->guest)));
}

static void
play_again (Fixture *f)
{
  igi_match_perform (IGI_MATCH (f->host), IGI_MATCH_REMATCH);
  igi_match_perform (IGI_MATCH (f->guest), IGI_MATCH_REMATCH);
  IGI_TEST_WAIT (!igi_game_is_over (igi_test_get_game (f->host)) &&
                 !igi_game_is_over (igi_test_get_game (f->guest)));
}

/* For tests/compatibility, where version 1.0 must read it. */
static void
keep_game (Fixture *f, const char *name)
{
  const char *folder = g_getenv ("IGISORO_KEEP_GAMES");
  g_autofree char *path = folder != NULL ? g_strdup_printf ("%s/%s.igisoro", folder, name) : NULL;
  g_autofree char *text = igi_game_text_format (igi_test_get_game (f->host));

  g_assert_true (path == NULL || g_file_set_contents (path, text, -1, NULL));
}

static void
test_kuvuna (Fixture *f, gconstpointer unused)
{
  IgiOpening opening;

  begin (f, IGI_RULES_TRADITIONAL, (IgiTerms){ .kuvuna = TRUE });
  g_assert_false (igi_match_allows (IGI_MATCH (f->host), IGI_MATCH_MOVE));
  g_assert_false (igi_match_allows (IGI_MATCH (f->host), IGI_MATCH_OFFER_DRAW));

  igi_test_kill (&f->process);
  igi_test_send_opening (f->host, "g2 f2");
  igi_test_send_opening (f->host, "a2 c2");
  restart_app (&f->host);
  f->process = igi_test_start_server (&f->port, NULL);
  IGI_TEST_WAIT (get_ticket (f->host)->pending == 0);
  restart_app (&f->host);
  igi_test_send_opening (f->guest, "h3 f3");
  g_assert_true (await_opening (f).by_lot);
  g_assert_cmpstr (igi_game_get_tag (igi_test_get_game (f->guest), "Kuvuna"), ==, "g2 f2 h3 f3");
  restart_app (&f->guest);
  play (f, 2);
  resign (f, f->host);
  keep_game (f, "kuvuna");

  play_again (f);
  g_assert_cmpint (get_ticket (f->host)->seat, ==, IGI_SOUTH);
  igi_test_send_opening (f->guest, "b3 c3");
  igi_test_send_opening (f->host, "a2 c2");
  opening = await_opening (f);
  g_assert_false (opening.by_lot);
  g_assert_cmpint (opening.first, ==, IGI_NORTH);
}

static void
test_arrangement_goes_with_its_player (Fixture *f, gconstpointer unused)
{
  IgiOpening own = { .start = igi_position_start (IGI_RULES_STANDARD) };

  begin (f, IGI_RULES_STANDARD, (IgiTerms){ .arranges = TRUE });
  own.start.seeds[igi_pit_parse (IGI_RULES_STANDARD, "a2")] = 0;
  own.start.seeds[igi_pit_parse (IGI_RULES_STANDARD, "a1")] = 4;
  igi_online_match_send_opening (f->host, &own);
  igi_test_send_opening (f->guest, "");
  own = await_opening (f);
  g_assert_cmpstr (igi_position_format (&own.start).text, ==,
                   "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/0,4,4,4,4,4,4,4/4,0,0,0,0,0,0,0 s 0");

  resign (f, f->guest);
  play_again (f);
  g_assert_cmpint (get_ticket (f->host)->seat, ==, IGI_NORTH);
  igi_test_send_opening (f->host, "");
  igi_test_send_opening (f->guest, "");
  own = await_opening (f);
  g_assert_cmpstr (igi_position_format (&own.start).text, ==,
                   "igisoro 0,0,0,0,0,0,0,4/4,4,4,4,4,4,4,0/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0");
}

static void
test_match (Fixture *f, gconstpointer unused)
{
  IgiMatchScore score;
  IgiSide winner;

  begin (f, IGI_RULES_STANDARD, (IgiTerms){ .wins = 2 });
  resign (f, f->guest);
  play_again (f);
  restart_app (&f->host);
  play (f, 2);
  resign (f, f->guest);
  keep_game (f, "match");
  g_assert_true (
      igi_match_score_is_won (igi_game_get_score (igi_test_get_game (f->host)), &winner));
  g_assert_cmpint (winner, ==, get_ticket (f->host)->seat);

  play_again (f);
  score = igi_game_get_score (igi_test_get_game (f->guest));
  g_assert_cmpuint (score.wins[IGI_SOUTH] + score.wins[IGI_NORTH], ==, 0);
  g_assert_cmpuint (score.target, ==, 2);
}

static void
test_clocks (Fixture *f, gconstpointer unused)
{
  IgiClockReading reading;

  begin (f, IGI_RULES_STANDARD, (IgiTerms){ .time = { 3600, 5 } });
  g_assert_true (igi_match_read_clocks (IGI_MATCH (f->guest), &reading));
  g_assert_false (reading.is_started);
  g_assert_cmpint (reading.time_left[IGI_NORTH], ==, 3600000);

  play (f, 1);
  g_assert_true (igi_match_read_clocks (IGI_MATCH (f->guest), &reading));
  g_assert_true (reading.is_started && reading.side == IGI_NORTH);
  resign (f, f->guest);
  keep_game (f, "timed");
  igi_match_read_clocks (IGI_MATCH (f->guest), &reading);
  g_assert_false (reading.is_started);
}

static void
test_pairing_needs_the_same_terms (Fixture *f, gconstpointer unused)
{
  const IgiTerms terms = { .wins = 3 };
  g_autoptr (IgiTicket) other = NULL;

  f->host = igi_test_connect (igi_test_ask_seat (f->server, TRUE, IGI_RULES_FUVA, &terms, NULL));
  other = igi_test_ask_seat (f->server, TRUE, IGI_RULES_FUVA, NULL, NULL);
  g_assert_true (other->waiting);
  f->guest = igi_test_connect (igi_test_ask_seat (f->server, TRUE, IGI_RULES_FUVA, &terms, NULL));
  play (f, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

#define ADD(name, func) g_test_add ("/terms/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("kuvuna", test_kuvuna);
  ADD ("arrangement", test_arrangement_goes_with_its_player);
  ADD ("match", test_match);
  ADD ("clocks", test_clocks);
  ADD ("pairing", test_pairing_needs_the_same_terms);
  return g_test_run ();
}
