/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves of a game with their side lines, glyphs and comments, to step through.
 * Emits "node-chosen" (guint node). */

#pragma once

#include <adwaita.h>

#include "game/igi-game.h"

#define IGI_TYPE_MOVE_LIST (igi_move_list_get_type ())
G_DECLARE_FINAL_TYPE (IgiMoveList, igi_move_list, IGI, MOVE_LIST, AdwBin)

/* Lists @tree, and selects @node. @game gives the players. */
void igi_move_list_show_tree (IgiMoveList *self, IgiGame *game, IgiMoveTree *tree, guint node);

/* Lists only the first @n_moves of @game, and selects the position at @ply. A node is then a ply.
 */
void igi_move_list_show (IgiMoveList *self, IgiGame *game, guint n_moves, guint ply);

/* For a screen reader: the move's number, its glyph and its comment. */
char *igi_move_list_word_node (const IgiMoveNode *node);
