/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The form of data/proofs/proofs.bin, for its reader and its writer. Numbers are little-endian.
 *
 * A directory gives the number of each bucket's first record, and then that of all the records. A
 * record is a position with the winner to move: 32 more bits of its hash, and 16 that hold the move
 * and how many moves the winner needs. Most positions of a proof are quick wins, and get none. */

#pragma once

#include <stddef.h>

#include "search/igi-sowing.h"

enum
{
  /* A proof's first clock and its longest game add up to no more, so no draw can come first. */
  IGI_PROOF_HORIZON = IGI_MIN_DRAW_CLOCK,

  IGI_PROOF_BUCKET_BITS = 14,
  IGI_PROOF_DIRECTORY_BYTES = 4 * ((1 << IGI_PROOF_BUCKET_BITS) + 1),
  IGI_PROOF_RECORD_BYTES = 6,
  IGI_PROOF_MOVE_BITS = 10,
};

typedef struct
{
  int move;  /* an index into the node's children */
  int plies; /* the most until the game ends; 0 if no win is known */
} IgiWin;

/* The bucket, and under it the record's 32 bits. The clock and the side to move do not count. */
uint64_t igi_proof_table_key (const IgiNode *node);

/* @table may be empty. The key is not the position, so the caller must confirm a win. */
IgiWin igi_proof_table_find (const uint8_t *table, size_t size, const IgiNode *node);

/* Replaces the list by every legal move of @node, as if no clock ran. */
void igi_children_sow_timeless (IgiChildren *children, const IgiNode *node);

/* The first of @moves that ends the game. */
IgiWin igi_find_win_in_one (const IgiChildren *moves);

/* Of the @moves after which every reply allows a win in one, the first with the fewest replies. */
IgiWin igi_find_win_in_two (const IgiChildren *moves);
