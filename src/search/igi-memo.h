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
} IgiEntry;

typedef struct IgiMemo IgiMemo;

/* NULL if there is not that much memory. */
IgiMemo *igi_memo_new (size_t mebibytes);
void igi_memo_free (IgiMemo *memo);

/* Takes no time, whatever the size. No search may be running. */
void igi_memo_forget (IgiMemo *memo);

uint64_t igi_memo_key (const IgiMemo *memo, const IgiNode *node);
void igi_memo_prefetch (const IgiMemo *memo, uint64_t key);
bool igi_memo_find (const IgiMemo *memo, uint64_t key, IgiEntry *entry);
void igi_memo_store (IgiMemo *memo, uint64_t key, IgiEntry entry);
