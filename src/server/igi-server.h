/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Referees online games over HTTP, as docs/protocol.md describes. A server belongs to the thread
 * that made it, and works in that thread's default main context, where it waits for the disk: the
 * app uses an IgiHost. Dropping the last reference closes every connection and the database. */

#pragma once

#include <gio/gio.h>

#include "server/igi-server-limits.h"
#include "server/igi-tournament-report.h"

typedef struct _IgiRooms IgiRooms;
typedef struct _IgiHostedTournament IgiHostedTournament;

#define IGI_TYPE_SERVER (igi_server_get_type ())
G_DECLARE_FINAL_TYPE (IgiServer, igi_server, IGI, SERVER, GObject)

/* Makes @folder if it is missing. Fails with G_IO_ERROR_BUSY if another server uses it, with
 * IGI_ERROR_NEWER_FORMAT if a later version wrote its database, and with G_IO_ERROR_INVALID_DATA if
 * that is damaged. A database that is refused is not written to. */
IgiServer *igi_server_new (const char *folder, const IgiServerLimits *limits, GError **error);

IgiRooms *igi_server_get_rooms (IgiServer *self);

/* Until this is called, once, the server has no tournament. @report is called after every change.
 */
IgiHostedTournament *
igi_server_host_tournament (IgiServer *self, IgiTournamentReportFunc report, gpointer data);

/* Port 0 is any free one. Returns the port, or 0 on failure. */
guint16 igi_server_listen (IgiServer *self, GInetAddress *address, guint16 port, GError **error);

/* Tells those who ask on the local network about its games. The server must be listening. */
gboolean igi_server_answer_discovery (IgiServer *self, GError **error);
