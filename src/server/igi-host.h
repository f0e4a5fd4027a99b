/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The app's own server for the local network. It listens on every interface, answers discovery, and
 * runs on a thread of its own: no call here waits. Dropping the last reference stops it too.
 *
 * Signals:
 *   "game-changed" (IgiHostedGame *game)  only while its games are followed
 *   "tournament-changed" (const IgiTournamentReport *report)  also after each publishing */

#pragma once

#include <gio/gio.h>

#include "server/igi-hosted-game.h"
#include "server/igi-tournament-report.h"

enum
{
  IGI_HOST_DEFAULT_PORT = 8642,
};

#define IGI_TYPE_HOST (igi_host_get_type ())
G_DECLARE_FINAL_TYPE (IgiHost, igi_host, IGI, HOST, GObject)

/* Keeps its games in @folder, so they go on after a restart. Takes any free port if
 * @preferred_port is taken. Sets a damaged database aside and starts with no games; otherwise
 * fails as igi_server_new() does, with a message in English. */
void igi_host_start_async (const char *folder,
                           guint16 preferred_port,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
IgiHost *igi_host_start_finish (GAsyncResult *result, GError **error);

/* The app itself reaches the host at 127.0.0.1 and this port. */
guint16 igi_host_get_port (IgiHost *self);

/* The path to which this start moved a damaged database, or NULL if it did not. */
const char *igi_host_get_set_aside (IgiHost *self);

/* These two are counted. Several changes to a game may come as one. */
void igi_host_follow_games (IgiHost *self);
void igi_host_unfollow_games (IgiHost *self);

/* Has "game-changed" emitted for a stored game as it stands, or as gone if there is none. */
void igi_host_report_game (IgiHost *self, const IgiCode *code);

/* The same for the @most games that changed last, the latest first. */
void igi_host_report_recent_games (IgiHost *self, guint most);

/* Serves a copy of @tournament to phones, or none for NULL. Phones are asked to wait until this has
 * been called once. */
void igi_host_publish_tournament (IgiHost *self, IgiTournament *tournament);

/* Lets another phone claim the name of @player in the published tournament. */
void igi_host_release_player (IgiHost *self, guint player);

/* This machine's present IPv4 addresses for links, such as "192.168.1.7", the likeliest first.
 * Empty when there is no network. */
GStrv igi_host_list_addresses (void);

/* Finishes once the port and the folder are free. No move is lost by quitting without it. */
void igi_host_stop_async (IgiHost *self, GAsyncReadyCallback callback, gpointer user_data);
void igi_host_stop_finish (IgiHost *self, GAsyncResult *result);
