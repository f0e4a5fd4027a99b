/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-picture.h"

#include <cairo-svg.h>
#include <math.h>

#include "ui/board/igi-board-painter.h"
#include "ui/board/igi-words.h"

/* In pixels. The picture is drawn as a board of half the size is on a sharp screen, which keeps the
 * counts legible when a chat shrinks it. */
enum
{
  UNIT = 160,
  SCALE = 2,
  MARGIN = 24,
  CAPTION_HEIGHT = 96,
  TYPE_SIZE = 48,
};

/* Centred on the origin. */
static void
draw_caption (cairo_t *cr, const char *text, double width, gboolean is_strong)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = igi_canvas_dup_font ();
  PangoRectangle size;

  pango_font_description_set_absolute_size (font, TYPE_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, is_strong ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, (int) (width - 2 * CAPTION_HEIGHT) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, &size);

  if (is_strong)
    {
      igi_canvas_rounded_box (cr, (IgiPoint){ 0, 0 },
                              (IgiPoint){ size.width / 2.0 + 0.7 * TYPE_SIZE, 0.8 * TYPE_SIZE },
                              0.8 * TYPE_SIZE);
      igi_canvas_set_ink (cr, IGI_INK_GOLD, 1);
      cairo_fill (cr);
    }
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_move_to (cr, -size.x - size.width / 2.0, -size.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
}

/* Each runs along its own side of the board. */
static void
draw_captions (cairo_t *cr, IgiPoint middle, IgiSide to_move, const IgiPictureOptions *options)
{
  double length = 2 * (options->upright ? middle.y : middle.x);
  double reach = (options->upright ? middle.x : middle.y) - MARGIN - CAPTION_HEIGHT / 2.0;

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      gboolean moves = side == to_move && !options->is_over;
      g_autofree char *text =
          moves ? igi_words_turn (options->names[side]) : g_strdup (options->names[side]);

      if (text == NULL)
        continue;
      cairo_save (cr);
      cairo_translate (cr, middle.x, middle.y);
      if (options->upright)
        cairo_rotate (cr, G_PI_2);
      cairo_translate (cr, 0, side == options->near_side ? reach : -reach);
      draw_caption (cr, text, length, moves);
      cairo_restore (cr);
    }
}

GskRenderNode *
igi_picture_draw (const IgiScene *scene, const IgiPictureOptions *options)
{
  IgiLook look = { .geometry = { .rules = scene->position.rules,
                                 .near_side = options->near_side,
                                 .upright = options->upright,
                                 .is_vector = options->format == IGI_PICTURE_SVG,
                                 .scale = SCALE,
                                 .unit = UNIT } };
  IgiPoint half = igi_geometry_half_room (&look.geometry);
  IgiPoint middle = { ceil (half.x * UNIT) + MARGIN + (options->upright ? CAPTION_HEIGHT : 0),
                      ceil (half.y * UNIT) + MARGIN + (options->upright ? 0 : CAPTION_HEIGHT) };
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 2 * middle.x, 2 * middle.y);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  IgiPainter *painter = igi_painter_new ();
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  IgiScene still = *scene;

  memset (still.marks, 0, sizeof still.marks);
  still.paths[0] = still.paths[1] = NULL;
  still.tags.pits = 0;
  still.hides_counts = still.has_gesture = false;

  igi_canvas_set_ink (cr, 0xffffff, 1);
  cairo_paint (cr);
  draw_captions (cr, middle, scene->position.side, options);
  cairo_destroy (cr);

  gtk_snapshot_scale (snapshot, SCALE, SCALE);
  look.geometry.middle = middle;
  igi_painter_set_look (painter, &look);
  igi_painter_snapshot_wood (painter, snapshot);
  igi_painter_snapshot_scene (painter, snapshot, &still);
  igi_painter_free (painter);
  return gtk_snapshot_free_to_node (snapshot);
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
igi_picture_encode (GskRenderNode *picture, IgiPictureFormat format)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  cairo_surface_t *surface;
  cairo_status_t status;
  graphene_rect_t bounds;
  cairo_t *cr;

  gsk_render_node_get_bounds (picture, &bounds);
  if (format == IGI_PICTURE_SVG)
    {
      surface = cairo_svg_surface_create_for_stream (append_bytes, contents, bounds.size.width,
                                                     bounds.size.height);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
    }
  else
    surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) bounds.size.width,
                                          (int) bounds.size.height);

  cr = cairo_create (surface);
  gsk_render_node_draw (picture, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && format == IGI_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, contents);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status == CAIRO_STATUS_SUCCESS ? g_byte_array_free_to_bytes (g_steal_pointer (&contents))
                                        : NULL;
}
