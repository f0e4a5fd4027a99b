/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tournament on phones, from the organiser's model to the routes. This runs in a network
 * namespace that has only loopback. */

#include "app/igi-phones.h"

#include <libsoup/soup.h>

#include "client/igi-test-net.h"
#include "protocol/igi-plain-json.h"
#include "server/igi-server-limits.h"
#include "support/igi-test-store.h"

typedef struct
{
  IgiStore *store;
  IgiClub *club;
  IgiHosting *hosting;
  IgiPhones *phones;
  IgiTournament *tournament;

  SoupSession *soup;
  JsonObject *reply; /* the last one */
  GStringChunk *texts;
  const char *path;
  const char *tokens[2]; /* of the first pair's players */
} Fixture;

#define TEXT(...) keep (f, g_strdup_printf (__VA_ARGS__))

static const char *
keep (Fixture *f, char *text)
{
  g_autofree char *own = text;

  return g_string_chunk_insert (f->texts, own);
}

static SoupMessage *
make_message (Fixture *f, const char *method, const char *path, const char *token)
{
  SoupMessage *message = soup_message_new (
      method, TEXT ("http://127.0.0.1:%u%s", igi_hosting_get_port (f->hosting), path));

  if (token != NULL)
    soup_message_headers_append (soup_message_get_request_headers (message), "Authorization",
                                 TEXT ("Bearer %s", token));
  return message;
}

/* Returns the error's code, or "". In @body, ' stands for a quote. */
static const char *
ask (Fixture *f, const char *method, const char *path, const char *token, const char *body)
{
  g_autoptr (SoupMessage) message = make_message (f, method, path, token);
  g_autoptr (GBytes) sent =
      g_bytes_new_take (g_strdelimit (g_strdup (body), "'", '"'), strlen (body));
  g_autoptr (GBytes) bytes = NULL;

  soup_message_set_request_body_from_bytes (message, NULL, sent);
  bytes = soup_session_send_and_read (f->soup, message, NULL, NULL);
  g_clear_pointer (&f->reply, json_object_unref);
  f->reply = igi_plain_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return TEXT ("%s", json_object_get_string_member_with_default (f->reply, "error", ""));
}

/* A member of the last reply, such as "pair.game", as JSON without its quotes. */
static const char *
get (Fixture *f, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, ".", 2);
  JsonNode *node = json_object_get_member (f->reply, names[0]);

  if (names[1] != NULL)
    node = json_object_get_member (json_node_get_object (node), names[1]);
  if (igi_json_holds (node, G_TYPE_STRING))
    return keep (f, json_node_dup_string (node));
  return keep (f, json_to_string (node, FALSE));
}

static const char *
look (Fixture *f, const char *token, const char *member)
{
  g_assert_cmpstr (ask (f, "GET", f->path, token, ""), ==, "");
  return get (f, member);
}

/* The host takes in a change of the organiser's on its own thread. */
static void
await_text (Fixture *f, const char *token, const char *member, const char *text)
{
  while (*ask (f, "GET", f->path, token, "") != '\0' || !g_str_equal (get (f, member), text))
    g_main_context_iteration (NULL, FALSE);
}

static const IgiPair *
get_pair (Fixture *f)
{
  return &igi_tournament_get_current_round (f->tournament)->pairs[0];
}

static const char *
try_claim (Fixture *f, guint player, const char *key)
{
  return ask (f, "POST", TEXT ("%s/claim", f->path), NULL,
              TEXT ("{'player':%u,'key':'%s'}", player, key));
}

static const char *
claim (Fixture *f, guint player, const char *key)
{
  g_assert_cmpstr (try_claim (f, player, key), ==, "");
  return get (f, "token");
}

static void
seat_pair (Fixture *f)
{
  for (int i = 0; i < 2; i++)
    f->tokens[i] = claim (f, get_pair (f)->players[i], "key");
}

