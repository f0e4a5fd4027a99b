/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The app's tournament on a server: who has claimed which name, and a game for each pair on phones.
 *
 * It never pairs, and stores no result. After every change it makes the games fit the app's latest
 * copy and the claims, and reports them all. So a crash between any two steps is made good by the
 * first copy after it. */

#pragma once

#include "server/igi-rooms.h"
#include "server/igi-tournament-report.h"

enum
{
  IGI_NO_PLAYER = -1,
};

typedef struct _IgiHostedTournament IgiHostedTournament;

/* @changed is called after every change, and never from within a call to this object. */
IgiHostedTournament *igi_hosted_tournament_new (IgiRooms *rooms,
                                                IgiReactor *reactor,
                                                IgiWakeFunc changed,
                                                gpointer data);
void igi_hosted_tournament_free (IgiHostedTournament *self);

/* Takes @tournament, which must not change any more. With NULL there is none, but the claims and
 * the games wait for it to come back. */
void igi_hosted_tournament_publish (IgiHostedTournament *self, IgiTournament *tournament);

/* Fails in IGI_HTTP_ERROR: as unavailable until the app has said whether there is a tournament. */
IgiTournament *
igi_hosted_tournament_find (IgiHostedTournament *self, const IgiCode *code, GError **error);

/* Its code is empty while there is no tournament. */
const IgiTournamentReport *igi_hosted_tournament_get_report (IgiHostedTournament *self);

/* IGI_NO_PLAYER if @token has claimed no name. */
int igi_hosted_tournament_find_player (IgiHostedTournament *self, const IgiTokenHash *token);

/* @token is then also that of the player's seat in every game. A repeat succeeds. */
gboolean igi_hosted_tournament_claim (IgiHostedTournament *self,
                                      guint player,
                                      const IgiTokenHash *token,
                                      GError **error);

/* The player's game stays as it is, for whoever claims the name next. */
gboolean igi_hosted_tournament_release (IgiHostedTournament *self, guint player, GError **error);
