/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a seated player may do, and when. A repeat of something already done succeeds and changes
 * nothing, since the first reply may have been lost. Failures are IGI_REFUSALs or the database's.
 */

#pragma once

#include "game/igi-draft.h"
#include "server/igi-hall.h"

G_BEGIN_DECLS

typedef struct
{
  IgiHall *hall;
  IgiRoom *room;
  IgiSide seat;
} IgiActor;

gboolean igi_conduct_move (const IgiActor *actor, guint ply, const char *text, GError **error);
gboolean igi_conduct_resign (const IgiActor *actor, GError **error);
gboolean igi_conduct_draw (const IgiActor *actor, guint ply, gboolean agree, GError **error);
gboolean igi_conduct_claim (const IgiActor *actor, GError **error);
gboolean igi_conduct_rematch (const IgiActor *actor, const IgiOrigin *origin, GError **error);

/* Frees the room. */
gboolean igi_conduct_cancel (const IgiActor *actor, GError **error);

/* Changes nothing. */
gboolean igi_conduct_draft (
    const IgiActor *actor, guint ply, const IgiDraft *draft, IgiTurn *turn, GError **error);

G_END_DECLS
