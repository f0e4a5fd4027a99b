/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A review, written into a tree of moves as an annotator would. */

#pragma once

#include "coach/igi-review.h"

/* Gives each bad move of the main line a glyph, a comment in the current language and a better side
 * line, and returns how many there were. The user's own glyphs and words stay, and a move that has
 * a glyph and the better move beside it is left alone. @review is of that main line, and @names are
 * as for igi_moment_word(). */
guint igi_verdicts_add (IgiMoveTree *tree, IgiReview *review, const char *const names[2]);
