/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-canvas.h"

#include <adwaita.h>
#include <math.h>

#define EDGE_WIDTH 0.018

IgiLook
igi_look_for_widget (GtkWidget *widget, IgiRules rules, IgiSide near_side)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;

  return (IgiLook){
    .geometry = igi_geometry_fit (rules, near_side, gtk_widget_get_width (widget),
                                  gtk_widget_get_height (widget),
                                  surface != NULL ? gdk_surface_get_scale (surface) : 1),
    .dark = adw_style_manager_get_dark (style),
    .high_contrast = adw_style_manager_get_high_contrast (style),
  };
}

cairo_t *
igi_canvas_begin (const IgiGeometry *geometry, IgiPoint half_size)
{
  int half_width = (int) ceil (half_size.x * geometry->unit);
  int half_height = (int) ceil (half_size.y * geometry->unit);
  cairo_rectangle_t bounds = { 0, 0, 2 * half_width, 2 * half_height };
  cairo_surface_t *surface =
      geometry->is_vector
          ? cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &bounds)
          : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * half_width, 2 * half_height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_translate (cr, half_width, half_height);
  cairo_scale (cr, geometry->unit, geometry->unit);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

static GdkPaintable *
wrap_shapes (cairo_surface_t *surface)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_rectangle_t bounds;
  cairo_t *cr;

  cairo_recording_surface_get_extents (surface, &bounds);
  cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, bounds.width, bounds.height));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return gtk_snapshot_free_to_paintable (snapshot,
                                         &GRAPHENE_SIZE_INIT (bounds.width, bounds.height));
}

static GdkPaintable *
wrap_pixels (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_flush (surface);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                      (GDestroyNotify) cairo_surface_destroy,
                                      cairo_surface_reference (surface));
  return GDK_PAINTABLE (gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                                GDK_MEMORY_DEFAULT, bytes, stride));
}

GdkPaintable *
igi_canvas_finish (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  GdkPaintable *drawing = cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_RECORDING
                              ? wrap_shapes (surface)
                              : wrap_pixels (surface);

  cairo_destroy (cr);
  return drawing;
}

void
igi_canvas_place (GtkSnapshot *snapshot,
                  const IgiGeometry *geometry,
                  GdkPaintable *drawing,
                  IgiPoint point,
                  double zoom)
{
  double width = gdk_paintable_get_intrinsic_width (drawing) * zoom;
  double height = gdk_paintable_get_intrinsic_height (drawing) * zoom;
  double left = geometry->middle.x + round (point.x * geometry->unit) - width / 2;
  double top = geometry->middle.y + round (point.y * geometry->unit) - height / 2;
  double scale = geometry->scale;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (left / scale, top / scale, width / scale, height / scale);

  if (GDK_IS_TEXTURE (drawing))
    {
      gtk_snapshot_append_texture (snapshot, GDK_TEXTURE (drawing), &bounds);
      return;
    }
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &bounds.origin);
  gdk_paintable_snapshot (drawing, snapshot, bounds.size.width, bounds.size.height);
  gtk_snapshot_restore (snapshot);
}

static double
channel (guint32 ink, int shift)
{
  return ((ink >> shift) & 0xff) / 255.0;
}

void
igi_canvas_set_ink (cairo_t *cr, guint32 ink, double alpha)
{
  cairo_set_source_rgba (cr, channel (ink, 16), channel (ink, 8), channel (ink, 0), alpha);
}

void
igi_canvas_add_stop (cairo_pattern_t *gradient, double offset, guint32 ink, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (ink, 16), channel (ink, 8),
                                     channel (ink, 0), alpha);
}

void
igi_canvas_fill_with (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

static void
stroke_edge (cairo_t *cr, double width)
{
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 0.7);
  cairo_set_line_width (cr, width + 2 * EDGE_WIDTH);
  cairo_stroke_preserve (cr);
}

void
igi_canvas_stroke_edged (cairo_t *cr, guint32 ink, double width)
{
  stroke_edge (cr, width);
  igi_canvas_set_ink (cr, ink, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
igi_canvas_fill_edged (cairo_t *cr, guint32 ink)
{
  stroke_edge (cr, 0);
  igi_canvas_set_ink (cr, ink, 1);
  cairo_fill (cr);
}

void
igi_canvas_circle (cairo_t *cr, IgiPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
igi_canvas_rounded_box (cairo_t *cr, IgiPoint centre, IgiPoint half_size, double radius)
{
  double dx = half_size.x - radius;
  double dy = half_size.y - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x + dx, centre.y + dy, radius, 0, G_PI_2);
  cairo_arc (cr, centre.x - dx, centre.y + dy, radius, G_PI_2, G_PI);
  cairo_arc (cr, centre.x - dx, centre.y - dy, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, centre.x + dx, centre.y - dy, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

PangoFontDescription *
igi_canvas_dup_font (void)
{
  g_autofree char *name = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, NULL);
  return pango_font_description_from_string (name);
}

void
igi_canvas_write (cairo_t *cr, const char *text, IgiPoint centre, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = igi_canvas_dup_font ();
  g_autoptr (PangoLayout) layout = NULL;
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoRectangle ink;
  PangoRectangle digit;
  double unused = 0;

  cairo_user_to_device (cr, &centre.x, &centre.y);
  cairo_user_to_device_distance (cr, &size, &unused);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);

  layout = pango_cairo_create_layout (cr);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);

  /* Centring on a digit's height gives all texts the same baseline. */
  pango_layout_set_text (layout, "0", -1);
  pango_layout_get_pixel_extents (layout, &digit, NULL);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, round (centre.x - (ink.x + ink.width / 2.0) / PANGO_SCALE),
                 round (centre.y - digit.y - digit.height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
