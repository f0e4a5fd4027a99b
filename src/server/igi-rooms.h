/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All the games: in the database, and in a room while they are in use. Every change goes through
 * here, and reaches a room only after it is committed. A room may be freed between requests, so
 * callers keep its code and not a pointer. */

#pragma once

#include "server/igi-database.h"
#include "server/igi-rate-limiter.h"
#include "server/igi-room.h"

G_BEGIN_DECLS

typedef struct _IgiRooms IgiRooms;

IgiRooms *igi_rooms_new (const char *folder,
                         IgiReactor *reactor,
                         const IgiServerLimits *limits,
                         GError **error);
void igi_rooms_free (IgiRooms *self);

IgiDatabase *igi_rooms_get_database (IgiRooms *self);

/* Fails as igi_database_load() does. */
IgiRoom *igi_rooms_find (IgiRooms *self, const IgiCode *code, GError **error);

/* NULL if the game is not in use. */
IgiRoom *igi_rooms_peek (IgiRooms *self, const IgiCode *code);

/* Random without a @key. */
IgiSecret igi_rooms_make_token (IgiRooms *self, const char *scope, const char *key);

/* Gives @record a code, and counts the game against @client. If there is an @earlier game, its
 * players go on in the new one. */
IgiRoom *igi_rooms_create (IgiRooms *self,
                           IgiGameRecord record,
                           const IgiClientAddress *client,
                           IgiRoom *earlier,
                           GError **error);

/* Seats North. If there is an @earlier game, its player goes on in @room. */
gboolean igi_rooms_seat_guest (
    IgiRooms *self, IgiRoom *room, const IgiPlayerRecord *guest, IgiRoom *earlier, GError **error);

/* Replaces the room's record, and plays @move, which is legal or NULL. */
gboolean igi_rooms_update (
    IgiRooms *self, IgiRoom *room, IgiGameRecord record, const IgiMove *move, GError **error);

/* Frees @room. */
gboolean igi_rooms_delete (IgiRooms *self, IgiRoom *room, GError **error);

G_END_DECLS
