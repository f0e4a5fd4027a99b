/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/print/igi-page-layout.h"

#include <glib/gi18n.h>
#include <qrencode.h>

enum
{
  FOOT_HEIGHT = 18,
  ROW_GAP = 9,
  CELL_GAP = 10,
  BLOCK_GAP = 3,
  BLANK_HEIGHT = 20,
  QR_SIDE = 400,
  QR_QUIET_ZONE = 4, /* modules on each side */

  /* A longer paragraph is broken, as Pango's time grows faster than its length. */
  MAX_PARAGRAPH_BYTES = 4096,
};

#define TABLE_PADDING 3.5
#define SMALLEST_ZOOM 0.4

static const struct
{
  const char *font;
  double indent;
  gboolean is_centred;
} styles[] = {
  [IGI_STYLE_BODY] = { "Sans 10" },
  [IGI_STYLE_STRONG] = { "Sans Bold 10" },
  [IGI_STYLE_SMALL] = { "Sans 8.5" },
  [IGI_STYLE_SMALL_STRONG] = { "Sans Bold 8.5" },
  [IGI_STYLE_SIDE] = { "Sans 9", 14 },
  [IGI_STYLE_HEADING] = { "Sans Bold 12" },
  [IGI_STYLE_TITLE] = { "Sans Bold 18" },
  [IGI_STYLE_POSTER] = { "Sans 19", 0, TRUE },
  [IGI_STYLE_POSTER_ADDRESS] = { "Monospace Bold 22", 0, TRUE },
  [IGI_STYLE_POSTER_TITLE] = { "Sans Bold 30", 0, TRUE },
};

/* The least that is put on a page: a line of text, or another block. */
typedef struct
{
  const IgiBlock *block;
  PangoLayoutLine *line;
  double x;
  double baseline;
  double height;
} Slice;

typedef struct
{
  guint page;
  double y;
} Place;

typedef struct
{
  PangoContext *context;
  GCancellable *cancellable;
  double zoom;
  double width;
  double height;
  GPtrArray *pages;   /* of cairo_t */
  GPtrArray *layouts; /* those that the slices of the present row point into */
  Place place;
  const IgiRow *table_head;
} Flow;

static cairo_t *
get_page (Flow *flow, guint index)
{
  while (flow->pages->len <= index)
    {
      cairo_surface_t *surface = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, IGI_PAGE_WIDTH, IGI_PAGE_HEIGHT });
      cairo_t *cr = cairo_create (surface);

      cairo_scale (cr, flow->zoom, flow->zoom);
      cairo_set_line_width (cr, 0.7);
      g_ptr_array_add (flow->pages, cr);
      cairo_surface_destroy (surface);
    }
  return flow->pages->pdata[index];
}

static PangoLayout *
new_layout (Flow *flow, IgiTextStyle style, const char *text, int length, double width)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (styles[style].font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoLayout *layout = pango_layout_new (flow->context);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width - styles[style].indent));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (styles[style].is_centred)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, length);

  /* A hyphen would become part of a name or an address that is broken in the middle. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  g_ptr_array_add (flow->layouts, layout);
  return layout;
}

/* In bytes, up to the first newline. */
static int
measure_paragraph (const char *text)
{
  const char *end = text;
  const char *space = NULL;

  for (; *end != '\0' && *end != '\n'; end = g_utf8_next_char (end))
    if (end - text >= MAX_PARAGRAPH_BYTES)
      return (int) ((space != NULL ? space + 1 : end) - text);
    else if (*end == ' ')
      space = end;
  return (int) (end - text);
}

static void
slice_text (Flow *flow, const IgiBlock *block, double width, GArray *slices)
{
  const char *text = block->text;

  while (*text != '\0' && !g_cancellable_is_cancelled (flow->cancellable))
    {
      int length = measure_paragraph (text);
      g_autoptr (PangoLayoutIter) iter =
          pango_layout_get_iter (new_layout (flow, block->style, text, length, width));

      do
        {
          PangoRectangle box;

          pango_layout_iter_get_line_extents (iter, NULL, &box);
          g_array_append_val (
              slices,
              ((Slice){ block, pango_layout_iter_get_line_readonly (iter),
                        styles[block->style].indent + pango_units_to_double (box.x),
                        pango_units_to_double (pango_layout_iter_get_baseline (iter) - box.y),
                        pango_units_to_double (box.height) }));
        }
      while (pango_layout_iter_next_line (iter));
      text += length + strspn (text + length, "\n");
    }
}

