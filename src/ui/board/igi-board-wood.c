/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-wood.h"

#include <math.h>

#include "rules/igi-notation.h"

#define CORNER_RADIUS 0.42
#define BEVEL_WIDTH 0.07
#define LIP_WIDTH 0.04
#define INK_SHADE 0x1c0b03
#define INK_SHEEN 0xffdfae

enum
{
  N_TONES = 256,
  N_SAMPLES = 4096, /* in a table of noise; a power of two */
  SAMPLES_PER_UNIT = 512,
};

/* The grain is a table of growth rings, bent by waves. Each wave is a product of one term along
 * the board and one across it, so a pixel costs only a few multiplications. */
typedef struct
{
  float wave[2];
  float drift;
  float to_hollow; /* the squared distance to the nearest line of pit centres */
  float fibre;
  int pore;
} GrainLine;

typedef struct
{
  float rings[N_SAMPLES];
  float pores[N_SAMPLES];
  guint32 tones[N_TONES];
} Grain;

static double
smooth_step (double from, double to, double value)
{
  double t = CLAMP ((value - from) / (to - from), 0, 1);

  return t * t * (3 - 2 * t);
}

/* Smooth, from -1 to 1, with about one bump for each whole @x. */
static double
noise (guint32 kind, double x)
{
  double cell = floor (x);
  double before = igi_fixed_random (kind, (guint32) (int) cell);
  double after = igi_fixed_random (kind, (guint32) (int) (cell + 1));

  return 2 * (before + (after - before) * smooth_step (0, 1, x - cell)) - 1;
}

static guint32
mix_inks (guint32 a, guint32 b, double share_of_b)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |=
        (guint32) (((a >> shift) & 0xff) * (1 - share_of_b) + ((b >> shift) & 0xff) * share_of_b)
        << shift;
  return mixed;
}

static Grain *
grain_new (const IgiLook *look)
{
  Grain *grain = g_new (Grain, 1);
  guint32 darkest = look->dark ? 0x472612 : 0x74401c;
  guint32 lightest = look->dark ? 0x94613a : 0xcb9153;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      double x = (double) i / SAMPLES_PER_UNIT;
      double years = 8 * x + 1.3 * noise (1, 2.3 * x);
      double season = years - floor (years);
      double late_wood = smooth_step (0.2, 0.8, season) - smooth_step (0.8, 1, season);

      grain->rings[i] = (float) (0.6 + 0.14 * noise (2, 1.4 * x) + 0.05 * noise (3, 27 * x) -
                                 late_wood * (0.16 + 0.09 * noise (4, 4 * x)));
      grain->pores[i] = (float) (0.5 + 0.5 * noise (5, 4 * x));
    }
  for (int i = 0; i < N_TONES; i++)
    grain->tones[i] = 0xff000000 | mix_inks (darkest, lightest, i / (N_TONES - 1.0));
  return grain;
}

static GrainLine
grain_along (const IgiGeometry *geometry, double x)
{
  double half_row = (igi_rules_columns (geometry->rules) - 1) / 2.0;
  double to_pit = x + half_row - round (CLAMP (x + half_row, 0, 2 * half_row));

  return (GrainLine){
    .wave = { (float) (0.36 * noise (6, 0.3 * x)), (float) (0.08 * noise (7, 0.8 * x)) },
    .drift = (float) (0.025 * x + 0.004 * noise (8, 7 * x)),
    .to_hollow = (float) (to_pit * to_pit),
    .pore = (int) ((x + 8) * SAMPLES_PER_UNIT),
  };
}

static GrainLine
grain_across (double y)
{
  double to_pit = fabs (fabs (y) - IGI_DIVIDE_WIDTH / 2 - 1) - 0.5;

  return (GrainLine){
    .wave = { (float) noise (9, 0.7 * y), (float) noise (10, 1.3 * y) },
    .drift = (float) (y + 4),
    .to_hollow = (float) (to_pit * to_pit),
    .fibre = (float) (0.11 * noise (11, 75 * y)),
    .pore = (int) (igi_fixed_random (12, (guint32) (int) floor (75 * y + 0.5)) * N_SAMPLES),
  };
}

static inline guint32
grain_pixel (const Grain *grain, const GrainLine *along, const GrainLine *across)
{
  /* A hollow cuts into deeper rings, which bends the grain as it does in a real carving. */
  float depth = MAX (0, (float) (IGI_HOLLOW_RADIUS * IGI_HOLLOW_RADIUS) - along->to_hollow -
                            across->to_hollow);
  float ring = across->drift + along->drift + along->wave[0] * across->wave[0] +
               along->wave[1] * across->wave[1] + 1.1F * depth;
  float tone = grain->rings[(int) (ring * SAMPLES_PER_UNIT) & (N_SAMPLES - 1)] +
               across->fibre * grain->pores[(along->pore + across->pore) & (N_SAMPLES - 1)];

  return grain->tones[(int) (tone * N_TONES) & (N_TONES - 1)];
}

