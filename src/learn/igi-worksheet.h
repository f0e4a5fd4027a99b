/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The exercises of a worksheet. They have no texts: igi-worksheet-words.h words them for paper.
 * Each call returns new IgiExercises, and may be made on any thread. */

#pragma once

#include <gio/gio.h>

#include "game/igi-move-tree.h"
#include "learn/igi-chapter.h"
#include "learn/igi-puzzles.h"

enum
{
  IGI_WORKSHEET_PUZZLES = 6,
  IGI_WORKSHEET_MAX_POSITIONS = 60,
};

/* A third of a theme's puzzles, since no theme has every grade. */
typedef enum
{
  IGI_DIFFICULTY_EASIER,
  IGI_DIFFICULTY_MEDIUM,
  IGI_DIFFICULTY_HARDER,
  IGI_N_DIFFICULTIES,
} IgiDifficulty;

/* Those that can be done with a pencil, the sowings first. Games and moves to watch are left out.
 */
GPtrArray *igi_worksheet_from_chapter (IgiChapter *chapter);

/* IGI_WORKSHEET_PUZZLES of them, chosen by @seed, the easiest first. */
GPtrArray *igi_worksheet_from_puzzles (IgiTheme theme, IgiDifficulty difficulty, guint32 seed);

/* The nodes (guints) that the author has picked out and that still have a move to find: those
 * before a move with a glyph, and those with a comment or a mark after a move without one. */
GArray *igi_worksheet_list_annotated (IgiMoveTree *tree);

/* An exercise for each of the first IGI_WORKSHEET_MAX_POSITIONS @nodes: to win if that takes two
 * moves at most, or else to find the best move. It searches, and ends early if cancelled. */
GPtrArray *
igi_worksheet_from_study (IgiMoveTree *tree, const GArray *nodes, GCancellable *cancellable);
