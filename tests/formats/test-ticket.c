/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ticket of a game that version 1.0 cannot play, in the middle of its set-up. */

#include "client/igi-ticket.h"
#include "game/igi-terms.h"
#include "rules/igi-notation.h"

static void
test_ticket_2 (void)
{
  const IgiTerms agreed = { .arranges = TRUE, .kuvuna = TRUE, .wins = 3, .time = { 300, 5 } };
  const char *path = g_test_get_filename (G_TEST_DIST, "formats", "samples", "ticket-2.ini", NULL);
  g_autofree char *sample = NULL;
  g_autofree char *written = NULL;
  g_autoptr (IgiTicket) ticket = NULL;
  IgiTerms terms;

  g_assert_true (g_file_get_contents (path, &sample, NULL, NULL));
  ticket = igi_ticket_parse (sample, -1, NULL);
  g_assert_nonnull (ticket);
  terms = igi_game_get_terms (ticket->game);
  g_assert_true (igi_terms_equal (&terms, &agreed));
  g_assert_true (ticket->setting_up && ticket->has_opening);
  g_assert_cmpint (ticket->pending, ==, IGI_PENDING_OPENING);
  g_assert_cmpint (ticket->opening.start.seeds[igi_pit_parse (IGI_RULES_STANDARD, "c4")], ==, 28);
  g_assert_cmpint (ticket->opening.n_moves[IGI_NORTH], ==, 2);

  written = igi_ticket_format (ticket);
  g_assert_cmpstr (written, ==, sample);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/ticket-2", test_ticket_2);
  return g_test_run ();
}
