/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What goes on a club's wall: pairings, standings, and the poster that leads phones to the host. */

#pragma once

#include "club/igi-tournament.h"
#include "ui/print/igi-document.h"

/* With an empty box for each result that is not in. @round is from 0. */
IgiDocument *igi_pairings_sheet_new (IgiTournament *tournament, guint round);

IgiDocument *igi_standings_sheet_new (IgiTournament *tournament);

/* @link is an address on the local network. A NULL @title invites people to play. */
IgiDocument *igi_poster_new (const char *title, const char *link);
