/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-transposition-table.h"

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
  IgiTableEntry entry;
  uint64_t data;
} Packed;

static_assert (sizeof (IgiTableEntry) == sizeof (uint64_t),
               "an entry is read and written as one word");

struct IgiTranspositionTable
{
  uint32_t generation;
  size_t n_slots;
  Slot slots[];
};

static_assert (sizeof (IgiTranspositionTable) == sizeof (Slot),
               "the header takes the place of one slot");

IgiTranspositionTable *
igi_transposition_table_new (size_t mebibytes)
{
  size_t size = mebibytes << 20;
  IgiTranspositionTable *table;

  assert (mebibytes > 0);

  table = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (table == MAP_FAILED)
    return NULL;

  /* Slots are read at random, so small pages would miss the TLB, and a short first search would
   * spend most of its time on page faults. */
  madvise (table, size, MADV_HUGEPAGE);
  memset (table, 0, size);
  table->n_slots = size / sizeof (Slot) - 1;
  return table;
}

void
igi_transposition_table_free (IgiTranspositionTable *table)
{
  munmap (table, (table->n_slots + 1) * sizeof (Slot));
}

void
igi_transposition_table_clear (IgiTranspositionTable *table)
{
  table->generation++;
}

/* The generation changes the key, which hides older entries, but not its slot, so that a repeated
 * search meets the same collisions. */
uint64_t
igi_transposition_table_key (const IgiTranspositionTable *table, const IgiNode *node)
{
  return igi_node_hash (node) ^ table->generation;
}

static size_t
slot_index (const IgiTranspositionTable *table, uint64_t key)
{
  return (key >> 32) * table->n_slots >> 32;
}

void
igi_transposition_table_prefetch (const IgiTranspositionTable *table, uint64_t key)
{
  __builtin_prefetch (&table->slots[slot_index (table, key)]);
}

bool
igi_transposition_table_find (const IgiTranspositionTable *table,
                              uint64_t key,
                              IgiTableEntry *entry)
{
  const Slot *slot = &table->slots[slot_index (table, key)];
  Packed packed = { .data = atomic_load_explicit (&slot->data, memory_order_relaxed) };

  if ((atomic_load_explicit (&slot->check, memory_order_relaxed) ^ packed.data) != key)
    return false;
  *entry = packed.entry;
  return true;
}

void
igi_transposition_table_store (IgiTranspositionTable *table, uint64_t key, IgiTableEntry entry)
{
  Slot *slot = &table->slots[slot_index (table, key)];
  Packed packed = { .entry = entry };

  atomic_store_explicit (&slot->check, key ^ packed.data, memory_order_relaxed);
  atomic_store_explicit (&slot->data, packed.data, memory_order_relaxed);
}
