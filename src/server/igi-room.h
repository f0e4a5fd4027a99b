/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game in use: what is stored of it, who is there, and their event streams. */

#pragma once

#include <json-glib/json-glib.h>

#include "server/igi-connection.h"
#include "server/igi-game-record.h"

typedef struct _IgiRoom IgiRoom;

typedef struct
{
  IgiRoom *room;
  int n_streams;
  gboolean is_present;
  gboolean has_hung_up; /* its last stream has closed */
  double last_contact;  /* absence counts from here */
  IgiTimer departure;
} IgiPresence;

/* Others read these fields. Only IgiRooms changes the record and the game. */
struct _IgiRoom
{
  IgiGameRecord record;
  IgiGame *game;
  IgiPresence presence[2];
  GQueue streams;
  double last_use;

  IgiReactor *reactor;
  const IgiServerLimits *limits;
};

/* Takes @game. Both players have been away since @absent_since. */
IgiRoom *igi_room_new (const IgiGameRecord *record,
                       IgiGame *game,
                       double absent_since,
                       IgiReactor *reactor,
                       const IgiServerLimits *limits);

/* Ends its streams. */
void igi_room_free (IgiRoom *self);

IgiOutcome igi_room_get_outcome (IgiRoom *self);

/* The guest has joined, and the game is not over. */
gboolean igi_room_is_running (IgiRoom *self);

/* The seconds until @seat may claim the game, or -1 unless the other is gone from a running one. */
int igi_room_get_claim_in (IgiRoom *self, IgiSide seat);

/* Whether nothing is lost by freeing the room and loading it again. */
gboolean igi_room_is_idle (IgiRoom *self);

/* The state that docs/protocol.md defines, for @seat or IGI_NO_SEAT, with the moves from ply @from.
 */
JsonObject *igi_room_to_json (IgiRoom *self, int seat, guint from);

/* A player has made a request. */
void igi_room_note_contact (IgiRoom *self, IgiSide seat);

/* The game starts: North is present, and South's absence counts only from now. Broadcasts nothing.
 */
void igi_room_note_start (IgiRoom *self);

/* Sends the state down every stream. */
void igi_room_broadcast (IgiRoom *self);

typedef struct
{
  int seat; /* or IGI_NO_SEAT */
  guint from;
  guint lease; /* seconds, or 0 */
  gboolean chunked;
} IgiSubscription;

void
igi_room_add_stream (IgiRoom *self, IgiConnection *connection, const IgiSubscription *subscription);
