/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One GSource for any number of sockets and deadlines. A main context visits each of its sources
 * and polls each descriptor on every turn, so with a source for each open stream the cost of a move
 * would grow with the number of games. Here an idle socket costs nothing. */

#pragma once

#include <gio/gio.h>

typedef struct _IgiReactor IgiReactor;

typedef void (*IgiWakeFunc) (gpointer data);

/* Watches and timers live inside their owner, who fills in the first two fields. */
typedef struct
{
  IgiWakeFunc func;
  gpointer data;
} IgiWatch;

typedef struct
{
  IgiWakeFunc func;
  gpointer data;
  gint64 time;
  GSequenceIter *place;
} IgiTimer;

/* Works in the thread's default main context. */
IgiReactor *igi_reactor_new (GError **error);
void igi_reactor_free (IgiReactor *self);

/* Wakes @watch soon, and then whenever something new happens to @socket; input that is left unread
 * is not reported again, unless this is called again. Fails if the kernel is out of room. */
gboolean igi_reactor_watch (IgiReactor *self, GSocket *socket, IgiWatch *watch);
void igi_reactor_unwatch (IgiReactor *self, GSocket *socket);

/* A timer fires once. Setting it again replaces its time. */
void igi_reactor_set_timer (IgiReactor *self, IgiTimer *timer, double seconds);
void igi_timer_cancel (IgiTimer *timer);

/* The monotonic clock, in seconds. */
static inline double
igi_now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}
