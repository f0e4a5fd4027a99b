/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "club/igi-standings.h"

static void
test_sample (void)
{
  g_autofree char *text = NULL;
  g_autofree char *written = NULL;
  g_autoptr (IgiTournament) tournament = NULL;
  IgiStandings standings;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "tournament-1.ini", NULL), &text,
      NULL, NULL));
  tournament = igi_tournament_parse ("id", text, NULL);
  g_assert_true (igi_terms_equal (&igi_tournament_get_plan (tournament)->terms,
                                  &(IgiTerms){ .kuvuna = TRUE, .wins = 2, .time = { 300, 5 } }));
  g_assert_cmpstr (igi_tournament_get_name (tournament, 4), ==, "Ineza");
  g_assert_true (igi_tournament_has_left (tournament, 3));
  g_assert_cmpuint (igi_tournament_count_open (tournament), ==, 1);
  standings = igi_tournament_get_standings (tournament);
  g_assert_cmpuint (standings.rows[0].player, ==, 0);
  g_assert_cmpuint (standings.rows[1].points, ==, IGI_POINT);

  written = igi_tournament_format (tournament);
  g_assert_cmpstr (written, ==, text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/tournament", test_sample);
  return g_test_run ();
}
