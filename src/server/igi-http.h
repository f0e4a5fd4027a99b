/* SPDX-License-Identifier: GPL-3.0-or-later */
/* HTTP for the routes: libsoup reads each request and writes its reply, within the limits on size
 * and time that it lacks. */

#pragma once

#include <json-glib/json-glib.h>
#include <libsoup/soup.h>

#include "server/igi-connection.h"
#include "server/igi-origin.h"

G_BEGIN_DECLS

typedef struct _IgiHttp IgiHttp;

/* A whole request. It lasts until the handler returns. */
typedef struct
{
  SoupServerMessage *message;
  IgiConnection *connection;
  IgiOrigin origin;
  const char *path;  /* still escaped */
  GHashTable *query; /* or NULL */
} IgiHttpRequest;

/* Replies, or begins a stream, or fails with an IGI_REFUSAL that becomes the reply. Any other error
 * is logged, and the client hears only "unavailable". */
typedef gboolean (*IgiHttpRequestFunc) (IgiHttpRequest *request, gpointer data, GError **error);

IgiHttp *igi_http_new (IgiReactor *reactor,
                       const IgiLimits *limits,
                       IgiHttpRequestFunc handle,
                       gpointer data);
void igi_http_free (IgiHttp *self);

/* Returns the port, or 0. */
guint16 igi_http_listen (IgiHttp *self, GInetAddress *address, guint16 port, GError **error);

const char *igi_http_request_get_header (IgiHttpRequest *request, const char *name);
void
igi_http_request_set_reply_header (IgiHttpRequest *request, const char *name, const char *value);

/* Takes @object, and returns TRUE for the handler to return. */
gboolean igi_http_request_reply (IgiHttpRequest *request, guint status, JsonObject *object);

G_END_DECLS
