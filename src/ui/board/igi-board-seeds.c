/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-seeds.h"

#include <math.h>

#define GOLDEN_ANGLE 2.399963

/* Heaps lean a little away from the corner where the count stands. */
#define LEAN 0.012

/* The floor of a hollow is closely packed from the middle outward, and up to here no seed hides
 * another, so a child can count them. */
static const IgiPoint floor_places[] = {
  { -0.015, 0.1 },   { -0.015, -0.1 },   { 0.152, 0 },    { -0.184, 0 },
  { 0.15, 0.19 },    { -0.18, -0.19 },   { 0.15, -0.19 }, { -0.18, 0.19 },
  { -0.012, 0.278 }, { -0.012, -0.278 }, { 0.28, 0.092 }, { 0.28, -0.092 },
};

/* Above the floor rises a mound, and then wider ones that fill the hollow to its brim. */
static const struct
{
  int seeds;
  double radius;
} layers[] = {
  { 8, 0.25 },  { 5, 0.17 },  { 13, 0.32 }, { 9, 0.24 }, { 5, 0.15 },
  { 18, 0.35 }, { 12, 0.27 }, { 7, 0.18 },  { 3, 0.09 },
};

enum
{
  FIRST_BRIMMING_LAYER = 5,
};

static IgiPoint
place_above_floor (int index)
{
  guint layer = 0;
  int in_layer = index;
  double radius;

  while (in_layer >= layers[layer].seeds)
    {
      in_layer -= layers[layer].seeds;
      layer = layer + 1 < G_N_ELEMENTS (layers) ? layer + 1 : FIRST_BRIMMING_LAYER;
    }

  /* From the outside in, so that the middle ends up highest. */
  radius = layers[layer].radius * sqrt (1 - (in_layer + 0.5) / layers[layer].seeds);
  return (IgiPoint){ radius * cos (index * GOLDEN_ANGLE), radius * sin (index * GOLDEN_ANGLE) };
}

IgiSeed
igi_seed_in_heap (int heap, int index)
{
  const int on_floor = G_N_ELEMENTS (floor_places);
  IgiPoint place = index < on_floor ? floor_places[index] : place_above_floor (index - on_floor);
  double turn = 2 * G_PI * igi_canvas_chance (heap, G_MAXUINT16);
  double x = place.x + 0.03 * (igi_canvas_chance (heap, 3 * index) - 0.5);
  double y = place.y + 0.03 * (igi_canvas_chance (heap, 3 * index + 1) - 0.5);

  return (IgiSeed){
    .place = { x * cos (turn) - y * sin (turn) - LEAN, x * sin (turn) + y * cos (turn) - LEAN },
    .shape = (int) (igi_canvas_chance (heap, 3 * index + 2) * IGI_N_SEED_SHAPES),
  };
}

static void
trace_seed (cairo_t *cr, int shape)
{
  const int corners = 48;
  double tilt = shape * GOLDEN_ANGLE;
  double size = 0.93 + 0.08 * igi_canvas_chance (shape, 1);
  double oval = 0.04 + 0.06 * igi_canvas_chance (shape, 2);
  double point = 0.015 + 0.025 * igi_canvas_chance (shape, 3);

  for (int i = 0; i < corners; i++)
    {
      double angle = 2 * G_PI * i / corners;
      double radius = size * (1 + oval * cos (2 * angle) + point * cos (3 * angle + shape));

      cairo_line_to (cr, radius * cos (angle + tilt), radius * sin (angle + tilt));
    }
  cairo_close_path (cr);
}

static void
paint_glow (cairo_t *cr, IgiPoint centre, double core, double radius, guint32 ink, double alpha)
{
  cairo_pattern_t *glow =
      cairo_pattern_create_radial (centre.x, centre.y, core, centre.x, centre.y, radius);

  igi_canvas_add_stop (glow, 0, ink, alpha);
  igi_canvas_add_stop (glow, 0.5, ink, alpha * 0.35);
  igi_canvas_add_stop (glow, 1, ink, 0);
  igi_canvas_circle (cr, centre, radius);
  igi_canvas_fill_with (cr, glow);
}

GdkTexture *
igi_seed_draw (const IgiLook *look, int shape)
{
  static const guint32 greys[] = { 0xaeb2b0, 0xa0a6a8, 0xb8b8b0, 0x9ba19c, 0xb0b5b8 };
  const double reach = 1.75 * IGI_SEED_RADIUS;
  cairo_t *cr = igi_canvas_begin (&look->geometry, (IgiPoint){ reach, reach });
  cairo_pattern_t *body = cairo_pattern_create_radial (-0.35, -0.45, 0, -0.12, -0.16, 1.25);
  double scar = shape * GOLDEN_ANGLE;

  cairo_scale (cr, IGI_SEED_RADIUS, IGI_SEED_RADIUS);
  paint_glow (cr, (IgiPoint){ 0.14, 0.28 }, 0.7, 1.45, 0x0c0502, 0.7);

  igi_canvas_add_stop (body, 0, look->high_contrast ? 0xffffff : 0xe2e4e0, 1);
  igi_canvas_add_stop (body, 0.5,
                       look->high_contrast ? 0xf0f0f0 : greys[shape % G_N_ELEMENTS (greys)], 1);
  igi_canvas_add_stop (body, 1, look->high_contrast ? 0xb0b0b0 : 0x535856, 1);
  trace_seed (cr, shape);
  igi_canvas_set_ink (cr, 0x15110e, look->high_contrast ? 1 : 0.4);
  cairo_set_line_width (cr, look->high_contrast ? 0.25 : 0.1);
  cairo_stroke_preserve (cr);
  igi_canvas_fill_with (cr, body);

  /* The scar where the seed hung in its pod, warm light thrown back by the wood, and a sheen. */
  trace_seed (cr, shape);
  cairo_clip (cr);
  paint_glow (cr, (IgiPoint){ 0.62 * cos (scar), 0.62 * sin (scar) }, 0.05, 0.24, 0x4a4238, 0.4);
  paint_glow (cr, (IgiPoint){ 0.5, 0.9 }, 0, 0.7, 0xd9a770, 0.3);
  paint_glow (cr, (IgiPoint){ -0.33, -0.43 }, 0.04, 0.36, 0xffffff, 0.55);
  return igi_canvas_finish (cr);
}
