/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A client's socket, with its deadlines. It waits in the reactor until a request's head has come,
 * goes to libsoup for that one request, and then waits again, carries an event stream, or
 * closes. Only igi_connection_free() ever calls back before it returns. */

#pragma once

#include "server/igi-http-error.h"
#include "server/igi-reactor.h"
#include "server/igi-server-limits.h"

#define IGI_MESSAGE_BAD_HTTP "This is not valid HTTP."
#define IGI_MESSAGE_LARGE_BODY "The request's body is too large."

typedef struct _IgiConnection IgiConnection;

typedef struct
{
  IgiReactor *reactor;
  const IgiServerLimits *limits;

  /* A request can be read from @request_io, and its reply written there. */
  void (*serve) (IgiConnection *connection, GIOStream *request_io, gpointer data);
  void (*closed) (IgiConnection *connection, gpointer data);
  gpointer data;
} IgiConnectionOwner;

/* The connection frees itself when the client leaves or is too slow. */
IgiConnection *igi_connection_new (GSocket *socket, const IgiConnectionOwner *owner);
void igi_connection_free (IgiConnection *self);

/* NULL once the connection has closed @request_io. */
IgiConnection *igi_connection_from_io (GIOStream *request_io);

/* "http://ADDRESS:PORT" of this end, whatever the client says it is; or NULL. */
char *igi_connection_dup_server (IgiConnection *self);

/* The request has been read, and the time for its reply starts. Returns whether the connection
 * will take another. */
gboolean igi_connection_begin_reply (IgiConnection *self);
void igi_connection_finish_reply (IgiConnection *self);

/* Takes the socket back from libsoup, sends the error and closes. */
void igi_connection_refuse (IgiConnection *self, IgiHttpError code, const char *message);

/* Takes the socket back from libsoup, and sends the head of an event stream. @lost is called if the
 * connection is freed before igi_connection_close() is called. */
void igi_connection_begin_stream (IgiConnection *self, IgiWakeFunc lost, gpointer data);

/* A client that has fallen too far behind is dropped. */
void igi_connection_send (IgiConnection *self, const char *text);

/* Sends what is left first. The caller must not use the connection again. */
void igi_connection_close (IgiConnection *self);