/* Covers the whole canvas. */
static void
paint_grain (cairo_t *cr, const IgiLook *look)
{
  const IgiGeometry *geometry = &look->geometry;
  cairo_surface_t *surface = cairo_get_target (cr);
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface) / sizeof (guint32);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  g_autofree Grain *grain = grain_new (look);
  g_autofree GrainLine *columns = g_new (GrainLine, width);

  for (int x = 0; x < width; x++)
    {
      double at = (x + 0.5 - width / 2.0) / geometry->unit;

      columns[x] = geometry->upright ? grain_across (at) : grain_along (geometry, at);
    }

  cairo_surface_flush (surface);
  for (int y = 0; y < height; y++, pixels += stride)
    {
      double at = (y + 0.5 - height / 2.0) / geometry->unit;
      GrainLine row = geometry->upright ? grain_along (geometry, at) : grain_across (at);

      for (int x = 0; x < width; x++)
        pixels[x] = geometry->upright ? grain_pixel (grain, &row, &columns[x])
                                      : grain_pixel (grain, &columns[x], &row);
    }
  cairo_surface_mark_dirty (surface);
}

/* The same grain as shapes: a line for each part of a growth ring. */
static void
stroke_grain (cairo_t *cr, const IgiLook *look)
{
  const int samples_per_line = 12;
  const int n_points = 36;
  IgiPoint half = igi_geometry_half_slab (&look->geometry);
  g_autofree Grain *grain = grain_new (look);

  igi_canvas_set_ink (cr, grain->tones[N_TONES / 2], 1);
  cairo_paint (cr);
  cairo_save (cr);
  if (look->geometry.upright)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  cairo_set_line_width (cr, 3.0 * samples_per_line / SAMPLES_PER_UNIT);
  for (int sample = 0; sample < N_SAMPLES; sample += samples_per_line)
    {
      double y = (sample - N_SAMPLES / 2.0) / SAMPLES_PER_UNIT;
      GrainLine across = grain_across (y);

      if (fabs (y) > half.y + IGI_RIM_WIDTH)
        continue;
      for (int i = 0; i <= n_points; i++)
        {
          double x = half.x * (2.0 * i / n_points - 1);
          GrainLine along = grain_along (&look->geometry, x);

          cairo_line_to (cr, x,
                         y - along.drift - 0.6 * along.wave[0] * across.wave[0] -
                             along.wave[1] * across.wave[1]);
        }
      igi_canvas_set_ink (cr, grain->tones[(int) (grain->rings[sample] * N_TONES)], 1);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

/* How much brighter (to 1) or darker (to -1) than flat wood a point of a hollow is, under a light
 * from the top left. @x and @y are in radii. */
static double
hollow_light (double x, double y)
{
  double r = hypot (x, y);
  double inside = 1 - smooth_step (0.96, 1.02, r);
  double lip =
      smooth_step (0.9, 1, r) * (1 - smooth_step (1, 1 + LIP_WIDTH / IGI_HOLLOW_RADIUS, r));
  double toward_light = 0.5 * x + 0.87 * y;
  double cast_shadow = smooth_step (0.72, 1.22, hypot (x - 0.16, y - 0.3));
  double bowl = -0.5 + 0.36 * toward_light * r * r + 0.06 * r * r - 0.17 * cast_shadow;

  return MAX (inside * bowl + lip * (0.04 + 0.36 * toward_light), -0.92);
}

static cairo_surface_t *
shade_hollow (int unit)
{
  int half = (int) ceil ((IGI_HOLLOW_RADIUS + LIP_WIDTH) * unit);
  double radius = IGI_HOLLOW_RADIUS * unit;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * half, 2 * half);
  gsize stride = cairo_image_surface_get_stride (surface) / sizeof (guint32);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  for (int y = 0; y < 2 * half; y++, pixels += stride)
    for (int x = 0; x < 2 * half; x++)
      {
        double light = hollow_light ((x + 0.5 - half) / radius, (y + 0.5 - half) / radius);
        double alpha = fabs (light);

        pixels[x] =
            (guint32) (alpha * 255) << 24 | mix_inks (0, light > 0 ? INK_SHEEN : INK_SHADE, alpha);
      }
  cairo_surface_mark_dirty (surface);
  cairo_surface_set_device_offset (surface, half, half);
  return surface;
}

static void
carve_hollows (cairo_t *cr, const IgiGeometry *geometry)
{
  cairo_surface_t *hollow = shade_hollow (geometry->unit);
  double unit = geometry->unit;

  cairo_save (cr);
  cairo_scale (cr, 1 / unit, 1 / unit);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (geometry->rules, pit))
      {
        IgiPoint centre = igi_geometry_centre (geometry, pit);

        cairo_set_source_surface (cr, hollow, round (centre.x * unit), round (centre.y * unit));
        cairo_paint (cr);
      }
  cairo_restore (cr);
  cairo_surface_destroy (hollow);
}

