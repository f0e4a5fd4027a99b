/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A server's bytes, read without a socket. */

#include "client/igi-event-reader.h"
#include "client/igi-state.h"
#include "igi-mock-server.h"
#include "igi-test-net.h"
#include "protocol/igi-plain-json.h"
#include "rules/igi-notation.h"

static gboolean
take (IgiTicket *ticket, const char *text, GError **error)
{
  g_autoptr (JsonObject) reply = igi_reply_parse (text, strlen (text), error);
  g_autoptr (IgiState) state = reply != NULL ? igi_state_read (reply, error) : NULL;

  if (state == NULL || !igi_state_check (state, ticket, error))
    return FALSE;
  igi_state_apply (state, ticket);
  return TRUE;
}

static void
assert_refused (const char *moves, const char *changes, IgiNetError code)
{
  g_autoptr (IgiTicket) ticket = igi_mock_ticket ("http://localhost", "d2 e3");
  g_autofree char *before = igi_ticket_format (ticket);
  g_autofree char *text = igi_mock_state (moves, changes);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;

  g_test_message ("%s: %.60s", moves, changes);
  take (ticket, text, &error);
  g_assert_error (error, IGI_NET_ERROR, (int) code);
  after = igi_ticket_format (ticket);
  g_assert_cmpstr (after, ==, before);
}

static void
test_malformed (void)
{
  const char *const changes[] = {
    "'moves':[1]",
    "'moves':[null]",
    "'moves':[['d2']]",
    "'moves':'d2'",
    "'moves':['z9']",
    "'from':-1",
    "'from':3",
    "'from':1.5",
    "'version':'7'",
    "'south':null",
    "'north':7",
    "'seat':'n'",
    "'seat':null",
    "'code':'ZZZZZZ'",
    "'next':'../x'",
    "'next':'BCDFHJ'",
    "'present':[]",
    "'wins':{'s':4294967296,'n':0}",
    "'claim_in':-5",
    "'draw_offer':true",
    "'result':'won'",
    "'ending':'flood'",
    "'first':'chess'",
    "'south':'\\ud800'",
    "'south':'\\udc00x'",
    "'south':'\xff'",
    "'x':[[[[[[[[1]]]]]]]]",
    "'x':/* ] */1",
    "'x':1}{'y':2",
    "'south':'a\\u0000b'",
    "'version':18446744073709551623",
    "'opening':'other'",
    "'opening':'kuvuna'",
    "'match':4",
    "'clock':{'seconds':60}",
    "'clock':{'seconds':60},'time_left':{'s':60001,'n':0}",
    "'clock':{'seconds':60},'time_left':{'s':1,'n':1},'clock_starts_in':-1",
  };
  g_autofree char *filler = g_strnfill (IGI_REPLY_MAX_BYTES, 'x');
  g_autofree char *huge = g_strdup_printf ("'x':'%s'", filler);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    assert_refused ("d2 e3", changes[i], IGI_NET_ERROR_BAD_REPLY);
  assert_refused ("d2 e3", huge, IGI_NET_ERROR_BAD_REPLY);
}

static void
test_too_many_members (void)
{
  g_autoptr (GString) members = g_string_new ("'x':0");

  for (int i = 0; i < IGI_JSON_MAX_MEMBERS; i++)
    g_string_append (members, ",'x':0");
  assert_refused ("d2 e3", members->str, IGI_NET_ERROR_BAD_REPLY);
}

