/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The organiser's tournaments, which of them is being run, and its games at this screen.
 *
 * Signals:
 *   "changed" ()                   the tournaments have loaded, or the current one has changed or
 *                                  been replaced
 *   "load-failed" (GError *error)  a tournament could not be read */

#pragma once

#include "club/igi-tournament.h"
#include "store/igi-store.h"

#define IGI_TYPE_CLUB (igi_club_get_type ())
G_DECLARE_FINAL_TYPE (IgiClub, igi_club, IGI, CLUB, GObject)

/* Starts to load the tournaments. */
IgiClub *igi_club_new (IgiStore *store);
gboolean igi_club_is_loaded (IgiClub *self);

/* The current one, or NULL. Change it directly: it is saved at every change. */
IgiTournament *igi_club_get_tournament (IgiClub *self);
/* All of them, the newest first. */
GListModel *igi_club_get_tournaments (IgiClub *self);
/* Makes one of those the current one. */
void igi_club_open (IgiClub *self, IgiTournament *tournament);

/* The round that the organiser is looking at. It becomes the current one whenever that changes. */
guint igi_club_get_shown_round (IgiClub *self);
void igi_club_show_round (IgiClub *self, guint round);

/* Makes a new current tournament and pairs its first round, or fails as igi_tournament_new() does.
 * The last one is kept. */
gboolean igi_club_start (IgiClub *self,
                         const char *title,
                         const IgiTournamentPlan *plan,
                         const char *const *names,
                         GError **error);

/* The game that a @pair of the current tournament is to play at this screen: the saved one that
 * they have not finished, or else a new one, whose set-up is still to be done. That may be
 * @in_play, the session's game, which can be NULL. */
void igi_club_open_game_async (IgiClub *self,
                               const IgiPair *pair,
                               IgiGame *in_play,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
IgiGame *igi_club_open_game_finish (IgiClub *self, GAsyncResult *result);

/* Whether @game is the first of a pair's, in which South moves first, even after kuvuna. */
gboolean igi_game_opens_pair (IgiGame *game);
/* Whether @game has given a pair its result. */
gboolean igi_game_settles_pair (IgiGame *game);

/* Notes how @game stands, if it is a pair's. Call it after every change, once that is saved. */
void igi_club_follow_game (IgiClub *self, IgiGame *game);
