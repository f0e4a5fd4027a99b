/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who a client counts as in the limits: an IPv4 address, or the /64 network of an IPv6 address,
 * since one customer has all of it. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  char text[sizeof "ffff:ffff:ffff:ffff::/64"];
} IgiOrigin;

IgiOrigin igi_origin_of (GInetAddress *address);

/* Takes the last address of an X-Forwarded-For header: the one that the proxy added. Leaves @origin
 * alone if there is none. */
void igi_origin_read_forwarded (IgiOrigin *origin, const char *header);

G_END_DECLS
