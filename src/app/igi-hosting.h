/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides when the app's host runs. Once started, it stays on while it is held or shared, and after
 * that for as long as other people are playing on it.
 *
 * Properties: "on", "sharing" (writable), "address".
 *
 * Signals:
 *   "game-changed" (IgiHostedGame *game)  that of each host in turn, while games are followed
 *   "sharing-failed" (GError *error)
 *   "database-set-aside" (const char *path)  it was damaged, and the host has begun a new one */

#pragma once

#include <gio/gio.h>

#include "server/igi-host.h"

#define IGI_TYPE_HOSTING (igi_hosting_get_type ())
G_DECLARE_FINAL_TYPE (IgiHosting, igi_hosting, IGI, HOSTING, GObject)

/* Touches neither @folder nor the network. */
IgiHosting *igi_hosting_new (const char *folder);

/* A hold keeps the host on, but does not start it. */
void igi_hosting_hold (IgiHosting *self);
void igi_hosting_release (IgiHosting *self);

/* Succeeds at once if it is on. It prefers the port of the @earlier server, which may be NULL. */
void igi_hosting_start_async (IgiHosting *self,
                              const char *earlier,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Returns the same as igi_hosting_dup_own_server(). */
char *igi_hosting_start_finish (IgiHosting *self, GAsyncResult *result, GError **error);

/* Stops the host and the sharing now, whoever holds it or plays on it. */
void igi_hosting_stop (IgiHosting *self);

gboolean igi_hosting_is_on (IgiHosting *self);

/* NULL when it is off. Each start makes a new one, and notifies "on". */
IgiHost *igi_hosting_get_host (IgiHosting *self);

/* These two are counted, and hold for later hosts too. */
void igi_hosting_follow_games (IgiHosting *self);
void igi_hosting_unfollow_games (IgiHosting *self);

/* Hosts for the whole network, with or without a game. */
void igi_hosting_set_sharing (IgiHosting *self, gboolean sharing);
gboolean igi_hosting_is_sharing (IgiHosting *self);

/* The port of the host, or the one that it will ask for. */
guint16 igi_hosting_get_port (IgiHosting *self);

/* The server at which the app reaches its own host; NULL when it is off. */
char *igi_hosting_dup_own_server (IgiHosting *self);

/* The server at which others reach the host; NULL when it is off, or there is no network. */
const char *igi_hosting_get_address (IgiHosting *self);

/* The user's own game, or NULL. It does not count among other people's games. */
void igi_hosting_set_own_game (IgiHosting *self, const IgiCode *code);

/* Whether other people are playing on the host. Finish with igi_active_games_find_finish(). */
void
igi_hosting_find_others_async (IgiHosting *self, GAsyncReadyCallback callback, gpointer user_data);
