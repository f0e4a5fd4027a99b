/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a seated player may do, and when. A repeat of something already done succeeds and changes
 * nothing, since the first reply may have been lost. Fails in IGI_HTTP_ERROR, or as the
 * database does. */

#pragma once

#include "game/igi-draft.h"
#include "server/igi-rooms.h"

typedef struct
{
  IgiRooms *rooms;
  IgiRoom *room;
  IgiSide seat;
} IgiRoomPlayer;

gboolean
igi_room_player_move (const IgiRoomPlayer *self, guint ply, const char *text, GError **error);
gboolean igi_room_player_resign (const IgiRoomPlayer *self, GError **error);
gboolean
igi_room_player_draw (const IgiRoomPlayer *self, guint ply, gboolean agree, GError **error);
gboolean igi_room_player_claim (const IgiRoomPlayer *self, GError **error);
gboolean
igi_room_player_rematch (const IgiRoomPlayer *self, const IgiClientAddress *client, GError **error);

/* Frees the room. */
gboolean igi_room_player_cancel (const IgiRoomPlayer *self, GError **error);

/* Changes nothing. */
gboolean igi_room_player_draft (
    const IgiRoomPlayer *self, guint ply, const IgiDraft *draft, IgiTurn *turn, GError **error);

/* @body is that of docs/protocol.md. */
gboolean igi_room_player_open (const IgiRoomPlayer *self, JsonObject *body, GError **error);

/* The same for an opening that may be unfinished. Changes nothing. The other side of @opening is as
 * it was before the set-up. */
gboolean igi_room_player_draft_opening (const IgiRoomPlayer *self,
                                        JsonObject *body,
                                        IgiOpening *opening,
                                        GError **error);
