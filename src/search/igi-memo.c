/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-memo.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

/* The check is key ^ data, so a slot that two threads wrote at once matches no key. */
typedef struct
{
  _Atomic uint64_t check;
  _Atomic uint64_t data;
} Slot;

typedef union
{
  IgiEntry entry;
  uint64_t data;
} Packed;

static_assert (sizeof (IgiEntry) == sizeof (uint64_t), "an entry is read and written as one word");

struct IgiMemo
{
  uint32_t era;
  size_t n_slots;
  Slot slots[];
};

static_assert (sizeof (IgiMemo) == sizeof (Slot), "the header takes the place of one slot");

IgiMemo *
igi_memo_new (size_t mebibytes)
{
  size_t size = mebibytes << 20;
  IgiMemo *memo;

  assert (mebibytes > 0);

  memo = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memo == MAP_FAILED)
    return NULL;

  /* Slots are read at random, so small pages would miss the TLB, and a short first search would
   * spend most of its time on page faults. */
  madvise (memo, size, MADV_HUGEPAGE);
  memset (memo, 0, size);
  memo->n_slots = size / sizeof (Slot) - 1;
  return memo;
}

void
igi_memo_free (IgiMemo *memo)
{
  munmap (memo, (memo->n_slots + 1) * sizeof (Slot));
}

void
igi_memo_forget (IgiMemo *memo)
{
  memo->era++;
}

/* The era changes the key but not its slot, so that a repeated search meets the same collisions. */
uint64_t
igi_memo_key (const IgiMemo *memo, const IgiNode *node)
{
  return igi_node_hash (node) ^ memo->era;
}

static size_t
slot_index (const IgiMemo *memo, uint64_t key)
{
  return (key >> 32) * memo->n_slots >> 32;
}

void
igi_memo_prefetch (const IgiMemo *memo, uint64_t key)
{
  __builtin_prefetch (&memo->slots[slot_index (memo, key)]);
}

bool
igi_memo_find (const IgiMemo *memo, uint64_t key, IgiEntry *entry)
{
  const Slot *slot = &memo->slots[slot_index (memo, key)];
  Packed packed = { .data = atomic_load_explicit (&slot->data, memory_order_relaxed) };

  if ((atomic_load_explicit (&slot->check, memory_order_relaxed) ^ packed.data) != key)
    return false;
  *entry = packed.entry;
  return true;
}

void
igi_memo_store (IgiMemo *memo, uint64_t key, IgiEntry entry)
{
  Slot *slot = &memo->slots[slot_index (memo, key)];
  Packed packed = { .entry = entry };

  atomic_store_explicit (&slot->check, key ^ packed.data, memory_order_relaxed);
  atomic_store_explicit (&slot->data, packed.data, memory_order_relaxed);
}
