/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-rate-limiter.h"

enum
{
  REMEMBERED_CODES = 48,
  MAX_CLIENTS = 50000,
};

typedef struct
{
  IgiClientAddress client;
  double full_at; /* when every use will have been regained */
  IgiCode codes[REMEMBERED_CODES];
  guint n_codes;
  GList link;
} Bucket;

struct _IgiRateLimiter
{
  const char *what;
  int size;
  double cost; /* the seconds in which one use is regained */
  GHashTable *buckets;
  GQueue by_last_use;
};

static IgiClientAddress
from_ipv4 (const guint8 *bytes)
{
  IgiClientAddress client;

  g_snprintf (client.text, sizeof client.text, "%u.%u.%u.%u", bytes[0], bytes[1], bytes[2],
              bytes[3]);
  return client;
}

static IgiClientAddress
from_inet (GInetAddress *address)
{
  static const guint8 mapped_ipv4[12] = { [10] = 0xff, [11] = 0xff };
  const guint8 *bytes = g_inet_address_to_bytes (address);
  IgiClientAddress client;

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return from_ipv4 (bytes);
  if (memcmp (bytes, mapped_ipv4, sizeof mapped_ipv4) == 0)
    return from_ipv4 (bytes + sizeof mapped_ipv4);

  g_snprintf (client.text, sizeof client.text, "%x:%x:%x:%x::/64", bytes[0] << 8 | bytes[1],
              bytes[2] << 8 | bytes[3], bytes[4] << 8 | bytes[5], bytes[6] << 8 | bytes[7]);
  return client;
}

IgiClientAddress
igi_client_address_from_peer (GSocketAddress *peer)
{
  return from_inet (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
}

void
igi_client_address_read_forwarded (IgiClientAddress *client, const char *header)
{
  const char *comma = strrchr (header, ',');
  g_autofree char *last = g_strdup (comma != NULL ? comma + 1 : header);
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (g_strstrip (last));

  if (address != NULL)
    *client = from_inet (address);
}

static IgiRateLimiter *
rate_limiter_new (const char *what, int size, double period)
{
  IgiRateLimiter *self = g_new0 (IgiRateLimiter, 1);

  self->what = what;
  self->size = size;
  self->cost = period / size;
  self->buckets = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  return self;
}

IgiRateLimiter *
igi_rate_limiter_new_for_games (const IgiServerLimits *limits)
{
  return rate_limiter_new ("new games", limits->games_per_address, 60 * 60);
}

IgiRateLimiter *
igi_rate_limiter_new_for_misses (const IgiServerLimits *limits)
{
  return rate_limiter_new ("wrong codes", limits->misses_per_address, 5 * 60);
}

void
igi_rate_limiter_free (IgiRateLimiter *self)
{
  g_hash_table_unref (self->buckets);
  g_free (self);
}

gboolean
igi_rate_limiter_permits (IgiRateLimiter *self, const IgiClientAddress *client, double now)
{
  Bucket *bucket = g_hash_table_lookup (self->buckets, client->text);

  /* The margin of half a use absorbs rounding errors. */
  return bucket == NULL || (bucket->full_at - now) / self->cost < self->size - 0.5;
}

static void
forget_old_buckets (IgiRateLimiter *self, double now)
{
  Bucket *oldest;

  while ((oldest = g_queue_peek_head (&self->by_last_use)) != NULL &&
         (oldest->full_at < now || self->by_last_use.length >= MAX_CLIENTS))
    {
      g_queue_unlink (&self->by_last_use, &oldest->link);
      g_hash_table_remove (self->buckets, oldest->client.text);
    }
}

static Bucket *
use_bucket (IgiRateLimiter *self, const IgiClientAddress *client)
{
  Bucket *bucket = g_hash_table_lookup (self->buckets, client->text);

  if (bucket != NULL)
    g_queue_unlink (&self->by_last_use, &bucket->link);
  else
    {
      bucket = g_new0 (Bucket, 1);
      bucket->client = *client;
      bucket->link.data = bucket;
      g_hash_table_insert (self->buckets, bucket->client.text, bucket);
    }
  g_queue_push_tail_link (&self->by_last_use, &bucket->link);
  return bucket;
}

static gboolean
remember_if_new (Bucket *bucket, const IgiCode *code)
{
  for (int i = 0; i < REMEMBERED_CODES; i++)
    if (g_str_equal (bucket->codes[i].text, code->text))
      return FALSE;
  bucket->codes[bucket->n_codes++ % REMEMBERED_CODES] = *code;
  return TRUE;
}

void
igi_rate_limiter_count (IgiRateLimiter *self,
                        const IgiClientAddress *client,
                        const IgiCode *code,
                        double now)
{
  Bucket *bucket;

  forget_old_buckets (self, now);
  bucket = use_bucket (self, client);
  if (code != NULL && !remember_if_new (bucket, code))
    return;

  bucket->full_at = MAX (bucket->full_at, now) + self->cost;
  if (!igi_rate_limiter_permits (self, client, now))
    g_message ("%s has reached its limit of %s", client->text, self->what);
}
