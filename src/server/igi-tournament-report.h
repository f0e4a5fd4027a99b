/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a host knows of a tournament that the app does not: who has a phone, and how the games of
 * the present round stand. A value, so it can pass from one thread to another. */

#pragma once

#include "club/igi-tournament.h"
#include "protocol/igi-code.h"

typedef struct
{
  guint pair;
  IgiCode game;         /* the latest of their match */
  IgiPairResult result; /* open until the match is over */
} IgiPairReport;

typedef struct
{
  IgiCode code;    /* the tournament's */
  guint64 claimed; /* a bit for each player who has a phone */
  guint n_pairs;   /* those who play on phones */
  IgiPairReport pairs[IGI_TOURNAMENT_MAX_PLAYERS / 2];
} IgiTournamentReport;

typedef void (*IgiTournamentReportFunc) (const IgiTournamentReport *report, gpointer data);

/* Follows from its id, so a printed link lasts as long as the tournament. */
IgiCode igi_tournament_get_code (IgiTournament *tournament);

/* NULL unless @pair plays on phones. */
const IgiPairReport *igi_tournament_report_find (const IgiTournamentReport *self, guint pair);

/* The organiser has neither entered its result nor chosen another place for it. */
gboolean igi_pair_may_use_phones (const IgiPair *pair);
