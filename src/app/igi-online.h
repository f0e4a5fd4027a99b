/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's one online game, the ways to get one, and the hosting that they need. It keeps the
 * game's ticket in the store, and adds the game to the saved ones when it is over. Nothing touches
 * the network until the user asks, or a kept ticket is taken up.
 *
 * Signals:
 *   "changed" ()                      any getter here, or of the match, may give something else
 *   "seated" ()                       a request, or igi_online_resume(), has led to a match
 *   "begun" ()                        the other player has come
 *   "failed" (GError *error)          the game cannot be taken up, or went while it waited
 *   "request-failed" (GError *error) */

#pragma once

#include "app/igi-hosting.h"
#include "client/igi-online-match.h"
#include "store/igi-store.h"

G_BEGIN_DECLS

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

/* Takes up the game of the last run. */
void igi_online_load (IgiOnline *self);

IgiOnlineStage igi_online_get_stage (IgiOnline *self);

/* NULL when there is no game. */
const IgiTicket *igi_online_get_ticket (IgiOnline *self);

/* NULL also while the game is paused. */
IgiOnlineMatch *igi_online_get_match (IgiOnline *self);

/* Hosts a paused game again. */
void igi_online_resume (IgiOnline *self);

/* Lets the game go: one that waits is withdrawn, and one that is being played is resigned. */
void igi_online_leave (IgiOnline *self);

/* Requests, of which each replaces the one before. The present game is left only on success. */
void igi_online_invite (IgiOnline *self, const char *name, const IgiPosition *first);
void igi_online_find_player (IgiOnline *self, const char *name, const IgiPosition *first);

/* With no @server, it tries the one in the settings, and then the local network. */
void igi_online_join (IgiOnline *self, const char *name, const char *server, const IgiCode *code);

gboolean igi_online_is_requesting (IgiOnline *self);
void igi_online_cancel_request (IgiOnline *self);

/* To look at only: this object starts and stops it. */
IgiHosting *igi_online_get_hosting (IgiOnline *self);

/* Hosts for the whole network, with or without a game. Fails as a request does. Once it is turned
 * off, the host stays until the games on it are over. */
void igi_online_set_sharing (IgiOnline *self, gboolean sharing);
gboolean igi_online_is_sharing (IgiOnline *self);

/* Whether stopping the host would interrupt someone, the user's own opponent included. */
void
igi_online_check_host_async (IgiOnline *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean igi_online_check_host_finish (IgiOnline *self, GAsyncResult *result);

/* The user's own game there is paused, or withdrawn if it still waits. */
void igi_online_stop_hosting (IgiOnline *self);

G_END_DECLS
