/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Addresses, invitations, tickets and discovery lines. */

#include "client/igi-address.h"
#include "client/igi-invitation.h"
#include "game/igi-game-text.h"
#include "igi-mock-server.h"
#include "igi-test-net.h"
#include "protocol/igi-discovery.h"

static void
test_addresses (void)
{
  const char *const cases[][2] = {
    { "example.org", "https://example.org" },
    { " Example.ORG:8443/ ", "https://example.org:8443" },
    { "HTTP://example.org/games/igisoro//", "http://example.org/games/igisoro" },
    { "example. org/a?b#c", "https://example.org/a" },
    { "192.168.1.7 : 8642", "http://192.168.1.7:8642" },
    { "https://192.168.1.7", "https://192.168.1.7" },
    { "::1", "http://[::1]" },
    { "[fd00::2]:8642", "http://[fd00::2]:8642" },
    { "laptop.local:8642", "http://laptop.local:8642" },
    { "localhost:8642", "http://localhost:8642" },
    { "bücher.example/é", "https://xn--bcher-kva.example/%C3%A9" },
    { "" },
    { "my server" },
    { "ftp://example.org" },
    { "https://me:pw@example.org" },
    { "example.org:0" },
    { "example.org:65536" },
    { "example.org:http" },
    { "http://" },
    { "192.168.1.300" },
    { "a..b" },
    { "<b>" },
    { "\xff" },
    { "http://a%0d%0ab" },
    { "https://example.org/https://example.org/" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *server = igi_address_parse (cases[i][0], &error);
      g_autofree char *again = server != NULL ? igi_address_parse (server, NULL) : NULL;

      g_assert_cmpstr (server, ==, cases[i][1]);
      g_assert_cmpstr (again, ==, server);
      if (server == NULL)
        g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_ADDRESS);
    }
  g_assert_cmpint (igi_address_get_reach ("http://127.0.0.1:1"), ==, IGI_REACH_COMPUTER);
  g_assert_cmpint (igi_address_get_reach ("http://10.1.2.3"), ==, IGI_REACH_NETWORK);
  g_assert_cmpint (igi_address_get_reach ("http://[fd00::2]"), ==, IGI_REACH_NETWORK);
  g_assert_cmpint (igi_address_get_reach ("https://example.org"), ==, IGI_REACH_INTERNET);
}

static void
test_invitations (void)
{
  const char *const cases[][3] = {
    { " bcd-f hj\n", "BCDFHJ" },
    { "My code is BCD FHJ. Come!", "BCDFHJ" },
    { "https://example.org/bcdfhj/", "BCDFHJ", "https://example.org" },
    { "192.168.1.7:8642/BCDFHJ", "BCDFHJ", "http://192.168.1.7:8642" },
    { "example.org/ZZZZZZ/BCDFHJ?x=1", "BCDFHJ", "https://example.org/ZZZZZZ" },
    { "[10:02, 25/12] Keza: Dukine!\nhere:(https://example.org/play/BCDFHJ). Or KMNPRS", "BCDFHJ",
      "https://example.org/play" },
    { "https://example.org/about and \u200ehttp://[::1]:80/BCDFHJ\u200e", "BCDFHJ",
      "http://[::1]:80" },
    { "https://example.org/rhythm-school/BCDFHJ", "BCDFHJ", "https://example.org/rhythm-school" },
    { "example.org/rhythm.1/BCDFHJ.", "BCDFHJ", "https://example.org/rhythm.1" },
    { "https://a.org/BCDFHJ,https://b.org/KMNPRS", "BCDFHJ", "https://a.org" },
    { "https://a.org/BCDFHJhttps://a.org/BCDFHJ", "BCDFHJ", "https://a.org" },
    { "" },
    { "BCDFH" },
    { "BCDFHJK" },
    { "ABCDEF" },
    { "https://example.org/BCDFHJK" },
    { "\xff" },
  };
  g_autofree char *link =
      igi_invitation_make_link ("https://example.org/a", &(IgiCode){ "BCDFHJ" });
  g_autofree char *whatsapp = igi_invitation_make_whatsapp_link ("é & #1+?\nhttp://a/B");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *server = NULL;
      IgiCode code;
      gboolean is_read = igi_invitation_parse (cases[i][0], &code, &server, NULL);

      g_assert_cmpstr (is_read ? code.text : NULL, ==, cases[i][1]);
      g_assert_cmpstr (server, ==, cases[i][2]);
    }
  g_assert_cmpstr (link, ==, "https://example.org/a/BCDFHJ");
  g_assert_cmpstr (whatsapp, ==,
                   "https://wa.me/?text=%C3%A9%20%26%20%231%2B%3F%0Ahttp%3A%2F%2Fa%2FB");
}

static void
test_ticket (void)
{
  g_autoptr (IgiTicket) ticket = igi_mock_ticket ("https://example.org", "d2 e3");
  g_autofree char *game = igi_game_text_format (ticket->game);
  g_autoptr (IgiTicket) read = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *again = NULL;
  IgiPosition position = igi_game_get_position (ticket->game);

  ticket->has_move = ticket->nearby = TRUE;
  ticket->move = igi_test_move (&position, "c2");
  ticket->pending = IGI_PENDING_RESIGN | IGI_PENDING_DRAW;
  ticket->wins[IGI_NORTH] = 2;
  text = igi_ticket_format (ticket);
  read = igi_ticket_parse (text, -1, NULL);
  again = igi_ticket_format (read);
  g_assert_cmpstr (again, ==, text);
  g_assert_true (read->has_move && read->nearby && !read->hosted);
  g_assert_cmpint (read->pending, ==, ticket->pending);
  g_assert_cmpuint (read->wins[IGI_NORTH], ==, 2);
  g_assert_cmpuint (igi_game_get_n_moves (read->game), ==, 2);
  g_assert_null (strstr (game, ticket->token));

  for (gssize length = 0; length < strrchr (text, '=') - text; length++)
    g_assert_null (igi_ticket_parse (text, length, NULL));
  g_assert_null (igi_ticket_parse ("[Ticket]\nVersion=3\n", -1, &error));
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_NEWER_TICKET);
}

static void
test_discovery_lines (void)
{
  const char *const bad[] = { "",
                              "igisoro 1 here 0 BCDFHJ",
                              "igisoro 1 here 65536 BCDFHJ",
                              "igisoro 2 here 80 BCDFHJ",
                              "igisoro 1 here 80",
                              "igisoro 1 game BCD",
                              "igisoro 1 waiting chess" };
  IgiDiscoveryQuestion asked = { IGI_DISCOVERY_WAITING, .first = igi_position_start_tsoro (2) };
  g_autofree char *line = igi_discovery_format_question (&asked);
  IgiDiscoveryQuestion heard;
  guint16 port;

  g_assert_true (igi_discovery_read_question (line, strlen (line), &heard));
  g_assert_true (heard.kind == asked.kind && igi_position_equal (&heard.first, &asked.first));
  g_assert_true (igi_discovery_read_answer ("igisoro 1 here 80 BCDFHJ\n", 25, &port, &heard.code));
  g_assert_cmpuint (port, ==, 80);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_assert_false (igi_discovery_read_answer (bad[i], strlen (bad[i]), &port, &heard.code));
      g_assert_false (igi_discovery_read_question (bad[i], strlen (bad[i]), &heard));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/client/addresses", test_addresses);
  g_test_add_func ("/client/invitations", test_invitations);
  g_test_add_func ("/client/ticket", test_ticket);
  g_test_add_func ("/client/discovery-lines", test_discovery_lines);
  return g_test_run ();
}