/* The same light as gradients. */
static void
fill_hollows (cairo_t *cr, const IgiGeometry *geometry)
{
  const double radius = IGI_HOLLOW_RADIUS;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (geometry->rules, pit))
      {
        IgiPoint at = igi_geometry_centre (geometry, pit);
        cairo_pattern_t *lip = cairo_pattern_create_linear (
            at.x - 0.5 * radius, at.y - 0.87 * radius, at.x + 0.5 * radius, at.y + 0.87 * radius);
        cairo_pattern_t *bowl =
            cairo_pattern_create_radial (at.x + 0.4 * radius, at.y + 0.7 * radius, 0,
                                         at.x + 0.1 * radius, at.y + 0.2 * radius, 1.25 * radius);

        igi_canvas_add_stop (bowl, 0, INK_SHADE, 0.25);
        igi_canvas_add_stop (bowl, 0.35, INK_SHADE, 0.48);
        igi_canvas_add_stop (bowl, 0.7, INK_SHADE, 0.58);
        igi_canvas_add_stop (bowl, 1, INK_SHADE, 0.92);
        igi_canvas_circle (cr, at, radius);
        igi_canvas_fill_with (cr, bowl);

        igi_canvas_add_stop (lip, 0, INK_SHADE, 0.3);
        igi_canvas_add_stop (lip, 0.5, INK_SHADE, 0);
        igi_canvas_add_stop (lip, 0.5, INK_SHEEN, 0);
        igi_canvas_add_stop (lip, 1, INK_SHEEN, 0.35);
        igi_canvas_circle (cr, at, radius);
        cairo_set_source (cr, lip);
        cairo_set_line_width (cr, LIP_WIDTH);
        cairo_stroke (cr);
        cairo_pattern_destroy (lip);
      }
}

static void
paint_plain_wood (cairo_t *cr, const IgiGeometry *geometry)
{
  igi_canvas_set_ink (cr, 0x54301a, 1);
  cairo_paint (cr);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (geometry->rules, pit))
      igi_canvas_circle (cr, igi_geometry_centre (geometry, pit), IGI_HOLLOW_RADIUS);
  igi_canvas_set_ink (cr, 0x0d0704, 1);
  cairo_fill_preserve (cr);
  igi_canvas_set_ink (cr, 0xb89a7c, 1);
  cairo_set_line_width (cr, 0.018);
  cairo_stroke (cr);
}