static GArray *
slice_cell (Flow *flow, const IgiCell *cell, double width)
{
  GArray *slices = g_array_new (FALSE, FALSE, sizeof (Slice));

  for (guint i = 0; i < cell->blocks->len; i++)
    {
      const IgiBlock *block = &g_array_index (cell->blocks, IgiBlock, i);
      Slice slice = { .block = block };

      if (slices->len > 0)
        g_array_index (slices, Slice, slices->len - 1).height += BLOCK_GAP;
      switch (block->kind)
        {
        case IGI_BLOCK_TEXT:
          slice_text (flow, block, width, slices);
          continue;
        case IGI_BLOCK_BLANK:
          slice.line = pango_layout_get_line_readonly (
              new_layout (flow, block->style, block->text, -1, width), 0);
          slice.height = BLANK_HEIGHT;
          slice.baseline = BLANK_HEIGHT - BLOCK_GAP;
          break;
        case IGI_BLOCK_BOARD:
          slice.height = igi_line_board_get_height (&block->board);
          break;
        case IGI_BLOCK_QR_CODE:
          slice.x = (width - QR_SIDE) / 2;
          slice.height = QR_SIDE;
          break;
        }
      g_array_append_val (slices, slice);
    }
  return slices;
}

/* One path, so that no seams show between the modules. */
static void
draw_qr_code (cairo_t *cr, const char *text)
{
  QRcode *code = QRcode_encodeString (text, 0, QR_ECLEVEL_M, QR_MODE_8, TRUE);
  double module;

  g_return_if_fail (code != NULL);

  module = (double) QR_SIDE / (code->width + 2 * QR_QUIET_ZONE);
  cairo_scale (cr, module, module);
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, QR_QUIET_ZONE + x, QR_QUIET_ZONE + y, 1, 1);
  cairo_fill (cr);
  QRcode_free (code);
}

static void
draw_slice (Flow *flow, const Slice *slice, Place place, double x, double width)
{
  cairo_t *cr = get_page (flow, place.page);
  PangoRectangle label;

  cairo_save (cr);
  cairo_translate (cr, x + slice->x, place.y + slice->baseline);
  if (slice->line != NULL)
    {
      cairo_move_to (cr, 0, 0);
      pango_cairo_show_layout_line (cr, slice->line);
      cairo_new_path (cr);
    }

  if (slice->block->kind == IGI_BLOCK_BLANK)
    {
      pango_layout_line_get_extents (slice->line, NULL, &label);
      cairo_move_to (cr, pango_units_to_double (label.width) + BLOCK_GAP, 1);
      cairo_line_to (cr, width - CELL_GAP, 1);
      cairo_stroke (cr);
    }
  else if (slice->block->kind == IGI_BLOCK_BOARD)
    igi_line_board_draw (&slice->block->board, cr, flow->context);
  else if (slice->block->kind == IGI_BLOCK_QR_CODE)
    draw_qr_code (cr, slice->block->text);
  cairo_restore (cr);
}

/* Returns where the cell ends, which may be pages later. */
static Place
draw_cell (Flow *flow, const GArray *slices, Place place, double x, double width)
{
  for (guint i = 0; i < slices->len && !g_cancellable_is_cancelled (flow->cancellable); i++)
    {
      const Slice *slice = &g_array_index (slices, Slice, i);

      if (place.y > 0 && place.y + slice->height > flow->height)
        place = (Place){ place.page + 1, 0 };
      draw_slice (flow, slice, place, x, width);
      place.y += slice->height;
    }
  return place;
}

static double
sum_heights (const GArray *slices)
{
  double height = 0;

  for (guint i = 0; i < slices->len; i++)
    height += g_array_index (slices, Slice, i).height;
  return height;
}

static gboolean
is_ruled (const IgiRow *row)
{
  return row->kind == IGI_ROW_TABLE || row->kind == IGI_ROW_TABLE_HEAD;
}

/* Less the width of a rule, which would lose its outer half at the page's edge. */
static double
get_outer_width (Flow *flow, const IgiRow *row, guint index)
{
  return g_array_index (row->cells, IgiCell, index).share * (flow->width - 1);
}

static double
get_inner_width (Flow *flow, const IgiRow *row, guint index)
{
  double gap = index + 1 < row->cells->len ? CELL_GAP : 0;

  return get_outer_width (flow, row, index) - (is_ruled (row) ? 2 * TABLE_PADDING : gap);
}

