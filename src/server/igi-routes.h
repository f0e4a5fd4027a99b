/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The routes of docs/protocol.md: from a request to a player's act, and back to a reply. */

#pragma once

#include "server/igi-allowance.h"
#include "server/igi-http.h"
#include "server/igi-pairing.h"

G_BEGIN_DECLS

typedef struct
{
  IgiHall *hall;
  IgiPairing *pairing;
  IgiAllowance *misses;
} IgiRoutes;

/* An IgiHttpRequestFunc, whose @data is an IgiRoutes. */
gboolean igi_routes_handle (IgiHttpRequest *request, gpointer data, GError **error);

G_END_DECLS
