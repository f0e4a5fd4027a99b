/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns cairo drawings into textures that match the screen pixel for pixel. Each shape is
 * rasterised once for each size, and a frame only places textures, which every renderer does fast.
 */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/igi-board-geometry.h"

/* Inks, as 0xRRGGBB. */
enum
{
  IGI_INK_BLACK = 0x1f130c,
  IGI_INK_WHITE = 0xfff8ea,
  IGI_INK_GOLD = 0xffd166,
  IGI_INK_RED = 0xc8371f,
  IGI_INK_BLUE = 0x7cc8ff,
  IGI_INK_GREEN = 0x4fe08a,
};

/* All that the drawings depend on. */
typedef struct
{
  IgiGeometry geometry;
  bool dark;
  bool high_contrast;
  bool hides_coordinates;
} IgiLook;

/* The largest board that fits @widget, in the desktop's present style. */
IgiLook igi_look_for_widget (GtkWidget *widget, IgiRules rules, IgiSide near_side);

/* A blank drawing that measures in units, and reaches @half_size each way from its origin. */
cairo_t *igi_canvas_begin (const IgiGeometry *geometry, IgiPoint half_size);

/* Frees @cr. Gives a texture, unless the geometry is for vectors. */
GdkPaintable *igi_canvas_finish (cairo_t *cr);

/* Puts the origin of a drawing on the device pixel that is nearest to @point. A @zoom other than 1
 * is not sharp, and so is for things in motion. */
void igi_canvas_place (GtkSnapshot *snapshot,
                       const IgiGeometry *geometry,
                       GdkPaintable *drawing,
                       IgiPoint point,
                       double zoom);

void igi_canvas_set_ink (cairo_t *cr, guint32 ink, double alpha);
void igi_canvas_add_stop (cairo_pattern_t *gradient, double offset, guint32 ink, double alpha);

/* Fills the path, and frees @pattern. */
void igi_canvas_fill_with (cairo_t *cr, cairo_pattern_t *pattern);

/* These two edge the path in black, so that it shows on wood and on seeds alike. */
void igi_canvas_stroke_edged (cairo_t *cr, guint32 ink, double width);
void igi_canvas_fill_edged (cairo_t *cr, guint32 ink);

void igi_canvas_circle (cairo_t *cr, IgiPoint centre, double radius);
void igi_canvas_rounded_box (cairo_t *cr, IgiPoint centre, IgiPoint half_size, double radius);

/* The desktop's interface font. */
PangoFontDescription *igi_canvas_dup_font (void);

/* Writes a few digits or letters, centred, in the desktop's font. */
void
igi_canvas_write (cairo_t *cr, const char *text, IgiPoint centre, double size, PangoWeight weight);
