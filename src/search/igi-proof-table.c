/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-proof-table.h"

#include <limits.h>

static uint32_t
read_number (const uint8_t *bytes, int size)
{
  uint32_t number = 0;

  while (size-- > 0)
    number = number << 8 | bytes[size];
  return number;
}

uint64_t
igi_proof_table_key (const IgiNode *node)
{
  IgiNode timeless = *node;

  timeless.clock = 0;
  return igi_node_hash (&timeless) >> (32 - IGI_PROOF_BUCKET_BITS);
}

IgiWin
igi_proof_table_find (const uint8_t *table, size_t size, const IgiNode *node)
{
  uint64_t key = igi_proof_table_key (node);
  const uint8_t *bucket;

  if (size < IGI_PROOF_DIRECTORY_BYTES)
    return (IgiWin){ 0 };

  bucket = table + 4 * (key >> 32);
  for (size_t i = read_number (bucket, 4), end = read_number (bucket + 4, 4); i < end; i++)
    {
      const uint8_t *record = table + IGI_PROOF_DIRECTORY_BYTES + i * IGI_PROOF_RECORD_BYTES;

      if (read_number (record, 4) == (uint32_t) key)
        {
          int value = (int) read_number (record + 4, 2);

          return (IgiWin){ value % (1 << IGI_PROOF_MOVE_BITS),
                           2 * (value >> IGI_PROOF_MOVE_BITS) - 1 };
        }
    }
  return (IgiWin){ 0 };
}

void
igi_children_sow_timeless (IgiChildren *children, const IgiNode *node)
{
  IgiNode timeless = *node;

  timeless.clock = 0;
  igi_children_sow (children, &timeless);
}

IgiWin
igi_find_win_in_one (const IgiChildren *moves)
{
  for (int i = 0; i < moves->count; i++)
    if (igi_node_is_lost (&moves->items[i].node))
      return (IgiWin){ i, 1 };
  return (IgiWin){ 0 };
}

static bool
all_allow_win_in_one (const IgiChildren *replies, IgiChildren *scratch)
{
  for (int i = 0; i < replies->count; i++)
    {
      igi_children_sow_timeless (scratch, &replies->items[i].node);
      if (igi_find_win_in_one (scratch).plies == 0)
        return false;
    }
  return true;
}

IgiWin
igi_find_win_in_two (const IgiChildren *moves)
{
  IgiChildren replies = { 0 };
  IgiChildren scratch = { 0 };
  IgiWin win = { 0 };
  int fewest = INT_MAX;

  for (int i = 0; i < moves->count; i++)
    {
      igi_children_sow_timeless (&replies, &moves->items[i].node);
      if (replies.count < fewest && all_allow_win_in_one (&replies, &scratch))
        {
          fewest = replies.count;
          win = (IgiWin){ i, 3 };
        }
    }
  igi_children_clear (&replies);
  igi_children_clear (&scratch);
  return win;
}
