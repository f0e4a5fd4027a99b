/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks the local network for a host, by broadcast on every interface and on loopback. */

#pragma once

#include <gio/gio.h>

#include "protocol/igi-discovery.h"

enum
{
  IGI_HOST_SEARCH_TRIES = 4, /* usually, since a datagram may be lost */
};

/* Asks @n_tries times in the course of @milliseconds, and ends with the first answer. Answers from
 * @own_server, a server on this computer or NULL, do not count. Nor do those from @ignored, which
 * is NULL or a list of servers that outlasts the search. */
void igi_host_search_async (const IgiDiscoveryQuestion *question,
                            const char *own_server,
                            const char *const *ignored,
                            guint n_tries,
                            guint milliseconds,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* The server that answered, and in @code, unless NULL, the game that it named. Fails with
 * IGI_NET_ERROR_NO_HOST, or with G_IO_ERROR_CANCELLED. */
char *igi_host_search_finish (GAsyncResult *result, IgiCode *code, GError **error);
