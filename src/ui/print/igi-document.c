/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/print/igi-document.h"

static void
clear_block (gpointer block)
{
  g_free (((IgiBlock *) block)->text);
}

static void
clear_cell (gpointer cell)
{
  g_array_unref (((IgiCell *) cell)->blocks);
}

static void
clear_row (gpointer row)
{
  g_array_unref (((IgiRow *) row)->cells);
}

static GArray *
new_array (guint size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, size);

  g_array_set_clear_func (array, clear);
  return array;
}

IgiDocument *
igi_document_new (const char *title)
{
  IgiDocument *self = g_new0 (IgiDocument, 1);

  self->title = g_strdup (title);
  self->rows = new_array (sizeof (IgiRow), clear_row);
  return self;
}

void
igi_document_free (IgiDocument *self)
{
  g_free (self->title);
  g_array_unref (self->rows);
  g_free (self);
}

static GArray *
get_last_cells (IgiDocument *self)
{
  return g_array_index (self->rows, IgiRow, self->rows->len - 1).cells;
}

static void
add_cell (IgiDocument *self, double share)
{
  IgiCell cell = { share, new_array (sizeof (IgiBlock), clear_block) };

  g_array_append_val (get_last_cells (self), cell);
}

void
igi_document_begin_row (IgiDocument *self, IgiRowKind kind, double share)
{
  IgiRow row = { kind, new_array (sizeof (IgiCell), clear_cell) };

  g_array_append_val (self->rows, row);
  add_cell (self, share);
}

void
igi_document_begin_cell (IgiDocument *self, double share)
{
  double used = 0;

  for (guint i = 0; self->rows->len > 0 && i < get_last_cells (self)->len; i++)
    used += g_array_index (get_last_cells (self), IgiCell, i).share;

  /* Three thirds may be a little more than one. */
  if (self->rows->len == 0 || used + share > 1.001)
    igi_document_begin_row (self, IGI_ROW_PLAIN, share);
  else
    add_cell (self, share);
}

static void
add_block (IgiDocument *self, const IgiBlock *block)
{
  GArray *cells = get_last_cells (self);

  g_array_append_vals (g_array_index (cells, IgiCell, cells->len - 1).blocks, block, 1);
}

void
igi_document_add_text (IgiDocument *self, IgiTextStyle style, const char *text)
{
  if (text != NULL && *text != '\0')
    add_block (self, &(IgiBlock){ IGI_BLOCK_TEXT, style, .text = g_utf8_make_valid (text, -1) });
}

void
igi_document_add_printf (IgiDocument *self, IgiTextStyle style, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  igi_document_add_text (self, style, text);
}

void
igi_document_add_blank (IgiDocument *self, const char *label)
{
  add_block (self, &(IgiBlock){ IGI_BLOCK_BLANK, .text = g_strdup (label) });
}

void
igi_document_add_board (IgiDocument *self, const IgiLineBoard *board)
{
  add_block (self, &(IgiBlock){ IGI_BLOCK_BOARD, .board = *board });
}

void
igi_document_add_qr_code (IgiDocument *self, const char *text)
{
  add_block (self, &(IgiBlock){ IGI_BLOCK_QR_CODE, .text = g_strdup (text) });
}