static void
add_row (Flow *flow, const IgiRow *row)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  double padding = is_ruled (row) ? TABLE_PADDING : 0;
  double height = 0;
  double x = 0.5;
  Place top;

  for (guint i = 0; i < row->cells->len; i++)
    {
      g_ptr_array_add (cells, slice_cell (flow, &g_array_index (row->cells, IgiCell, i),
                                          get_inner_width (flow, row, i)));
      height = MAX (height, sum_heights (cells->pdata[i]) + 2 * padding);
    }

  /* A tall row runs over, so as not to leave half a page empty. */
  if (flow->place.y > 0 && (row->kind == IGI_ROW_NEW_PAGE ||
                            flow->place.y + MIN (height, flow->height / 2) > flow->height))
    {
      flow->place = (Place){ flow->place.page + 1, 0 };
      if (row->kind == IGI_ROW_TABLE && flow->table_head != NULL)
        add_row (flow, flow->table_head);
    }
  if (row->kind == IGI_ROW_TABLE_HEAD)
    flow->table_head = row;

  top = (Place){ flow->place.page, MAX (flow->place.y, 0.5) };
  for (guint i = 0; i < row->cells->len; i++)
    {
      Place end = draw_cell (flow, cells->pdata[i], (Place){ top.page, top.y + padding },
                             x + padding, get_inner_width (flow, row, i));

      if (end.page > flow->place.page || (end.page == flow->place.page && end.y > flow->place.y))
        flow->place = end;
      if (is_ruled (row))
        {
          cairo_rectangle (get_page (flow, top.page), x, top.y, get_outer_width (flow, row, i),
                           MIN (height, flow->height - top.y));
          cairo_stroke (get_page (flow, top.page));
        }
      x += get_outer_width (flow, row, i);
    }
  flow->place.y += is_ruled (row) ? padding : ROW_GAP;
}

static void
add_rows (Flow *flow, const IgiDocument *document, double zoom)
{
  flow->zoom = zoom;
  flow->width = IGI_PAGE_WIDTH / zoom;
  flow->height = (IGI_PAGE_HEIGHT - (document->is_one_page ? 0 : FOOT_HEIGHT)) / zoom;
  flow->place = (Place){ 0 };
  g_ptr_array_set_size (flow->pages, 0);
  get_page (flow, 0);

  for (guint i = 0; i < document->rows->len; i++)
    {
      const IgiRow *row = &g_array_index (document->rows, IgiRow, i);

      if (i > 0 && is_ruled (row - 1) && !is_ruled (row))
        flow->place.y += ROW_GAP;
      add_row (flow, row);
      g_ptr_array_set_size (flow->layouts, 0);
    }
}

static void
draw_foot (Flow *flow, guint page, const char *text, PangoAlignment alignment)
{
  double width = flow->width * (alignment == PANGO_ALIGN_LEFT ? 0.65 : 1);
  PangoLayout *layout = new_layout (flow, IGI_STYLE_SMALL, text, -1, width);
  cairo_t *cr = get_page (flow, page);
  int height;

  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_size (layout, NULL, &height);
  cairo_move_to (cr, 0, IGI_PAGE_HEIGHT / flow->zoom - pango_units_to_double (height));
  pango_cairo_show_layout (cr, layout);
}

/* A point is one unit, and nothing is fitted to a screen's pixels. */
static PangoContext *
new_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_cairo_context_set_resolution (context, 72);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

GPtrArray *
igi_lay_out_pages (const IgiDocument *document, GCancellable *cancellable)
{
  /* Pango 1.56 has no g_autoptr for it. */
  PangoContext *context = new_context ();
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);
  g_autoptr (GPtrArray) layouts = g_ptr_array_new_with_free_func (g_object_unref);
  GPtrArray *surfaces = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  Flow flow = { context, cancellable, .pages = pages, .layouts = layouts };

  add_rows (&flow, document, 1);
  while (document->is_one_page && pages->len > 1 && flow.zoom > SMALLEST_ZOOM)
    add_rows (&flow, document, flow.zoom - 0.03);

  for (guint i = 0; i < pages->len; i++)
    {
      g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), i + 1, pages->len);

      if (pages->len > 1)
        {
          draw_foot (&flow, i, document->title, PANGO_ALIGN_LEFT);
          draw_foot (&flow, i, number, PANGO_ALIGN_RIGHT);
        }
      g_ptr_array_add (surfaces, cairo_surface_reference (cairo_get_target (pages->pdata[i])));
    }
  g_object_unref (context);
  return surfaces;
}
