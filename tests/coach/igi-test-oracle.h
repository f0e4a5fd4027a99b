/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Facts found by the stepper alone, which share no code with the coach or the search. */

#pragma once

#include "support/igi-test-positions.h"

/* South has over a thousand legal moves. */
#define IGI_TEST_MANY_MOVES \
  "igisoro+reverse+pass+lap 1,1,1,1,1,1,1,2/1,1,1,1,1,1,1,1/2,3,3,1,2,4,1,2/5,4,5,2,3,2,3,5 s 0"

/* The IgiMoveReport of every legal move. */
GArray *igi_oracle_reports (const IgiPosition *position);

IgiMoveReport igi_oracle_report (const IgiPosition *position, const IgiMove *move);
int igi_oracle_biggest_capture (const IgiPosition *position);

/* The least that the waiting side can eat next, over the moves that eat @at_least so many; -1 if
 * there is no such move. */
int igi_oracle_sure_capture (const IgiPosition *position, int at_least);

gboolean igi_oracle_wins (const IgiPosition *position, int moves);
gboolean igi_oracle_loses (const IgiPosition *position, int winners_moves);

/* Enters @pit, and then presses the buttons that @words quote, every one of them. */
IgiMove igi_oracle_enter_move (const IgiPosition *position, IgiPit pit, const char *words);

/* Whether the regular expression @pattern matches all of @sentence. Its groups go to @values: a
 * number as itself, and a column's letter counted from 0. */
gboolean igi_oracle_read (const char *sentence, const char *pattern, int values[2]);
