/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game with its comments, glyphs and side lines, and diagrams beside the moves. */

#pragma once

#include "game/igi-game.h"
#include "ui/print/igi-document.h"

/* The game's title, or who plays whom, on one short line. */
char *igi_game_sheet_word_title (IgiGame *game);

IgiDocument *igi_game_sheet_new (IgiGame *game);
