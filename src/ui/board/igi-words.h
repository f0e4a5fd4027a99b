/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sentences about the board and its moves, in the current language; the caller frees them.
 * A NULL name stands for the user, who is addressed as "you". */

#pragma once

#include <glib.h>

#include "ui/board/igi-board-scene.h"

/* While any pits are @hidden, the counts of facing pits are left out too. */
char *igi_words_pit (const IgiPosition *position, IgiPit pit, IgiPitSet hidden);

/* The rings on @pits and the arrows from or to them; NULL if there are none. */
char *igi_words_drawing (IgiRules rules, const IgiDrawing *drawing, IgiPitSet pits);

char *igi_words_row (const IgiPosition *position, int row);
char *igi_words_turn (const char *name);
char *igi_words_totals (const char *const names[2], const IgiPosition *position);
char *igi_words_stores (const char *const names[2], const int stores[2]);

/* NULL for a step that needs no words. */
char *igi_words_step (const char *name, IgiRules rules, const IgiStep *step);

/* The one line that stays under the board after a legal move. */
char *igi_words_move (const char *name, const IgiPosition *before, const IgiMove *move);

/* The same two, for a board without coordinates. */
char *igi_words_step_plainly (const char *name, const IgiStep *step);
char *igi_words_move_plainly (const char *name, const IgiPosition *before, const IgiMove *move);

/* Why @name captured @seeds, and why @loser has lost in @position. Neither names a pit. */
char *igi_words_why_captured (const char *name, IgiRules rules, int seeds);
char *igi_words_why_lost (const char *name, const IgiPosition *position, IgiSide loser);

/* All that someone who cannot see the board needs to know of a legal move. */
char *igi_words_move_summary (const char *const names[2],
                              const IgiPosition *before,
                              const IgiMove *move,
                              gboolean tells_turn);
