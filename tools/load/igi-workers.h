/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shares the games among processes. A main context's every turn costs as much as all its sockets,
 * so one process with a thousand players would measure itself and not the server. */

#pragma once

#include <gio/gio.h>

/* The first argument with which this program is started as a worker. */
#define IGI_WORKER_FLAG "--worker"

/* Returns the workers, each a GSubprocess, once every player is connected. They end with the array.
 */
GPtrArray *igi_workers_start (const char *server, guint n_games, guint n_rounds, GError **error);

/* As igi_load_games_play(), for them all, and sorted. */
GArray *igi_workers_play (GPtrArray *workers, GError **error);

/* Runs as a worker, given the three arguments after its flag. */
gboolean igi_worker_run (char **arguments, GError **error);
