/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game as the text of an *.igisoro file; docs/formats.md defines the form. */

#pragma once

#include <gio/gio.h>

#include "game/igi-game.h"

G_BEGIN_DECLS

enum
{
  IGI_GAME_TEXT_MAX_BYTES = 1024 * 1024
};

/* @length is -1 for a terminated text. Fails in IGI_ERROR, with the line and the cause. */
IgiGame *igi_game_text_parse (const char *text, gssize length, GError **error);

/* Blocks. Fails in G_IO_ERROR where the file, and not its text, is at fault. */
IgiGame *igi_game_text_load (GFile *file, GCancellable *cancellable, GError **error);

/* Blocks. The bytes of @file, unterminated, up to one past the size limit. */
char *
igi_game_text_load_contents (GFile *file, gsize *length, GCancellable *cancellable, GError **error);

/* The players, tags, first position and result, for a list. Where the tags state the format and the
 * result, as the writer's do, the moves are neither checked nor played. */
IgiGame *igi_game_text_parse_summary (const char *text, GError **error);
IgiGame *igi_game_text_load_summary (GFile *file, GError **error);

/* Always a text that igi_game_text_parse() reads. Where it would pass the size limit, it holds the
 * main line without comments, glyphs or other tags, and only the start of a very long name. */
char *igi_game_text_format (IgiGame *game);

/* The same, and says whether anything was left out. */
char *igi_game_text_format_full (IgiGame *game, gboolean *is_abridged);

/* For a chat: without the tags that a reader can do without, and so without the asterisk of an
 * unfinished game, which a chat takes for the start of bold text. */
char *igi_game_text_format_message (IgiGame *game);

/* Fails where igi_game_text_format() would leave something out. @tree stands for the game's moves,
 * unless it is NULL. */
char *igi_game_text_format_whole (IgiGame *game, IgiMoveTree *tree, GError **error);

/* A blank @title removes it. Fails, and changes nothing, if the text would pass the size limit. */
gboolean igi_game_text_set_title (IgiGame *game, const char *title, GError **error);

/* Fails past IGI_GAME_TEXT_MAX_BYTES. */
gboolean igi_game_text_check_size (gsize bytes, GError **error);

G_END_DECLS
