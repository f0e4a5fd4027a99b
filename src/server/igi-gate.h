/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Accepts connections, and holds them to the limits on their number. */

#pragma once

#include "server/igi-connection.h"
#include "server/igi-origin.h"

G_BEGIN_DECLS

typedef struct _IgiGate IgiGate;

typedef void (*IgiServeFunc) (GIOStream *loan, GSocketAddress *peer, gpointer data);

IgiGate *
igi_gate_new (IgiReactor *reactor, const IgiLimits *limits, IgiServeFunc serve, gpointer data);

/* Frees every connection too. */
void igi_gate_free (IgiGate *self);

/* A gate listens once. Returns the port, or 0. */
guint16 igi_gate_listen (IgiGate *self, GInetAddress *address, guint16 port, GError **error);

/* Counts @connection against @origin from now on, or refuses it and returns FALSE. */
gboolean igi_gate_admit (IgiGate *self, IgiConnection *connection, const IgiOrigin *origin);

G_END_DECLS
