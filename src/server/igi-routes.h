/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The routes of docs/protocol.md: from a request to a player's action, and back to a reply. */

#pragma once

#include "server/igi-computer-seats.h"
#include "server/igi-guest-files.h"
#include "server/igi-listener.h"
#include "server/igi-rate-limiter.h"
#include "server/igi-rooms.h"
#include "server/igi-tournament-routes.h"

typedef struct
{
  IgiRooms *rooms;
  IgiComputerSeats *computer_seats;
  IgiRateLimiter *misses;
  IgiGuestFiles *files;
  IgiTournamentRoutes *tournament; /* NULL outside the app */
} IgiRoutes;

/* An IgiHttpRequestFunc, whose @data is an IgiRoutes. */
gboolean igi_routes_handle (IgiHttpRequest *request, gpointer data, GError **error);
