/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All the games: in the database, and in a room while they are in use. Every change goes through
 * here, and reaches a room only after it is committed. A room may be freed between requests, so
 * callers keep its code and not a pointer. */

#pragma once

#include "server/igi-game-feed.h"
#include "server/igi-rate-limiter.h"
#include "server/igi-room.h"

typedef struct _IgiRooms IgiRooms;

IgiRooms *igi_rooms_new (const char *folder,
                         IgiReactor *reactor,
                         const IgiServerLimits *limits,
                         GError **error);
void igi_rooms_free (IgiRooms *self);

/* From now on @feed gets each game that changes for all to see. It must outlive the rooms. */
void igi_rooms_set_feed (IgiRooms *self, IgiGameFeed *feed);

/* Gives the feed a game as it stands, unless that cannot be read. */
void igi_rooms_report (IgiRooms *self, const IgiCode *code);

/* From now on @func gets each room that is made or loaded, or changes for all to see. It must not
 * change the room. */
typedef void (*IgiRoomFunc) (IgiRoom *room, gpointer data);
void igi_rooms_follow (IgiRooms *self, IgiRoomFunc func, gpointer data);
void igi_rooms_unfollow (IgiRooms *self, gpointer data);

/* Fails as igi_database_load() does. */
IgiRoom *igi_rooms_find (IgiRooms *self, const IgiCode *code, GError **error);

IgiDatabase *igi_rooms_get_database (IgiRooms *self);

/* Random without a @key. */
IgiSecret igi_rooms_make_token (IgiRooms *self, const char *scope, const char *key);

/* Gives @record a code, and counts the game against @client, unless that is NULL because no
 * player has asked for it. If there is an @earlier game, its players go on in the new one. */
IgiRoom *igi_rooms_create (IgiRooms *self,
                           IgiGameRecord record,
                           const IgiClientAddress *client,
                           IgiRoom *earlier,
                           GError **error);

/* Seats North. If there is an @earlier game, its player goes on in @room. */
gboolean igi_rooms_seat_guest (
    IgiRooms *self, IgiRoom *room, const IgiPlayerRecord *guest, IgiRoom *earlier, GError **error);

/* Replaces the room's record, and plays @move, which is legal or NULL. The clocks follow. */
gboolean igi_rooms_update (
    IgiRooms *self, IgiRoom *room, IgiGameRecord record, const IgiMove *move, GError **error);

/* Replaces the room's record with one that differs only in what @seat alone may know. */
gboolean igi_rooms_update_in_secret (
    IgiRooms *self, IgiRoom *room, const IgiGameRecord *record, IgiSide seat, GError **error);

/* Ends the game if a clock has run out. That soon happens by itself, but a request may come first.
 */
gboolean igi_rooms_enforce_clocks (IgiRooms *self, IgiRoom *room, GError **error);

/* Stops the clocks of a copy of a room's record, for igi_rooms_update(). They go on with a move. */
void igi_rooms_stop_clocks (IgiRooms *self, IgiGameRecord *record);

/* Frees @room. */
gboolean igi_rooms_delete (IgiRooms *self, IgiRoom *room, GError **error);

/* The game in which a connected player waits to start from @first on @terms, or NULL. */
IgiRoom *igi_rooms_find_waiting (IgiRooms *self, const IgiPosition *first, const IgiTerms *terms);

/* Seats @player opposite one who waits to start from @first on @terms, or else lets them wait; so
 * at most one waits for each of them. Returns the game in which @player now has a seat, or had one
 * already. */
IgiRoom *igi_rooms_pair (IgiRooms *self,
                         const IgiPosition *first,
                         const IgiTerms *terms,
                         const IgiPlayerRecord *player,
                         const IgiClientAddress *client,
                         GError **error);

/* Call when a player of any room has connected, since one who waits may now have a partner. */
void igi_rooms_pair_again (IgiRooms *self, IgiRoom *room);