static void
test_contradictions (void)
{
  const char *const cases[][2] = {
    { "d2", "" },
    { "d2 d3", "" },
    { "d2 e3", "'moves':['d2','e3','e3']" },
    { "d2 e3", "'moves':['d2','e3','c2']" },
    { "d2 e3", "'result':'0-1','ending':'no-move'" },
    { "d2 e3", "'result':'0-1','ending':'agreement'" },
    { "d2 e3", "'result':'0-1'" },
    { "d2 e3", "'ending':'resignation'" },
    { "d2 e3", "'north':null" },
    { "d2 e3", "'match':3" },
    { "d2 e3", "'result':'0-1','ending':'time'" },
    { "d2 e3", "'next':'ZZZZZZ'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1], IGI_NET_ERROR_CONTRADICTION);
}

static void
test_result_stands (void)
{
  g_autoptr (IgiTicket) ticket = igi_mock_ticket ("http://localhost", "d2");
  g_autofree char *won = igi_mock_state ("d2", "'result':'1-0','ending':'resignation'");
  g_autofree char *lost = igi_mock_state ("d2", "'result':'0-1','ending':'resignation'");
  g_autofree char *longer = igi_mock_state ("d2 e3", "'result':'1-0','ending':'resignation'");

  g_assert_true (take (ticket, won, NULL));
  g_assert_true (take (ticket, won, NULL));
  g_assert_false (take (ticket, lost, NULL));
  g_assert_false (take (ticket, longer, NULL));
}

static void
test_names (void)
{
  g_autoptr (IgiTicket) ticket = igi_mock_ticket ("http://localhost", "");
  g_autofree char *filler = g_strnfill (5000, 'x');
  g_autofree char *changes =
      g_strdup_printf ("'south':'%s','north':' <b>\\n\\u202eGa\\u001b\\ud83d\\ude00'", filler);
  g_autofree char *text = igi_mock_state ("", changes);

  g_assert_true (take (ticket, text, NULL));
  g_assert_cmpstr (igi_game_get_name (ticket->game, IGI_NORTH), ==, "<b> Ga 😀");
  g_assert_cmpint (g_utf8_strlen (igi_game_get_name (ticket->game, IGI_SOUTH), -1), ==, 61);
}

static void
test_damaged_at_random (void)
{
  static const char bytes[] = "{}[]\",:\\u0129-.entd \xc3";
  g_autofree char *whole = igi_mock_state ("d2 e3 c2", "'claim_in':3,'draw_offer':'n'");
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (IgiTicket) ticket = igi_mock_ticket ("http://localhost", "d2");
      g_autofree char *text = g_strdup (whole);
      gboolean is_taken;

      for (int n = 0; n <= i % 3; n++)
        text[g_rand_int (rand) % strlen (whole)] = bytes[g_rand_int (rand) % sizeof bytes];
      is_taken = take (ticket, text, NULL);
      g_assert_cmpuint (igi_game_get_n_moves (ticket->game), ==, is_taken ? 3 : 1);
    }
}

static void
test_events_in_any_pieces (void)
{
  const char *stream = ": hello\n\nid: 1\r\ndata: a\r\ndata:b\r\n\r\ndata: c\r\rdata: unfinished\n";

  for (gsize size = 1; size <= strlen (stream); size++)
    {
      g_autoptr (IgiEventReader) reader = igi_event_reader_new ();
      g_autoptr (GPtrArray) events =
          g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

      for (gsize at = 0; at < strlen (stream); at += size)
        g_assert_true (
            igi_event_reader_feed (reader, stream + at, strnlen (stream + at, size), events, NULL));
      g_assert_cmpuint (events->len, ==, 2);
      g_assert_cmpmem (g_bytes_get_data (events->pdata[0], NULL),
                       g_bytes_get_size (events->pdata[0]), "a\nb", 3);
      g_assert_cmpmem (g_bytes_get_data (events->pdata[1], NULL),
                       g_bytes_get_size (events->pdata[1]), "c", 1);
    }
}

#define NORTH_SEEDS "'seeds':{'a3':4,'b3':4,'c3':4,'d3':4,'e3':4,'f3':4,'g3':4,'h3':4}"
#define OPENINGS(north) "'openings':{" IGI_MOCK_SOUTH ",'n':{" north "}}"

/* South's opening is in. The server then says that g2 f2 and h3 f3 were sown, but for @changes. */
static gboolean
reveal (const char *sent, const char *changes, GError **error)
{
  g_autoptr (IgiTicket) ticket = igi_mock_changed_ticket ("http://localhost", "", sent);
  IgiOpening opening = { .start = igi_position_start (IGI_RULES_STANDARD) };
  const char *const pits[] = { "g2", "f2", "h3", "f3" };
  g_autofree char *members = NULL;
  g_autofree char *text = NULL;
  IgiPositionText first_text;
  IgiPosition first;

  for (gsize i = 0; i < G_N_ELEMENTS (pits); i++)
    g_assert_true (igi_opening_play (&opening, igi_pit_parse (IGI_RULES_STANDARD, pits[i])));
  first = igi_opening_get_position (&opening);
  first_text = igi_position_format (&first);
  members = g_strdup_printf ("'opening':'kuvuna','lot':true,'first':'%s','position':'%s',%s,%s",
                             first_text.text, first_text.text,
                             OPENINGS (NORTH_SEEDS ",'moves':['h3','f3']"), changes);
  text = igi_mock_state ("", members);
  return take (ticket, text, error) && igi_game_get_opening (ticket->game, &opening);
}

static void
test_openings (void)
{
  const struct
  {
    const char *changes;
    IgiNetError code;
  } lies[] = {
    { OPENINGS (NORTH_SEEDS ",'moves':['b3','c3']"), IGI_NET_ERROR_CONTRADICTION },
    { OPENINGS (NORTH_SEEDS ",'moves':['h3']"), IGI_NET_ERROR_CONTRADICTION },
    { OPENINGS ("'seeds':{'h3':32},'moves':[]"), IGI_NET_ERROR_CONTRADICTION },
    { "'openings':{" IGI_MOCK_SOUTH ",'n':null}", IGI_NET_ERROR_CONTRADICTION },
    { "'lot':false", IGI_NET_ERROR_CONTRADICTION },
    { "'arrange':true", IGI_NET_ERROR_CONTRADICTION },
    { "'opening':null", IGI_NET_ERROR_CONTRADICTION },
    { OPENINGS (NORTH_SEEDS ",'moves':['a4','h3']"), IGI_NET_ERROR_BAD_REPLY },
    { OPENINGS (NORTH_SEEDS ",'moves':['a2','c2']"), IGI_NET_ERROR_BAD_REPLY },
    { OPENINGS ("'seeds':{'h3':33},'moves':[]"), IGI_NET_ERROR_BAD_REPLY },
    { OPENINGS ("'moves':['h3','f3']"), IGI_NET_ERROR_BAD_REPLY },
    { "'openings':[]", IGI_NET_ERROR_BAD_REPLY },
    { "'lot':1", IGI_NET_ERROR_BAD_REPLY },
  };
  g_auto (GStrv) parts = g_strsplit (IGI_MOCK_SOUTH_IS_IN, "'g2','f2'", 2);
  g_autofree char *another_was_sent = g_strjoinv ("'a2','c2'", parts);
  g_autoptr (GError) error = NULL;

  g_assert_true (reveal (IGI_MOCK_SOUTH_IS_IN, "'x':0", NULL));
  g_assert_true (reveal (IGI_MOCK_SOUTH_IS_IN, "'lot':false,'wins':{'s':1,'n':0}", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++)
    {
      g_test_message ("%s", lies[i].changes);
      reveal (IGI_MOCK_SOUTH_IS_IN, lies[i].changes, &error);
      g_assert_error (error, IGI_NET_ERROR, (int) lies[i].code);
      g_clear_error (&error);
    }
  reveal (another_was_sent, "'x':0", &error);
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_CONTRADICTION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/client/replies/malformed", test_malformed);
  g_test_add_func ("/client/too-many-members", test_too_many_members);
  g_test_add_func ("/client/replies/contradictions", test_contradictions);
  g_test_add_func ("/client/replies/result-stands", test_result_stands);
  g_test_add_func ("/client/replies/openings", test_openings);
  g_test_add_func ("/client/replies/names", test_names);
  g_test_add_func ("/client/replies/damaged-at-random", test_damaged_at_random);
  g_test_add_func ("/client/replies/events-in-any-pieces", test_events_in_any_pieces);
  return g_test_run ();
}
