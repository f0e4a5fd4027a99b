/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The igisoro-server that is measured: on loopback, with a fresh database, pinned to one core. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  GSubprocess *process;
  char *folder;
  char *address;
} IgiServerProcess;

/* Keeps the last core that this process may use for the server, and moves off it if there is
 * another. Returns that core. */
int igi_server_process_reserve_core (void);

IgiServerProcess *igi_server_process_start (int core, GError **error);

/* Also removes its database. */
void igi_server_process_stop (IgiServerProcess *self);

gboolean igi_server_process_read_usage (IgiServerProcess *self,
                                        double *cpu_seconds,
                                        double *peak_megabytes,
                                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiServerProcess, igi_server_process_stop)
