/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks for a ticket's host at a new address. Any machine can answer a search, so each one that
 * does is asked to prove that it knows the seat. None is sent the token. */

#pragma once

#include "client/igi-request.h"
#include "client/igi-ticket.h"

void igi_moved_host_find_async (SoupSession *session,
                                const IgiTimeouts *timeouts,
                                const IgiTicket *ticket,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* The server that gave the proof. Fails with IGI_NET_ERROR_NO_HOST if nobody answered from a new
 * address, with IGI_NET_ERROR_UNREACHABLE if nobody who did gave it, or with G_IO_ERROR_CANCELLED.
 */
char *igi_moved_host_find_finish (GAsyncResult *result, GError **error);

/* The servers that replied without the proof, as version 1.0 does. They last as long as @result. */
const char *const *igi_moved_host_get_unproved (GAsyncResult *result);
