/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A match between players A and B: pairs of games, several at a time if asked. The seed alone
 * decides each pair's opening and the players' seeds, however many pairs run at once. */

#pragma once

#include "igi-referee.h"
#include "igi-tally.h"

typedef struct
{
  IgiPlayerSetup players[2];
  GArray *openings; /* of IgiPosition; taken in a seeded order, each once before any twice */
  int random_plies; /* added to the opening of each pair */
  int n_pairs;
  int concurrency;
  guint32 seed;
  const char *games_folder; /* optional: gets one *.igisoro file a game */
  GOutputStream *moves;     /* optional: gets one line a game */
} IgiMatchRunner;

typedef struct
{
  IgiTally tally; /* for A */
  int forfeits[2][IGI_N_FORFEITS];
  gint64 overrun_us[2];
} IgiMatchStandings;

/* Tells of each forfeit on standard error. Fails if an engine cannot start, or refuses its options
 * or limits, or if a game cannot be written. */
gboolean
igi_match_runner_play (const IgiMatchRunner *series, IgiMatchStandings *standings, GError **error);
