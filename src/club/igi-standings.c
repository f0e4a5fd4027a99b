/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "club/igi-standings.h"

#include <stdlib.h>

static int
compare_scores (const IgiStanding *a, const IgiStanding *b)
{
  if (a->points != b->points)
    return (int) b->points - (int) a->points;
  return (int) b->tie_break - (int) a->tie_break;
}

static int
compare_rows (const void *first, const void *second)
{
  const IgiStanding *a = first, *b = second;
  int order = compare_scores (a, b);

  return order != 0 ? order : (int) a->player - (int) b->player;
}

static void
add_tie_breaks (IgiStanding *by_player, const IgiPair *pair, IgiTournamentSystem system)
{
  for (guint seat = 0; seat < 2 && igi_pair_is_played (pair); seat++)
    {
      guint halves = system == IGI_SYSTEM_SWISS ? 2 : igi_pair_get_half_points (pair, seat);

      by_player[pair->players[seat]].tie_break +=
          by_player[pair->players[!seat]].points * halves / 2;
    }
}

IgiStandings
igi_tournament_get_standings (IgiTournament *tournament)
{
  IgiPairingField field = igi_tournament_get_field (tournament);
  IgiStandings standings = { .n_rows = field.n_players };
  IgiStanding *rows = standings.rows;

  for (guint i = 0; i < field.n_players; i++)
    rows[i] = (IgiStanding){
      .player = i,
      .points = field.tallies[i].half_points * IGI_POINT / 2,
      .games = field.tallies[i].games,
    };
  for (guint i = 0; i < field.n_rounds; i++)
    {
      const IgiRound *round = igi_tournament_get_round (tournament, i);

      for (guint j = 0; j < round->n_pairs; j++)
        add_tie_breaks (rows, &round->pairs[j], igi_tournament_get_plan (tournament)->system);
    }

  qsort (rows, standings.n_rows, sizeof *rows, compare_rows);
  for (guint i = 0; i < standings.n_rows; i++)
    rows[i].rank = i > 0 && compare_scores (&rows[i - 1], &rows[i]) == 0 ? rows[i - 1].rank : i + 1;
  return standings;
}
