#include "search/igi-memo.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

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

IgiMemo *
igi_memo_new (size_t mebibytes)
{
  IgiMemo *memo;

  assert (mebibytes > 0);

  memo = calloc (mebibytes, 1 << 20);
  if (memo != NULL)
    memo->n_slots = ((mebibytes << 20) - sizeof *memo) / sizeof (Slot);
  return memo;
}

void
igi_memo_free (IgiMemo *memo)
{
  free (memo);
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
