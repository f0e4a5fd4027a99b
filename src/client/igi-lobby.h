/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The three ways to a seat in an online game. Each gives a ticket for igi_online_match_new().
 * Keep one lobby while the app runs: a join that seemed to fail then gets its seat when repeated.
 */

#pragma once

#include <gio/gio.h>

#include "client/igi-net-error.h"
#include "client/igi-ticket.h"
#include "client/igi-timeouts.h"
#include "game/igi-terms.h"

#define IGI_TYPE_LOBBY (igi_lobby_get_type ())
G_DECLARE_FINAL_TYPE (IgiLobby, igi_lobby, IGI, LOBBY, GObject)

IgiLobby *igi_lobby_new (const IgiTimeouts *timeouts);

/* @hosted says that @server is this app's own, as in "http://127.0.0.1:8642". NULL @terms are the
 * ordinary ones. A server that does not know the game gives IGI_NET_ERROR_OLD_SERVER, and nothing
 * is left on it. */
void igi_lobby_invite_async (IgiLobby *self,
                             const char *server,
                             gboolean hosted,
                             const char *name,
                             const IgiPosition *first,
                             const IgiTerms *terms,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* With a NULL @server, the game's host is sought on the local network. */
void igi_lobby_join_async (IgiLobby *self,
                           const char *server,
                           const IgiCode *code,
                           const char *name,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/* Does not wait for the other player: the match does. With @hosted, a player who already waits on
 * the local network comes first, and then the ticket is not a hosted one. */
void igi_lobby_find_player_async (IgiLobby *self,
                                  const char *server,
                                  gboolean hosted,
                                  const char *name,
                                  const IgiPosition *first,
                                  const IgiTerms *terms,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Finishes any of the three. Fails in IGI_NET_ERROR, or with G_IO_ERROR_CANCELLED. */
IgiTicket *igi_lobby_finish (IgiLobby *self, GAsyncResult *result, GError **error);
