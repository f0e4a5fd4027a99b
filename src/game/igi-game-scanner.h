/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a saved game into tokens, and forgives what editors and messengers do to a text. */

#pragma once

#include <glib.h>

typedef enum
{
  IGI_TOKEN_END,
  IGI_TOKEN_TAG,
  IGI_TOKEN_COMMENT, /* a title too */
  IGI_TOKEN_WORD,    /* never a move number with its dot */
} IgiTokenKind;

typedef struct
{
  const char *cursor;
  const char *title_end; /* NULL unless a title comes next */
  const char *start;     /* of the last token */
  IgiTokenKind kind;
  GString *name; /* of a tag */
  GString *text; /* a tag's value, a comment or a word, without its escapes */
} IgiScanner;

/* @text is UTF-8 with LF line ends, and outlives the scanner. */
void igi_scanner_init (IgiScanner *self, const char *text);
void igi_scanner_clear (IgiScanner *self);

/* The error gives the cause alone; @start says where. */
gboolean igi_scanner_next (IgiScanner *self, GError **error);
