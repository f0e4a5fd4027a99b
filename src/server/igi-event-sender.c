/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-event-sender.h"

static void
on_lost (gpointer data)
{
  IgiEventSender *self = data;

  igi_timer_cancel (&self->heartbeat);
  igi_timer_cancel (&self->lease);
  self->ended (self->data);
}

static void
on_heartbeat (gpointer data)
{
  igi_event_sender_send (data, ":\n\n");
}

static void
on_lease_over (gpointer data)
{
  igi_event_sender_end (data);
}

void
igi_event_sender_begin (IgiEventSender *self, IgiConnection *connection, guint lease)
{
  self->connection = connection;
  self->heartbeat = (IgiTimer){ .func = on_heartbeat, .data = self };
  self->lease = (IgiTimer){ .func = on_lease_over, .data = self };
  if (lease > 0)
    igi_reactor_set_timer (self->reactor, &self->lease, lease);
  igi_connection_begin_stream (connection, on_lost, self);
}

void
igi_event_sender_send (IgiEventSender *self, const char *text)
{
  igi_connection_send (self->connection, text);
  igi_reactor_set_timer (self->reactor, &self->heartbeat, self->limits->heartbeat);
}

void
igi_event_sender_end (IgiEventSender *self)
{
  igi_connection_close (self->connection);
  on_lost (self);
}