/* Without a @body it gets the state. */
static const char *
ask_game (Fixture *f, const char *token, const char *route, const char *body)
{
  const char *path = TEXT ("/v1/games/%s%s", look (f, token, "pair.game"), route);

  return ask (f, body != NULL ? "POST" : "GET", path, token, body != NULL ? body : "");
}

static void
play (Fixture *f, int player, const char *route, const char *body)
{
  g_assert_cmpstr (ask_game (f, f->tokens[player], route, body), ==, "");
}

static GDataInputStream *
open_stream (Fixture *f, const char *path, const char *token)
{
  g_autoptr (SoupMessage) message = make_message (f, "GET", TEXT ("%s/events", path), token);
  g_autoptr (GInputStream) stream = soup_session_send (f->soup, message, NULL, NULL);

  g_assert_cmpuint (soup_message_get_status (message), ==, SOUP_STATUS_OK);
  return g_data_input_stream_new (stream);
}

/* Reads up to the event that has @text. FALSE if the stream ends first. */
static gboolean
hears (GDataInputStream *stream, const char *text)
{
  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (stream, NULL, NULL, NULL);

      if (line == NULL || strstr (line, text) != NULL)
        return line != NULL;
    }
}

static void
open_app (Fixture *f)
{
  g_autofree char *folder = igi_test_build_path ("host");

  f->store = igi_test_open_store ();
  f->club = igi_club_new (f->store);
  f->hosting = igi_hosting_new (folder);
  f->phones = igi_phones_new (f->club, f->hosting);
  IGI_TEST_WAIT (igi_club_is_loaded (f->club));
  f->tournament = igi_club_get_tournament (f->club);
}

