/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who plays whom in the next round, and who moves first; docs/tournaments.md gives the method.
 * The same field always gives the same pairs. */

#pragma once

#include "club/igi-matching.h"

/* What one player has done so far. */
typedef struct
{
  guint64 met;
  guint half_points;
  guint games;
  guint byes;
  int balance; /* first moves had, less those given */
  int last;    /* 1 if they moved first in their last game, -1 if second, 0 before any */
} IgiPlayerTally;

typedef struct
{
  guint n_players;
  guint64 present;
  guint n_rounds; /* paired so far */
  guint32 seed;
  IgiPlayerTally tallies[IGI_MATCHING_MAX_VERTICES];
} IgiPairingField;

typedef struct
{
  guint n_pairs;
  guint pairs[IGI_MATCHING_MAX_VERTICES / 2][2]; /* the first mover, then the other */
} IgiPairing;

/* Has as few repeats as any pairing could, and tries to leave none for @rounds_after more. */
IgiPairing igi_pairing_swiss (const IgiPairingField *field, guint rounds_after);

/* Never repeats, so it has no pairs once everyone present has met. */
IgiPairing igi_pairing_all_play_all (const IgiPairingField *field);

/* The least number of rounds in which everyone present could meet. */
guint igi_pairing_count_rounds_left (const IgiPairingField *field);
