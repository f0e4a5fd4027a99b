/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-win-set.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

enum
{
  ENTRIES_PER_BUCKET = 4, /* when the set is full */
};

/* Only @win changes once an entry is in its bucket, so readers need no lock. */
typedef struct
{
  uint8_t mover[IGI_RING_SIZE];
  uint8_t waiter[IGI_RING_SIZE];
  uint32_t next;
  _Atomic uint32_t win;
  uint8_t rules;
} Entry;

static_assert (sizeof (Entry) + sizeof (uint32_t) <= IGI_WIN_SET_BYTES_EACH, "as promised");

struct IgiWinSet
{
  Entry *entries; /* from 1 on, since 0 ends a bucket */
  _Atomic uint32_t *buckets;
  size_t n_buckets;
  size_t capacity;
  _Alignas(64) _Atomic size_t count;
  pthread_mutex_t adding;
};

IgiWinSet *
igi_win_set_new (size_t capacity)
{
  IgiWinSet *set = aligned_alloc (_Alignof(IgiWinSet), sizeof *set);
  size_t n_buckets = capacity / ENTRIES_PER_BUCKET + 1;

  assert (capacity < UINT32_MAX);

  if (set == NULL)
    return NULL;
  *set = (IgiWinSet){ .entries = calloc (capacity + 1, sizeof (Entry)),
                      .buckets = calloc (n_buckets, sizeof *set->buckets),
                      .n_buckets = n_buckets,
                      .capacity = capacity,
                      .adding = PTHREAD_MUTEX_INITIALIZER };
  if (set->entries != NULL && set->buckets != NULL)
    return set;
  igi_win_set_free (set);
  return NULL;
}

void
igi_win_set_free (IgiWinSet *set)
{
  if (set == NULL)
    return;
  free (set->entries);
  free (set->buckets);
  free (set);
}

size_t
igi_win_set_count (const IgiWinSet *set)
{
  return set->count;
}

static _Atomic uint32_t *
find_bucket (const IgiWinSet *set, const IgiNode *node)
{
  return &set->buckets[(igi_proof_table_key (node) & UINT32_MAX) * set->n_buckets >> 32];
}

static bool
is_ring (const uint8_t *seeds, IgiRing ring)
{
  IgiRing stored;

  memcpy (&stored, seeds, sizeof stored);
  return igi_ring_is_empty (stored ^ ring);
}

static Entry *
find_entry (const IgiWinSet *set, uint32_t first, const IgiNode *node)
{
  for (uint32_t i = first; i != 0; i = set->entries[i].next)
    {
      Entry *entry = &set->entries[i];

      if (is_ring (entry->mover, node->mover) && is_ring (entry->waiter, node->waiter) &&
          entry->rules == node->rules)
        return entry;
    }
  return NULL;
}

static IgiWin
unpack (uint32_t win)
{
  return (IgiWin){ (int) (win >> 8), (int) (win & UINT8_MAX) };
}

IgiWin
igi_win_set_find (const IgiWinSet *set, const IgiNode *node)
{
  const Entry *entry = find_entry (set, *find_bucket (set, node), node);

  return unpack (entry != NULL ? entry->win : 0);
}

bool
igi_win_set_add (IgiWinSet *set, const IgiNode *node, IgiWin win)
{
  _Atomic uint32_t *bucket = find_bucket (set, node);
  uint32_t packed = (uint32_t) win.move << 8 | (uint32_t) win.plies;
  Entry *entry;

  assert (win.plies > 0 && win.plies <= UINT8_MAX);

  pthread_mutex_lock (&set->adding);
  entry = find_entry (set, *bucket, node);
  if (entry != NULL)
    {
      if (win.plies < unpack (entry->win).plies)
        entry->win = packed;
    }
  else if (set->count < set->capacity)
    {
      uint32_t index = (uint32_t) ++set->count;

      entry = &set->entries[index];
      memcpy (entry->mover, &node->mover, IGI_RING_SIZE);
      memcpy (entry->waiter, &node->waiter, IGI_RING_SIZE);
      entry->rules = node->rules;
      entry->next = *bucket;
      entry->win = packed;
      *bucket = index;
    }
  pthread_mutex_unlock (&set->adding);
  return entry != NULL;
}