/* A strip of Imigongo zigzag. */
static void
inlay_divide (cairo_t *cr, const IgiGeometry *geometry)
{
  const double tooth = 0.125;
  const double half_width = 0.075;
  double half_length = igi_rules_columns (geometry->rules) / 2.0 + tooth;
  int n_teeth = (int) round (2 * half_length / tooth);

  cairo_save (cr);
  if (geometry->upright)
    cairo_rotate (cr, G_PI_2);
  igi_canvas_rounded_box (cr, (IgiPoint){ 0, 0 }, (IgiPoint){ half_length, half_width }, 0.03);
  igi_canvas_set_ink (cr, INK_SHEEN, 0.25);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke_preserve (cr);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke_preserve (cr);
  cairo_fill_preserve (cr);
  cairo_clip (cr);

  for (int i = 0; i <= n_teeth; i++)
    cairo_line_to (cr, i * tooth - half_length, i % 2 ? -half_width : half_width);
  igi_canvas_set_ink (cr, 0x96341c, 1);
  cairo_fill_preserve (cr);
  igi_canvas_set_ink (cr, 0xe6d2b0, 1);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
trace_slab (cairo_t *cr, const IgiGeometry *geometry, double outset, double drop)
{
  IgiPoint half = igi_geometry_half_extent (geometry);
  double grow = outset - IGI_SHADOW_WIDTH;

  igi_canvas_rounded_box (cr, (IgiPoint){ 0, drop }, (IgiPoint){ half.x + grow, half.y + grow },
                          CORNER_RADIUS + outset);
}

/* Fills what lies in the slab but not in a copy of it that is moved down by @shift. */
static void
fill_crescent (cairo_t *cr, const IgiGeometry *geometry, double inset, double shift)
{
  trace_slab (cr, geometry, 0.01, 0);
  trace_slab (cr, geometry, -inset, shift);
  cairo_fill (cr);
}

/* Rounds the edge off, cuts away what lies beyond it, and lays a shadow beneath. */
static void
shape_slab (cairo_t *cr, const IgiLook *look)
{
  const IgiGeometry *geometry = &look->geometry;
  const int steps = 5;
  IgiPoint half = igi_geometry_half_extent (geometry);

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int i = 1; i <= steps; i++)
    {
      double inset = BEVEL_WIDTH * i / steps;

      igi_canvas_set_ink (cr, INK_SHEEN, 0.09);
      fill_crescent (cr, geometry, inset * 0.45, inset * 0.45);
      igi_canvas_set_ink (cr, INK_SHADE, 0.17);
      fill_crescent (cr, geometry, inset * 0.6, -inset * 0.6);
    }
  trace_slab (cr, geometry, 0, 0);
  igi_canvas_set_ink (cr, look->high_contrast && look->dark ? IGI_INK_WHITE : INK_SHADE,
                      look->high_contrast ? 1 : 0.55);
  cairo_set_line_width (cr, look->high_contrast ? 0.05 : 0.022);
  cairo_stroke_preserve (cr);

  /* Shapes cannot be erased, so they were clipped. */
  cairo_reset_clip (cr);
  cairo_rectangle (cr, -half.x - 1, -half.y - 1, 2 * half.x + 2, 2 * half.y + 2);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  if (geometry->is_vector)
    cairo_new_path (cr);
  else
    cairo_fill (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  igi_canvas_set_ink (cr, 0, look->dark ? 0.06 : 0.03);
  for (int i = 1; i <= 2 * steps; i++)
    {
      double reach = IGI_SHADOW_WIDTH * i / (2 * steps);

      trace_slab (cr, geometry, 0.6 * reach, 0.4 * reach);
      trace_slab (cr, geometry, -0.005, 0);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
engrave (cairo_t *cr, const IgiLook *look, char letter, IgiPoint point)
{
  const char text[] = { letter, '\0' };
  bool pale = look->dark || look->high_contrast;
  double size = 0.88 * igi_geometry_type_size (&look->geometry);
  IgiPoint centre = igi_geometry_turn (&look->geometry, point);

  centre.y -= 0.02;
  igi_canvas_set_ink (cr, pale ? INK_SHADE : INK_SHEEN, 0.45);
  igi_canvas_write (cr, text, (IgiPoint){ centre.x, centre.y + 0.012 }, size, PANGO_WEIGHT_BOLD);
  igi_canvas_set_ink (cr, pale ? 0xf6e2c4 : 0x2a1206, 1);
  igi_canvas_write (cr, text, centre, size, PANGO_WEIGHT_BOLD);
}

static void
engrave_coordinates (cairo_t *cr, const IgiLook *look)
{
  IgiRules rules = look->geometry.rules;
  IgiGeometry unturned = { .rules = rules, .near_side = IGI_SOUTH };
  IgiPoint rim = igi_point_add (igi_geometry_half_slab (&unturned), (IgiPoint){ -0.25, -0.25 });

  for (int sign = -1; sign <= 1; sign += 2)
    {
      for (int column = 0; column < igi_rules_columns (rules); column++)
        {
          IgiPit pit = igi_pit_at (rules, 0, column);

          engrave (cr, look, igi_pit_name (rules, pit).text[0],
                   (IgiPoint){ igi_geometry_centre (&unturned, pit).x, sign * rim.y });
        }
      for (int row = 0; row < IGI_ROWS; row++)
        {
          IgiPit pit = igi_pit_at (rules, row, 0);

          engrave (cr, look, igi_pit_name (rules, pit).text[1],
                   (IgiPoint){ sign * rim.x, igi_geometry_centre (&unturned, pit).y });
        }
    }
}

GdkPaintable *
igi_wood_draw (const IgiLook *look)
{
  const IgiGeometry *geometry = &look->geometry;
  cairo_t *cr = igi_canvas_begin (geometry, igi_geometry_half_extent (geometry));

  if (geometry->is_vector)
    {
      trace_slab (cr, geometry, 0, 0);
      cairo_clip (cr);
      stroke_grain (cr, look);
      fill_hollows (cr, geometry);
    }
  else if (look->high_contrast)
    {
      paint_plain_wood (cr, geometry);
    }
  else
    {
      paint_grain (cr, look);
      carve_hollows (cr, geometry);
    }
  inlay_divide (cr, geometry);
  shape_slab (cr, look);
  cairo_reset_clip (cr);
  if (!look->hides_coordinates)
    engrave_coordinates (cr, look);
  return igi_canvas_finish (cr);
}
