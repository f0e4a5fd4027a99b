/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Answers those on the local network who ask for a game that is here. */

#pragma once

#include "server/igi-pairing.h"

G_BEGIN_DECLS

typedef struct _IgiBeacon IgiBeacon;

IgiBeacon *igi_beacon_new (
    IgiHall *hall, IgiPairing *pairing, const IgiLimits *limits, guint16 http_port, GError **error);
void igi_beacon_free (IgiBeacon *self);

G_END_DECLS
