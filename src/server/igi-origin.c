/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-origin.h"

static IgiOrigin
ipv4_origin (const guint8 *bytes)
{
  IgiOrigin origin;

  g_snprintf (origin.text, sizeof origin.text, "%u.%u.%u.%u", bytes[0], bytes[1], bytes[2],
              bytes[3]);
  return origin;
}

IgiOrigin
igi_origin_of (GInetAddress *address)
{
  static const guint8 mapped_ipv4[12] = { [10] = 0xff, [11] = 0xff };
  const guint8 *bytes = g_inet_address_to_bytes (address);
  IgiOrigin origin;

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return ipv4_origin (bytes);
  if (memcmp (bytes, mapped_ipv4, sizeof mapped_ipv4) == 0)
    return ipv4_origin (bytes + sizeof mapped_ipv4);

  g_snprintf (origin.text, sizeof origin.text, "%x:%x:%x:%x::/64", bytes[0] << 8 | bytes[1],
              bytes[2] << 8 | bytes[3], bytes[4] << 8 | bytes[5], bytes[6] << 8 | bytes[7]);
  return origin;
}

void
igi_origin_read_forwarded (IgiOrigin *origin, const char *header)
{
  const char *comma = strrchr (header, ',');
  g_autofree char *last = g_strdup (comma != NULL ? comma + 1 : header);
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (g_strstrip (last));

  if (address != NULL)
    *origin = igi_origin_of (address);
}
