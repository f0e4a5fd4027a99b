/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What goes on paper, before it is cut into pages: rows of cells, each a stack of blocks. Every
 * text is plain, never markup. */

#pragma once

#include "ui/print/igi-line-board.h"

typedef enum
{
  IGI_STYLE_BODY,
  IGI_STYLE_STRONG,
  IGI_STYLE_SMALL,
  IGI_STYLE_SMALL_STRONG,
  IGI_STYLE_SIDE, /* indented */
  IGI_STYLE_HEADING,
  IGI_STYLE_TITLE,
  IGI_STYLE_POSTER, /* these three are large and centred */
  IGI_STYLE_POSTER_ADDRESS,
  IGI_STYLE_POSTER_TITLE,
} IgiTextStyle;

typedef enum
{
  IGI_BLOCK_TEXT,
  IGI_BLOCK_BLANK, /* a label, and a line to write on */
  IGI_BLOCK_BOARD,
  IGI_BLOCK_QR_CODE,
} IgiBlockKind;

typedef struct
{
  IgiBlockKind kind;
  IgiTextStyle style;
  char *text;
  IgiLineBoard board;
} IgiBlock;

typedef struct
{
  double share;   /* of the page's width */
  GArray *blocks; /* of IgiBlock */
} IgiCell;

typedef enum
{
  IGI_ROW_PLAIN,
  IGI_ROW_NEW_PAGE,
  IGI_ROW_TABLE_HEAD, /* ruled, and repeated on each page that its table reaches */
  IGI_ROW_TABLE,
} IgiRowKind;

/* A row stays on one page, unless it is very tall. */
typedef struct
{
  IgiRowKind kind;
  GArray *cells; /* of IgiCell */
} IgiRow;

typedef struct
{
  char *title;          /* for the foot of the page, the file and the print job */
  gboolean is_one_page; /* it is made smaller until it fits */
  GArray *rows;         /* of IgiRow */
} IgiDocument;

IgiDocument *igi_document_new (const char *title);
void igi_document_free (IgiDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiDocument, igi_document_free)

/* A row, and in it a first cell. */
void igi_document_begin_row (IgiDocument *self, IgiRowKind kind, double share);

/* Another cell. If the last row has no room for it, it begins a plain one. */
void igi_document_begin_cell (IgiDocument *self, double share);

/* These add to the last cell. An empty text adds nothing. */
void igi_document_add_text (IgiDocument *self, IgiTextStyle style, const char *text);
void igi_document_add_printf (IgiDocument *self, IgiTextStyle style, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void igi_document_add_blank (IgiDocument *self, const char *label);
void igi_document_add_board (IgiDocument *self, const IgiLineBoard *board);
void igi_document_add_qr_code (IgiDocument *self, const char *text);
