/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the games that a text holds, as far as each goes right:
 *
 *   text   = game*
 *   game   = (tag | position | comment | title)* line [result] (comment | signature)*
 *   line   = ([number] move (glyph | comment | "(" line ")")*)*
 *
 * A game ends before the next tag or position, before a move that follows its result, and where
 * its numbering starts again. A title or a signature is prose that cannot be part of the game. */

#pragma once

#include "game/igi-game.h"

enum
{
  IGI_READING_MAX_GAMES = 1000,
};

typedef struct
{
  IgiGame *game; /* after an error, the part before it; NULL if that has no move */
  GError *error; /* with its line; NULL if the game was read whole */
  guint line;    /* where the game starts */
} IgiReading;

/* At least one IgiReading. Fails only where the text as a whole is at fault: empty, too large or
 * not UTF-8. @length is -1 for a terminated text. */
GArray *igi_read_games (const char *text, gssize length, GError **error);

/* The game that the first tags of @text give, if they state its format and its result, and
 * otherwise NULL. */
IgiGame *igi_read_summary (const char *text, gssize length);
