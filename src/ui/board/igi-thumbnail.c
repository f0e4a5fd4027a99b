/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-thumbnail.h"

#include <math.h>

#include "ui/board/igi-board-canvas.h"

enum
{
  UNIT = 10, /* in logical pixels, at the least size */
  WIDTH = 88,
  HEIGHT = 50,
  FULL_HEAP = 10,
};

struct _IgiThumbnail
{
  GtkWidget parent_instance;

  gboolean has_position;
  IgiPosition position;
  IgiSide near_side;
};

G_DEFINE_FINAL_TYPE (IgiThumbnail, igi_thumbnail, GTK_TYPE_WIDGET)

void
igi_thumbnail_show (IgiThumbnail *self, const IgiPosition *position, IgiSide near_side)
{
  g_return_if_fail (IGI_IS_THUMBNAIL (self));

  self->has_position = position != NULL;
  if (position != NULL)
    self->position = *position;
  self->near_side = near_side;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GdkPaintable *
draw (const IgiGeometry *geometry, const IgiPosition *position)
{
  IgiPoint half = igi_geometry_half_slab (geometry);
  cairo_t *cr = igi_canvas_begin (geometry, half);

  igi_canvas_rounded_box (cr, (IgiPoint){ 0, 0 }, half, 0.5);
  igi_canvas_set_ink (cr, 0xa06a38, 1);
  cairo_fill (cr);

  cairo_rectangle (cr, IGI_RIM_WIDTH - half.x, -0.06, 2 * (half.x - IGI_RIM_WIDTH), 0.12);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (position->rules, pit))
      igi_canvas_circle (cr, igi_geometry_centre (geometry, pit), 0.44);
  igi_canvas_set_ink (cr, 0x42220f, 1);
  cairo_fill (cr);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (position->rules, pit) && position->seeds[pit] > 0)
      igi_canvas_circle (cr, igi_geometry_centre (geometry, pit),
                         0.42 * sqrt (MIN (position->seeds[pit], FULL_HEAP) / (double) FULL_HEAP));
  igi_canvas_set_ink (cr, 0xeceee8, 1);
  cairo_fill (cr);
  return igi_canvas_finish (cr);
}

static void
igi_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiThumbnail *self = IGI_THUMBNAIL (widget);
  g_autoptr (GdkPaintable) drawing = NULL;
  double zoom = MIN ((double) gtk_widget_get_width (widget) / WIDTH,
                     (double) gtk_widget_get_height (widget) / HEIGHT);
  IgiGeometry geometry;

  if (!self->has_position)
    return;

  /* Every game gets pits of one size, and lies on its side. */
  geometry = igi_look_for_widget (widget, self->position.rules, self->near_side).geometry;
  geometry.unit = (int) (UNIT * zoom * geometry.scale);
  geometry.upright = false;
  drawing = draw (&geometry, &self->position);
  igi_canvas_place (snapshot, &geometry, drawing, (IgiPoint){ 0, 0 }, 1);
}

static void
igi_thumbnail_class_init (IgiThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = igi_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
igi_thumbnail_init (IgiThumbnail *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), WIDTH, HEIGHT);
}
