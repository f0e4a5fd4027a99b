/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Accepts connections, holds them to the limits on their number, and passes each whole request to a
 * handler. libsoup reads the request and writes its reply. */

#pragma once

#include <json-glib/json-glib.h>
#include <libsoup/soup.h>

#include "server/igi-connection.h"
#include "server/igi-rate-limiter.h"

typedef struct _IgiListener IgiListener;

/* A whole request. It lasts until the handler returns. */
typedef struct
{
  SoupServerMessage *message;
  IgiConnection *connection;
  IgiClientAddress client;
  const char *path;  /* still escaped */
  GHashTable *query; /* or NULL */
} IgiHttpRequest;

/* Replies, or begins a stream, or fails with an IGI_HTTP_ERROR that becomes the reply. Any other
 * error is logged, and the client is told only "unavailable". */
typedef gboolean (*IgiHttpRequestFunc) (IgiHttpRequest *request, gpointer data, GError **error);

IgiListener *igi_listener_new (IgiReactor *reactor,
                               const IgiServerLimits *limits,
                               IgiHttpRequestFunc handle,
                               gpointer data);

/* Frees every connection too. */
void igi_listener_free (IgiListener *self);

/* A listener has one port. Returns the port, or 0. */
guint16
igi_listener_listen (IgiListener *self, GInetAddress *address, guint16 port, GError **error);

const char *igi_http_request_get_header (IgiHttpRequest *request, const char *name);
void
igi_http_request_set_reply_header (IgiHttpRequest *request, const char *name, const char *value);

/* Takes @object, and returns TRUE for the handler to return. */
gboolean igi_http_request_reply (IgiHttpRequest *request, guint status, JsonObject *object);
