/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long the client waits, and how it tries again. */

#pragma once

#include <gio/gio.h>

/* In milliseconds. For a lobby or a match, NULL means the defaults. */
typedef struct
{
  guint reply;       /* for the whole answer to a request */
  guint silence;     /* on an event stream, before it counts as dead */
  guint first_retry; /* doubled with each failure, */
  guint last_retry;  /* up to this */
  guint search;      /* for a host on the local network to answer */
} IgiTimeouts;

#define IGI_DEFAULT_TIMEOUTS \
  ((IgiTimeouts){            \
      .reply = 10000, .silence = 40000, .first_retry = 500, .last_retry = 15000, .search = 2000 })

/* The pause after @n_failures in a row. It is partly random, so that the clients of a restarted
 * server do not all return at once. */
guint igi_timeouts_get_pause (const IgiTimeouts *self, guint n_failures);

/* A repeated request: it is idle, under way, or pausing before @func makes the next try. */
typedef struct
{
  const IgiTimeouts *timeouts;
  GSourceOnceFunc func;
  gpointer user_data;

  GCancellable *cancellable; /* while under way */
  guint timer;               /* while pausing */
  guint n_failures;
} IgiRetry;

void igi_retry_stop (IgiRetry *self);

/* Stops, and lends the cancellable for a new try. A cancelled try's callback still runs, and must
 * not touch its user data, which may have been freed. */
GCancellable *igi_retry_begin (IgiRetry *self);

/* Stops, counts a failure, and pauses for @at_least milliseconds or more. */
void igi_retry_schedule (IgiRetry *self, guint at_least);
