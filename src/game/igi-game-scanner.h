/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a text into the tokens of a game, and tells its moves from the prose around them. Spaces,
 * punctuation, bullets, and the time and name before a chat message make no token. */

#pragma once

#include <glib.h>

typedef enum
{
  IGI_TOKEN_TAG,
  IGI_TOKEN_POSITION,
  IGI_TOKEN_COMMENT,
  IGI_TOKEN_NUMBER,
  IGI_TOKEN_MOVE,
  IGI_TOKEN_GLYPH,
  IGI_TOKEN_OPEN, /* a side line's brackets */
  IGI_TOKEN_CLOSE,
  IGI_TOKEN_RESULT,
  IGI_TOKEN_WORD,    /* prose */
  IGI_TOKEN_MENTION, /* a move that stands alone in prose, as in "Class B2" */
  IGI_TOKEN_BROKEN_TAG,
  IGI_TOKEN_BROKEN_COMMENT,
} IgiTokenKind;

typedef struct
{
  IgiTokenKind kind;
  const char *start;
  const char *end;
  gboolean starts_line; /* it is the first token of its line */
  char *name;           /* of a tag */
  char *text;           /* a tag's value or a comment without its escapes; otherwise as written */
  guint value;          /* of a number, an IgiGlyph or an IgiResult */
} IgiToken;

/* An array of IgiToken, which point into @text: UTF-8 with LF line ends. */
GArray *igi_scan_game (const char *text);

/* The same for the tags that @text starts with. */
GArray *igi_scan_first_tags (const char *text);

static inline gboolean
igi_token_is_prose (const IgiToken *token)
{
  return token->kind == IGI_TOKEN_WORD || token->kind == IGI_TOKEN_MENTION;
}

/* Whether it is a word that is one edit away from a pit's name, or that begins with one. */
gboolean igi_token_is_near_move (const IgiToken *token);
