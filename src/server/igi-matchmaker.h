/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brings together players who wait with the same first position. Two who are both connected are
 * paired at once, so at most one waits for each position. */

#pragma once

#include "server/igi-rooms.h"

G_BEGIN_DECLS

typedef struct _IgiMatchmaker IgiMatchmaker;

IgiMatchmaker *igi_matchmaker_new (IgiRooms *rooms);
void igi_matchmaker_free (IgiMatchmaker *self);

/* The game in which a connected player waits to start from @first, or NULL. */
IgiRoom *igi_matchmaker_find_waiting (IgiMatchmaker *self, const IgiPosition *first);

/* The game in which @player now has a seat, or had one already. */
IgiRoom *igi_matchmaker_enter (IgiMatchmaker *self,
                               const IgiPosition *first,
                               const IgiPlayerRecord *player,
                               const IgiClientAddress *client,
                               GError **error);

/* Call when a player of any room has connected. */
void igi_matchmaker_reconsider (IgiMatchmaker *self, IgiRoom *room);

G_END_DECLS
