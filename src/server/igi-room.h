/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game in use: what is stored of it, who is there, and their event streams. */

#pragma once

#include <json-glib/json-glib.h>

#include "game/igi-match-score.h"
#include "server/igi-connection.h"
#include "server/igi-hosted-game.h"
#include "server/igi-timekeeper.h"

typedef struct _IgiRoom IgiRoom;

/* Takes @game. Both players have been away since @absent_since. */
IgiRoom *igi_room_new (const IgiGameRecord *record,
                       IgiGame *game,
                       double absent_since,
                       IgiReactor *reactor,
                       IgiTimekeeper *timekeeper,
                       const IgiServerLimits *limits);

/* Ends its streams. */
void igi_room_free (IgiRoom *self);

const IgiGameRecord *igi_room_get_record (IgiRoom *self);
IgiGame *igi_room_get_game (IgiRoom *self);

/* For IgiRooms alone, once the database has @record. Broadcasts nothing. */
void igi_room_set_record (IgiRoom *self, const IgiGameRecord *record);

IgiOutcome igi_room_get_outcome (IgiRoom *self);

IgiClockReading igi_room_read_clocks (IgiRoom *self);

/* With this game's result, if it has one. */
IgiMatchScore igi_room_get_score (IgiRoom *self);

gboolean igi_room_is_present (IgiRoom *self, IgiSide seat);

/* The guest has joined, and the game is not over. It may be in its set-up. */
gboolean igi_room_is_running (IgiRoom *self);

/* The seconds until @seat may claim the game, or -1 unless the other is gone from a running one.
 * In a tournament nobody claims: the organiser knows who has not come yet, and who has left. */
int igi_room_get_claim_in (IgiRoom *self, IgiSide seat);

/* Whether a player waits here to be paired, and is still connected. */
gboolean igi_room_awaits_pairing (IgiRoom *self);

/* Whether nothing is lost at the time @now by freeing the room and loading it again. */
gboolean igi_room_is_idle (IgiRoom *self, double now);

/* Keeps the room from being idle for a while. */
void igi_room_note_use (IgiRoom *self);

/* The state that docs/protocol.md defines, for @seat or IGI_NO_SEAT, with the moves from ply @from.
 */
JsonObject *igi_room_to_json (IgiRoom *self, int seat, guint from);

/* The game as anyone may see it. It last changed at the time @changed. */
IgiHostedGame *igi_room_describe (IgiRoom *self, gint64 changed);

/* A player has made a request. */
void igi_room_note_contact (IgiRoom *self, IgiSide seat);

/* The game starts: North is present, and South's absence counts only from now. Broadcasts nothing.
 */
void igi_room_note_start (IgiRoom *self);

/* Sends the state down every stream. */
void igi_room_broadcast (IgiRoom *self);
void igi_room_send_to_seat (IgiRoom *self, IgiSide seat);

void igi_room_end_streams (IgiRoom *self, IgiSide seat);

/* Sends states to @seat or IGI_NO_SEAT, with the moves from ply @from on. The stream ends after
 * @lease seconds, unless that is 0. */
void
igi_room_add_stream (IgiRoom *self, IgiConnection *connection, int seat, guint from, guint lease);
