/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The order of a tournament's players: by points, then by the tie-break. That is the sum of the
 * opponents' points in a Swiss (Buchholz), and in all-play-all the sum of those of the beaten
 * opponents and half those of the drawn (Sonneborn-Berger). A small value. */

#pragma once

#include "club/igi-tournament.h"

enum
{
  IGI_POINT = 4, /* points and tie-breaks are counted in quarters */
};

typedef struct
{
  guint player;
  guint rank; /* from 1; shared by those who are level on both counts */
  guint points;
  guint tie_break;
  guint games;
} IgiStanding;

typedef struct
{
  guint n_rows;
  IgiStanding rows[IGI_TOURNAMENT_MAX_PLAYERS]; /* the leader first; leavers too */
} IgiStandings;

IgiStandings igi_tournament_get_standings (IgiTournament *tournament);
