/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "club/igi-tournament-words.h"
#include "fuzz/igi-fuzz.h"

static void
check_reads_back (IgiTournament *tournament)
{
  g_autofree char *text = igi_tournament_format (tournament);
  g_autofree char *progress = igi_tournament_describe_progress (tournament);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiTournament) again = igi_tournament_parse ("id", text, &error);
  g_autofree char *after = NULL;

  igi_fuzz_check_words (progress);
  g_assert_no_error (error);
  after = igi_tournament_format (again);
  g_assert_cmpstr (after, ==, text);
}

void
igi_fuzz_tournament (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiTournament) tournament = igi_tournament_parse ("id", text, &error);

  igi_fuzz_check_error (tournament != NULL, error);
  if (tournament == NULL)
    return;
  check_reads_back (tournament);
  igi_tournament_end (tournament);
  igi_tournament_pair_round (tournament);
  check_reads_back (tournament);
}