static void
await_idle (gpointer object)
{
  while (g_atomic_int_get (&G_OBJECT (object)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
}

/* The phones go first, so that nothing is told or entered, as in a crash. */
static void
close_app (Fixture *f)
{
  await_idle (f->phones);
  g_assert_finalize_object (f->phones);
  igi_hosting_stop (f->hosting);
  await_idle (f->hosting);
  g_assert_finalize_object (f->hosting);
  g_assert_true (igi_store_flush (f->store));
  g_object_unref (f->club);
  g_object_unref (f->store);
  soup_session_abort (f->soup);
}

static void
await_host (Fixture *f)
{
  IGI_TEST_WAIT (igi_hosting_is_on (f->hosting));
  await_text (f, NULL, "title", "Cup");
}

static void
restart (Fixture *f)
{
  close_app (f);
  open_app (f);
  await_host (f);
}

static void
set_up (Fixture *f, gconstpointer terms)
{
  IgiTournamentPlan plan = { IGI_SYSTEM_ALL_PLAY_ALL, 0, igi_position_start (IGI_RULES_STANDARD),
                             *(const IgiTerms *) terms };

  f->soup = soup_session_new_with_options ("proxy-resolver", NULL, "max-conns-per-host", 8, NULL);
  f->texts = g_string_chunk_new (1024);
  open_app (f);
  g_assert_true (igi_club_start (f->club, "Cup", &plan,
                                 (const char *[]){ "Keza", "Gatete", "<b>Iriza", NULL }, NULL));
  f->tournament = igi_club_get_tournament (f->club);
  f->path = TEXT ("/v1/tournaments/%s", igi_tournament_get_code (f->tournament).text);
  igi_phones_set_on (f->phones, TRUE);
  await_host (f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  close_app (f);
  g_object_unref (f->soup);
  g_clear_pointer (&f->reply, json_object_unref);
  g_string_chunk_free (f->texts);
}

static void
test_names (Fixture *f, gconstpointer unused)
{
  const char *token = claim (f, 1, "one");
  const char *route = TEXT ("%s/claim", f->path);

  g_assert_cmpstr (claim (f, 1, "one"), ==, token);
  g_assert_cmpstr (try_claim (f, 1, "two"), ==, "taken");
  g_assert_cmpstr (try_claim (f, 3, "two"), ==, "bad-request");
  g_assert_cmpstr (try_claim (f, 64, "two"), ==, "bad-request");
  g_assert_cmpstr (ask (f, "POST", route, NULL, "{'player':'Keza'}"), ==, "bad-request");
  g_assert_cmpstr (look (f, token, "player"), ==, "1");
  g_assert_cmpstr (look (f, NULL, "player"), ==, "null");
  g_assert_cmpstr (ask (f, "GET", f->path, "guess", ""), ==, "bad-token");
  g_assert_cmpstr (ask (f, "GET", TEXT ("/v1/games%s", strrchr (f->path, '/')), NULL, ""), ==,
                   "tournament");
  IGI_TEST_WAIT (igi_phones_get_claimed (f->phones) == igi_bit (1));

  g_assert_cmpstr (ask (f, "DELETE", route, NULL, ""), ==, "bad-token");
  g_assert_cmpstr (ask (f, "DELETE", route, token, ""), ==, "");
  g_assert_cmpstr (ask (f, "GET", f->path, token, ""), ==, "bad-token");
  g_assert_cmpstr (claim (f, 1, "two"), !=, token);
}

static void
test_wrong_codes_count (Fixture *f, gconstpointer unused)
{
  const char *token = claim (f, 0, "one");
  guint64 n_guesses = 0;

  while (g_str_equal (
      ask (f, "GET", TEXT ("/v1/tournaments/%s", igi_code_from_bits (n_guesses).text), NULL, ""),
      "not-found"))
    n_guesses++;
  g_assert_cmpstr (get (f, "error"), ==, "too-many");
  g_assert_cmpuint (n_guesses, >=, igi_server_limits_default ().misses_per_address);
  g_assert_cmpstr (look (f, token, "player"), ==, "0");
  g_assert_cmpstr (claim (f, 0, "one"), ==, token);
}

static void
test_result_enters_itself (Fixture *f, gconstpointer unused)
{
  const char *resting = claim (f, 3 - get_pair (f)->players[0] - get_pair (f)->players[1], "key");
  const char *early = claim (f, get_pair (f)->players[0], "key");
  g_autoptr (GDataInputStream) stream = open_stream (f, f->path, early);

  g_assert_cmpstr (look (f, resting, "bye"), ==, "true");
  g_assert_true (hears (stream, "\"game\":null"));
  seat_pair (f);
  g_assert_true (hears (stream, "\"game\":\""));

  play (f, 0, "/moves", "{'ply':0,'move':'d2'}");
  g_assert_cmpstr (get (f, "south"), ==,
                   igi_tournament_get_name (f->tournament, get_pair (f)->players[0]));
  g_assert_cmpstr (get (f, "present.n"), ==, "false");
  g_assert_cmpstr (get (f, "claim_in"), ==, "null");
  g_assert_cmpstr (ask_game (f, early, "/claim", ""), ==, "in-tournament");

  play (f, 0, "/resign", "");
  g_assert_cmpstr (ask_game (f, early, "/rematch", ""), ==, "in-tournament");
  g_assert_true (hears (stream, "\"result\":\"loss\""));
  IGI_TEST_WAIT (get_pair (f)->result == IGI_PAIR_SECOND_WINS);
  g_assert_false (get_pair (f)->by_organiser);

  igi_tournament_pair_round (f->tournament);
  await_text (f, resting, "round", "2");
  g_assert_cmpstr (get (f, "pair.game"), !=, "null");
}

static void
test_match (Fixture *f, gconstpointer unused)
{
  static const int losers[] = { 0, 1, 0 };

  seat_pair (f);
  for (guint i = 0; i < G_N_ELEMENTS (losers); i++)
    {
      const char *game = look (f, f->tokens[0], "pair.game");

      play (f, losers[i], "/resign", "");
      if (i + 1 == G_N_ELEMENTS (losers))
        break;
      g_assert_cmpstr (look (f, f->tokens[0], "pair.result"), ==, "null");
      play (f, 0, "/rematch", "");
      play (f, 1, "/rematch", "");
      await_text (f, f->tokens[0], "pair.game", get (f, "next"));
      g_assert_cmpstr (get (f, "pair.game"), !=, game);
    }
  g_assert_cmpstr (ask_game (f, f->tokens[0], "/rematch", ""), ==, "in-tournament");
  IGI_TEST_WAIT (get_pair (f)->result != IGI_PAIR_OPEN);
  g_assert_cmpint (get_pair (f)->result, ==, IGI_PAIR_SECOND_WINS);
}

/* In the second game the first player sits North. */
static void
test_match_won_from_the_other_seat (Fixture *f, gconstpointer unused)
{
  seat_pair (f);
  play (f, 1, "/resign", "");
  play (f, 0, "/rematch", "");
  play (f, 1, "/rematch", "");
  restart (f);
  play (f, 1, "/resign", "");
  g_assert_cmpstr (get (f, "seat"), ==, "s");
  IGI_TEST_WAIT (get_pair (f)->result != IGI_PAIR_OPEN);
  g_assert_cmpint (get_pair (f)->result, ==, IGI_PAIR_FIRST_WINS);
}

static void
test_first_mover_after_kuvuna (Fixture *f, gconstpointer unused)
{
  seat_pair (f);
  play (f, 0, "/opening", "{'moves':['g2','f2']}");
  play (f, 1, "/opening", "{'moves':['b3','c3']}");
  g_assert_cmpstr (get (f, "lot"), ==, "false");
  g_assert_cmpstr (get (f, "turn"), ==, "s");
}

static void
test_clock_waits_for_the_absent (Fixture *f, gconstpointer unused)
{
  g_autoptr (GDataInputStream) south = NULL;

  seat_pair (f);
  south = open_stream (f, TEXT ("/v1/games/%s", look (f, f->tokens[0], "pair.game")), f->tokens[0]);
  play (f, 0, "/moves", "{'ply':0,'move':'h2'}");
  g_assert_cmpstr (get (f, "clock_starts_in"), ==, "null");
  play (f, 1, "/moves", "{'ply':1,'move':'a3'}");
  g_assert_cmpstr (get (f, "clock_starts_in"), !=, "null");

  g_clear_object (&south);
  restart (f);
  play (f, 0, "", NULL);
  g_assert_cmpstr (get (f, "clock_starts_in"), ==, "null");
  g_assert_cmpstr (get (f, "moves"), ==, "[\"h2\",\"a3\"]");
}

static void
test_freed_seat (Fixture *f, gconstpointer unused)
{
  g_autoptr (GDataInputStream) standings = NULL;
  g_autoptr (GDataInputStream) board = NULL;
  const char *game, *wrong;

  seat_pair (f);
  wrong = f->tokens[0];
  game = TEXT ("/v1/games/%s", look (f, wrong, "pair.game"));
  standings = open_stream (f, f->path, wrong);
  board = open_stream (f, game, wrong);
  play (f, 0, "/moves", "{'ply':0,'move':'h2'}");

  igi_phones_free_seat (f->phones, get_pair (f)->players[0]);
  g_assert_false (hears (standings, "the end"));
  g_assert_false (hears (board, "the end"));
  g_assert_cmpstr (ask (f, "GET", f->path, wrong, ""), ==, "bad-token");
  g_assert_cmpstr (ask (f, "POST", TEXT ("%s/resign", game), wrong, ""), ==, "bad-token");

  restart (f);
  g_assert_cmpstr (ask (f, "POST", TEXT ("%s/resign", game), wrong, ""), ==, "bad-token");
  f->tokens[0] = claim (f, get_pair (f)->players[0], "right");
  play (f, 0, "", NULL);
  g_assert_cmpstr (get (f, "seat"), ==, "s");
  g_assert_cmpstr (get (f, "moves"), ==, "[\"h2\"]");
}

static void
test_organiser_has_the_last_word (Fixture *f, gconstpointer unused)
{
  const char *game;

  seat_pair (f);
  game = look (f, f->tokens[0], "pair.game");

  igi_tournament_set_venue (f->tournament, get_pair (f)->id, IGI_VENUE_BOARD);
  await_text (f, f->tokens[0], "pair.place", "board");
  g_assert_cmpstr (get (f, "pair.game"), ==, "null");
  igi_tournament_set_venue (f->tournament, get_pair (f)->id, IGI_VENUE_ANY);
  await_text (f, f->tokens[0], "pair.game", game);

  igi_tournament_set_result (f->tournament, get_pair (f)->id, IGI_PAIR_DRAW);
  await_text (f, f->tokens[0], "pair.result", "draw");
  g_assert_cmpstr (get (f, "pair.game"), ==, "null");
  igi_tournament_set_result (f->tournament, get_pair (f)->id, IGI_PAIR_OPEN);
  await_text (f, f->tokens[0], "pair.game", game);

  /* Clearing a game's result has them play anew. */
  play (f, 1, "/resign", "");
  IGI_TEST_WAIT (get_pair (f)->result == IGI_PAIR_FIRST_WINS);
  igi_tournament_set_result (f->tournament, get_pair (f)->id, IGI_PAIR_OPEN);
  await_text (f, f->tokens[0], "pair.result", "null");
  play (f, 0, "", NULL);
  g_assert_cmpstr (get (f, "result"), ==, "*");

  game = get (f, "code");
  igi_tournament_take_back (f->tournament);
  await_text (f, f->tokens[0], "pair", "null");
  g_assert_cmpstr (ask (f, "GET", TEXT ("/v1/games/%s", game), NULL, ""), ==, "not-found");
}

static void
test_result_outlives_a_crash (Fixture *f, gconstpointer unused)
{
  seat_pair (f);
  await_idle (f->phones);
  play (f, 1, "/resign", "");
  g_assert_cmpint (get_pair (f)->result, ==, IGI_PAIR_OPEN);
  close_app (f);
  open_app (f);
  IGI_TEST_WAIT (get_pair (f)->result == IGI_PAIR_FIRST_WINS);
}

static void
test_on_and_off (Fixture *f, gconstpointer unused)
{
  const char *token = claim (f, 0, "key");

  igi_hosting_stop (f->hosting);
  g_assert_false (igi_phones_are_on (f->phones));
  g_assert_cmpuint (igi_phones_get_claimed (f->phones), ==, 0);
  soup_session_abort (f->soup);
  igi_phones_set_on (f->phones, TRUE);
  await_host (f);
  g_assert_cmpstr (look (f, token, "player"), ==, "0");

  igi_tournament_set_result (f->tournament, get_pair (f)->id, IGI_PAIR_DRAW);
  igi_tournament_end (f->tournament);
  await_text (f, token, "finished", "true");
  close_app (f);
  open_app (f);
  g_assert_false (igi_phones_are_on (f->phones));
}

static void
add (const char *name, const IgiTerms *terms, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/phones/", name, NULL);

  g_test_add (path, Fixture, terms, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  static const IgiTerms plain = { 0 }, match = { .wins = 2 }, kuvuna = { .kuvuna = TRUE },
                        timed = { .time = { 1800, 0 } };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("names", &plain, test_names);
  add ("wrong-codes-count", &plain, test_wrong_codes_count);
  add ("result-enters-itself", &plain, test_result_enters_itself);
  add ("match", &match, test_match);
  add ("match-won-from-the-other-seat", &match, test_match_won_from_the_other_seat);
  add ("first-mover-after-kuvuna", &kuvuna, test_first_mover_after_kuvuna);
  add ("clock-waits-for-the-absent", &timed, test_clock_waits_for_the_absent);
  add ("freed-seat", &plain, test_freed_seat);
  add ("organiser-has-the-last-word", &plain, test_organiser_has_the_last_word);
  add ("result-outlives-a-crash", &plain, test_result_outlives_a_crash);
  add ("on-and-off", &plain, test_on_and_off);
  return g_test_run ();
}
