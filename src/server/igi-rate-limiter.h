/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How often each client may do something: a number of times at once, regained evenly over a
 * period. Times are seconds on any one clock. */

#pragma once

#include <gio/gio.h>

#include "protocol/igi-code.h"
#include "server/igi-server-limits.h"

/* Who a client counts as: an IPv4 address, or the /64 network of an IPv6 address, since one
 * customer has all of it. */
typedef struct
{
  char text[sizeof "ffff:ffff:ffff:ffff::/64"];
} IgiClientAddress;

IgiClientAddress igi_client_address_from_peer (GSocketAddress *peer);

/* Takes the last address of an X-Forwarded-For header: the one that the proxy added. Leaves @client
 * alone if there is none. */
void igi_client_address_read_forwarded (IgiClientAddress *client, const char *header);

typedef struct _IgiRateLimiter IgiRateLimiter;

IgiRateLimiter *igi_rate_limiter_new_for_games (const IgiServerLimits *limits);
IgiRateLimiter *igi_rate_limiter_new_for_misses (const IgiServerLimits *limits);
void igi_rate_limiter_free (IgiRateLimiter *self);

gboolean
igi_rate_limiter_permits (IgiRateLimiter *self, const IgiClientAddress *client, double now);

/* Counts one use. A @code that was lately counted for @client is free, since a reload, or a whole
 * class that misreads one blackboard, guesses nothing new. @code may be NULL. */
void igi_rate_limiter_count (IgiRateLimiter *self,
                             const IgiClientAddress *client,
                             const IgiCode *code,
                             double now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiRateLimiter, igi_rate_limiter_free)
