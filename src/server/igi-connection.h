/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A client's socket, with its deadlines. It waits in the reactor until a request's head has come,
 * is lent to libsoup for that one request, and then waits again, carries an event stream, or
 * closes. Only igi_connection_free() ever calls back before it returns. */

#pragma once

#include "server/igi-limits.h"
#include "server/igi-reactor.h"
#include "server/igi-refusal.h"

G_BEGIN_DECLS

#define IGI_MESSAGE_BAD_HTTP "This is not valid HTTP."
#define IGI_MESSAGE_LARGE_BODY "The request's body is too large."

typedef struct _IgiConnection IgiConnection;

typedef struct
{
  IgiReactor *reactor;
  const IgiLimits *limits;

  /* A request can be read from @loan, and its reply written there. */
  void (*serve) (IgiConnection *connection, GIOStream *loan, gpointer data);
  void (*closed) (IgiConnection *connection, gpointer data);
  gpointer data;
} IgiConnectionOwner;

/* The connection frees itself when the client leaves or is too slow. */
IgiConnection *igi_connection_new (GSocket *socket, const IgiConnectionOwner *owner);
void igi_connection_free (IgiConnection *self);

/* NULL once the loan has ended; from then on, reading and writing it fail. */
IgiConnection *igi_connection_from_loan (GIOStream *loan);

/* The request has been read, and the time for its reply starts. Returns whether the connection
 * will take another. */
gboolean igi_connection_begin_reply (IgiConnection *self);
void igi_connection_finish_reply (IgiConnection *self);

/* Ends any loan, sends the error and closes. */
void igi_connection_refuse (IgiConnection *self, IgiRefusal refusal, const char *message);

/* Ends the loan and sends the head of an event stream. @lost is told if the connection is freed
 * before igi_connection_close() is called. */
void igi_connection_begin_stream (IgiConnection *self,
                                  gboolean chunked,
                                  IgiWakeFunc lost,
                                  gpointer data);

/* A client that has fallen too far behind is dropped. */
void igi_connection_send (IgiConnection *self, const char *text);

/* Sends what is left first. The caller must not use the connection again. */
void igi_connection_close (IgiConnection *self);

G_END_DECLS
