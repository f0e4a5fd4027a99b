/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tournaments' files, and which of them is the current one. Each is saved at every change. */

#pragma once

#include "club/igi-tournament.h"
#include "store/igi-store.h"

#define IGI_TYPE_TOURNAMENT_STORE (igi_tournament_store_get_type ())
G_DECLARE_FINAL_TYPE (IgiTournamentStore, igi_tournament_store, IGI, TOURNAMENT_STORE, GObject)

IgiTournamentStore *igi_tournament_store_new (IgiStore *store);

/* An id that no other tournament has. */
char *igi_tournament_store_new_id (void);

/* Call it once. */
void igi_tournament_store_load_async (IgiTournamentStore *self,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Fails if a file was damaged and set aside, or left alone as unreadable or too new. The other
 * tournaments are loaded all the same. */
gboolean
igi_tournament_store_load_finish (IgiTournamentStore *self, GAsyncResult *result, GError **error);

/* Of IgiTournament, the newest first. */
GListModel *igi_tournament_store_get_tournaments (IgiTournamentStore *self);

/* Or NULL. */
IgiTournament *igi_tournament_store_get_current (IgiTournamentStore *self);
/* Adds @tournament if it is new. */
void igi_tournament_store_set_current (IgiTournamentStore *self, IgiTournament *tournament);
