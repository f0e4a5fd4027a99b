/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long the client waits, in milliseconds. Where a call takes one, NULL means the usual. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint reply;       /* for the whole answer to a request */
  guint silence;     /* on an event stream, before its link counts as dead */
  guint first_retry; /* doubled with each failure, */
  guint last_retry;  /* up to this */
  guint search;      /* for a host on the local network to answer */
} IgiTimeouts;

#define IGI_DEFAULT_TIMEOUTS ((IgiTimeouts){ 10000, 40000, 500, 15000, 2000 })

/* The pause after @n_failures in a row. It is partly random, so that the clients of a restarted
 * server do not all return at once. */
guint igi_timeouts_get_pause (const IgiTimeouts *self, guint n_failures);

G_END_DECLS
