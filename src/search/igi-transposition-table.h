/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The transposition table: what a search remembers of nodes. Threads share it without a lock. */

#pragma once

#include <stddef.h>

#include "search/igi-node.h"

typedef enum
{
  IGI_BOUND_LOWER = 1 << 0,
  IGI_BOUND_UPPER = 1 << 1,
  IGI_BOUND_EXACT = IGI_BOUND_LOWER | IGI_BOUND_UPPER,
} IgiBound;

typedef struct
{
  int32_t best;  /* an index into the node's children */
  int16_t score; /* a proven one counts its plies from the node */
  uint8_t depth;
  uint8_t bound; /* IgiBound */
} IgiTableEntry;

typedef struct IgiTranspositionTable IgiTranspositionTable;

/* NULL if there is not that much memory. */
IgiTranspositionTable *igi_transposition_table_new (size_t mebibytes);
void igi_transposition_table_free (IgiTranspositionTable *table);

/* Takes no time, whatever the size. No search may be running. */
void igi_transposition_table_clear (IgiTranspositionTable *table);

uint64_t igi_transposition_table_key (const IgiTranspositionTable *table, const IgiNode *node);
void igi_transposition_table_prefetch (const IgiTranspositionTable *table, uint64_t key);
bool igi_transposition_table_find (const IgiTranspositionTable *table,
                                   uint64_t key,
                                   IgiTableEntry *entry);
void
igi_transposition_table_store (IgiTranspositionTable *table, uint64_t key, IgiTableEntry entry);
