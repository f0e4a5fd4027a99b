/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All the games: in the database, and in a room while they are in use. Every change goes through
 * here, and reaches a room only after it is committed. Rooms are freed between requests, so keep a
 * code, never a room. */

#pragma once

#include "server/igi-database.h"
#include "server/igi-origin.h"
#include "server/igi-room.h"

G_BEGIN_DECLS

typedef struct _IgiHall IgiHall;

IgiHall *
igi_hall_new (const char *folder, IgiReactor *reactor, const IgiLimits *limits, GError **error);
void igi_hall_free (IgiHall *self);

IgiDatabase *igi_hall_get_database (IgiHall *self);

/* Fails with IGI_REFUSAL_NOT_FOUND, or as the database does. */
IgiRoom *igi_hall_find (IgiHall *self, const IgiCode *code, GError **error);

/* NULL if the game is not in use. */
IgiRoom *igi_hall_peek (IgiHall *self, const IgiCode *code);

/* Random without a @key. */
IgiSecret igi_hall_make_token (IgiHall *self, const char *scope, const char *key);

/* Gives @record a code, and counts the game against @origin. If there is an @earlier game, its
 * players go on in the new one. */
IgiRoom *igi_hall_open (
    IgiHall *self, IgiRecord record, const IgiOrigin *origin, IgiRoom *earlier, GError **error);

/* Seats North. If there is an @earlier game, its player goes on in @room. */
gboolean igi_hall_seat_guest (
    IgiHall *self, IgiRoom *room, const IgiEntrant *guest, IgiRoom *earlier, GError **error);

/* Replaces the room's record, and plays @move, which is legal or NULL. */
gboolean igi_hall_update (
    IgiHall *self, IgiRoom *room, IgiRecord record, const IgiMove *move, GError **error);

/* Frees @room. */
gboolean igi_hall_delete (IgiHall *self, IgiRoom *room, GError **error);

G_END_DECLS
