/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One HTTP request to a server, bounded in time and in size. No redirect is followed, so a token
 * goes nowhere else. Each call fails in IGI_NET_ERROR, or with G_IO_ERROR_CANCELLED whenever its
 * cancellable was cancelled before the callback runs. */

#pragma once

#include <libsoup/soup.h>

#include "client/igi-reply.h"
#include "client/igi-timeouts.h"

SoupSession *igi_request_session_new (const char *server);

/* To SERVER/v1/@route. @token and @body may be NULL. */
SoupMessage *igi_request_new (
    const char *method, const char *server, const char *route, const char *token, JsonObject *body);

/* To SERVER/v1/games/CODE, followed by @tail. */
SoupMessage *igi_request_new_for_game (const char *method,
                                       const char *server,
                                       const IgiCode *code,
                                       const char *tail,
                                       const char *token,
                                       JsonObject *body);

void igi_request_send_async (SoupSession *session,
                             SoupMessage *message,
                             const IgiTimeouts *timeouts,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
JsonObject *igi_request_send_finish (GAsyncResult *result, GError **error);

/* Returns FALSE, with @error set, to end the stream. Never called after a cancellation. */
typedef gboolean (*IgiEventFunc) (JsonObject *event, gpointer user_data, GError **error);

/* Reads an event stream to its end. It succeeds if the server ended it, after at least one event.
 */
void igi_request_follow_async (SoupSession *session,
                               SoupMessage *message,
                               const IgiTimeouts *timeouts,
                               IgiEventFunc on_event,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean igi_request_follow_finish (GAsyncResult *result, GError **error);

/* The milliseconds for which the server asked to be left alone, at most a minute; usually 0. */
guint igi_request_get_retry_after (GAsyncResult *result);
