/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's one online game. It keeps the game's ticket in the store, and adds the game to the
 * saved ones when it is over. Nothing touches the network until the user asks, or a stored ticket
 * is taken up.
 *
 * Properties, all read-only: "stage", "match", "game" (the ticket's), "setup", "requesting".
 *
 * Signals, which follow the properties' notifications:
 *   "seated" ()                       a request, or igi_online_resume(), has led to a match
 *   "begun" ()                        the other player has come
 *   "failed" (GError *error)          the game cannot be taken up, or went while it waited
 *   "request-failed" (GError *error) */

#pragma once

#include "app/igi-seat-request.h"
#include "client/igi-online-match.h"
#include "game/igi-setup.h"
#include "store/igi-store.h"

typedef enum
{
  IGI_ONLINE_NONE,
  IGI_ONLINE_WAITING, /* for the other player */
  IGI_ONLINE_PLAYING,
  IGI_ONLINE_PAUSED, /* it is hosted here, and the host is off */
  IGI_ONLINE_OVER,   /* finished or gone, and not yet dismissed */
} IgiOnlineStage;

#define IGI_TYPE_ONLINE (igi_online_get_type ())
G_DECLARE_FINAL_TYPE (IgiOnline, igi_online, IGI, ONLINE, GObject)

IgiOnline *igi_online_new (IgiStore *store, GSettings *settings, const char *host_folder);

/* Takes up the game and the departures of the last run. Call it once. */
void igi_online_load (IgiOnline *self);

IgiOnlineStage igi_online_get_stage (IgiOnline *self);

/* NULL when there is no game. */
const IgiTicket *igi_online_get_ticket (IgiOnline *self);

/* NULL also while the game is paused. */
IgiOnlineMatch *igi_online_get_match (IgiOnline *self);

/* The user's part in the game's set-up, from when both players have come until the opening has been
 * shown; otherwise NULL. Its half is sent when it is ready, and it is given the other's. */
IgiSetup *igi_online_get_setup (IgiOnline *self);

/* Hosts a paused game again. */
void igi_online_resume (IgiOnline *self);

/* Lets the game go: one that waits is withdrawn, and one that has begun is resigned. */
void igi_online_leave (IgiOnline *self);

/* Replaces any earlier request. The present game is left only on success. A request for the seat
 * that the user already has leads back to that game. */
void igi_online_request (IgiOnline *self, const IgiSeatRequest *request, const char *name);
void igi_online_cancel_request (IgiOnline *self);

/* Whether @request would cost the user an unfinished game. */
gboolean igi_online_would_leave (IgiOnline *self, const IgiSeatRequest *request);

IgiHosting *igi_online_get_hosting (IgiOnline *self);

/* Whether stopping the host would interrupt someone, the user's own opponent included. */
void
igi_online_check_host_async (IgiOnline *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean igi_online_check_host_finish (IgiOnline *self, GAsyncResult *result);

/* The user's own game there is paused, or withdrawn if it still waits. */
void igi_online_stop_hosting (IgiOnline *self);
