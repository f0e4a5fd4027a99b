/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The server's end of a stream of Server-Sent Events, with its heartbeat and its lease. It lives
 * inside its owner, who fills in the first four fields. */

#pragma once

#include "server/igi-connection.h"

typedef struct
{
  IgiReactor *reactor;
  const IgiServerLimits *limits;
  IgiWakeFunc ended; /* called once, however the stream ends; it may free the sender */
  gpointer data;

  IgiConnection *connection;
  IgiTimer heartbeat;
  IgiTimer lease;
} IgiEventSender;

/* It ends by itself after @lease seconds, unless that is 0. */
void igi_event_sender_begin (IgiEventSender *self, IgiConnection *connection, guint lease);
void igi_event_sender_send (IgiEventSender *self, const char *text);
void igi_event_sender_end (IgiEventSender *self);
