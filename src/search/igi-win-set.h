/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Positions that the side to move wins, and how. It holds whole positions, so it never mistakes one
 * for another, and it ignores their clocks and colours. Threads may share it. */

#pragma once

#include "search/igi-proof-table.h"

enum
{
  IGI_WIN_SET_BYTES_EACH = 48,
};

typedef struct IgiWinSet IgiWinSet;

/* Takes memory only as it fills. NULL if there is not that much. */
IgiWinSet *igi_win_set_new (size_t capacity);
void igi_win_set_free (IgiWinSet *set);

size_t igi_win_set_count (const IgiWinSet *set);
IgiWin igi_win_set_find (const IgiWinSet *set, const IgiNode *node);

/* Of two wins for a position, it keeps the one of fewer plies. Returns false if it is full. */
bool igi_win_set_add (IgiWinSet *set, const IgiNode *node, IgiWin win);
