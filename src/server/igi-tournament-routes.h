/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The routes under /v1/tournaments in docs/protocol.md, with their states and event streams. */

#pragma once

#include "server/igi-body.h"
#include "server/igi-hosted-tournament.h"
#include "server/igi-listener.h"

typedef struct _IgiTournamentRoutes IgiTournamentRoutes;

typedef struct
{
  IgiHttpRequest *request;
  IgiCode code;
  const char *token; /* or NULL */
  const IgiBody *body;
  gint64 lease; /* seconds, or 0 */
} IgiTournamentCall;

typedef gboolean (*IgiTournamentRouteFunc) (IgiTournamentRoutes *self,
                                            const IgiTournamentCall *call,
                                            GError **error);

/* @report is called after every change. */
IgiTournamentRoutes *igi_tournament_routes_new (IgiRooms *rooms,
                                                IgiReactor *reactor,
                                                const IgiServerLimits *limits,
                                                IgiTournamentReportFunc report,
                                                gpointer data);

/* Ends its streams. */
void igi_tournament_routes_free (IgiTournamentRoutes *self);

IgiHostedTournament *igi_tournament_routes_get_hosted (IgiTournamentRoutes *self);

/* Whether @call has a player's token, or repeats a claim with its key. */
gboolean igi_tournament_routes_knows (IgiTournamentRoutes *self, const IgiTournamentCall *call);

gboolean igi_tournament_routes_show (IgiTournamentRoutes *self,
                                     const IgiTournamentCall *call,
                                     GError **error);
gboolean igi_tournament_routes_stream (IgiTournamentRoutes *self,
                                       const IgiTournamentCall *call,
                                       GError **error);
gboolean igi_tournament_routes_claim (IgiTournamentRoutes *self,
                                      const IgiTournamentCall *call,
                                      GError **error);
gboolean igi_tournament_routes_release (IgiTournamentRoutes *self,
                                        const IgiTournamentCall *call,
                                        GError **error);
