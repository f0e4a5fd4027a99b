/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brings together players who wait with the same first position. Two who are both connected are
 * paired at once, so at most one waits for each position. */

#pragma once

#include "server/igi-hall.h"

G_BEGIN_DECLS

typedef struct _IgiPairing IgiPairing;

IgiPairing *igi_pairing_new (IgiHall *hall);
void igi_pairing_free (IgiPairing *self);

/* The game in which a connected player waits to start from @first, or NULL. */
IgiRoom *igi_pairing_find_waiting (IgiPairing *self, const IgiPosition *first);

/* The game in which @player now has a seat, or had one already. */
IgiRoom *igi_pairing_enter (IgiPairing *self,
                            const IgiPosition *first,
                            const IgiEntrant *player,
                            const IgiOrigin *origin,
                            GError **error);

/* Call when a player of any room has connected. */
void igi_pairing_reconsider (IgiPairing *self, IgiRoom *room);

G_END_DECLS
