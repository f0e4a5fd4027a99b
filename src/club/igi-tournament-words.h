/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words for a tournament, in the current language, for the screen and for paper. */

#pragma once

#include "club/igi-standings.h"

/* "2½", from quarters. */
char *igi_points_format (guint quarters);

/* "1 – 0", or empty while it is open. */
const char *igi_pair_result_get_text (IgiPairResult result);

const char *igi_system_get_label (IgiTournamentSystem system);
/* One sentence. */
const char *igi_system_explain_tie_break (IgiTournamentSystem system);

/* Its title, or "Tournament". */
const char *igi_tournament_get_heading (IgiTournament *tournament);
/* Its system, rules and terms, in one line. */
char *igi_tournament_describe (IgiTournament *tournament);
/* "Round 2 of 5". */
char *igi_tournament_describe_round (IgiTournament *tournament, guint round);
/* "Standings" or "Final Standings". */
const char *igi_tournament_describe_standings (IgiTournament *tournament);
/* Who sits out @round, in a sentence; NULL if nobody does. */
char *igi_tournament_describe_byes (IgiTournament *tournament, guint round);
/* What is awaited, or who has won, in a sentence. */
char *igi_tournament_describe_progress (IgiTournament *tournament);
/* The name, and whether they have left. */
char *igi_tournament_label_player (IgiTournament *tournament, guint player);

/* @players has a bit for each one who has a phone. */
char *igi_tournament_describe_phones (guint64 players);
