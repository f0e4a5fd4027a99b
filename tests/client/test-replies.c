/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A server's bytes, read without a socket. */

#include "client/igi-state.h"
#include "igi-mock-server.h"
#include "igi-test-net.h"
#include "protocol/igi-plain-json.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/client/replies/malformed", test_malformed);
  g_test_add_func ("/client/too-many-members", test_too_many_members);
  g_test_add_func ("/client/replies/contradictions", test_contradictions);
  g_test_add_func ("/client/replies/result-stands", test_result_stands);
  g_test_add_func ("/client/replies/names", test_names);
  g_test_add_func ("/client/replies/damaged-at-random", test_damaged_at_random);
  g_test_add_func ("/client/replies/events-in-any-pieces", test_events_in_any_pieces);
  return g_test_run ();
}
