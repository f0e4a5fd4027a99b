/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-tournament-report.h"

IgiCode
igi_tournament_get_code (IgiTournament *tournament)
{
  g_autofree char *hash =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, igi_tournament_get_id (tournament), -1);

  hash[16] = '\0';
  return igi_code_from_bits (g_ascii_strtoull (hash, NULL, 16));
}

const IgiPairReport *
igi_tournament_report_find (const IgiTournamentReport *self, guint pair)
{
  for (guint i = 0; i < self->n_pairs; i++)
    if (self->pairs[i].pair == pair)
      return &self->pairs[i];
  return NULL;
}

gboolean
igi_pair_may_use_phones (const IgiPair *pair)
{
  return pair->venue == IGI_VENUE_ANY && !pair->by_organiser;
}
