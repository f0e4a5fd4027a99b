/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-symbols.h"

#include <math.h>

#define ORIGIN ((IgiPoint){ 0, 0 })
#define INK_EMBER 0xff8a66

static void
draw_playable_ring (cairo_t *cr, const IgiLook *look)
{
  igi_canvas_circle (cr, ORIGIN, IGI_HOLLOW_RADIUS);
  igi_canvas_set_ink (cr, IGI_INK_GOLD, 0.16);
  cairo_set_line_width (cr, 0.075);
  cairo_stroke_preserve (cr);
  igi_canvas_set_ink (cr, IGI_INK_GOLD, 1);
  cairo_set_line_width (cr, look->high_contrast
                                ? 0.06
                                : MAX (0.026, 1.8 * look->geometry.scale / look->geometry.unit));
  cairo_stroke (cr);
}

/* Dots, like the trace of seeds that have left. */
static void
draw_dotted_ring (cairo_t *cr)
{
  const int dots = 12;

  for (int i = 0; i < dots; i++)
    {
      double angle = 2 * G_PI * i / dots;

      igi_canvas_circle (cr, (IgiPoint){ 0.33 * cos (angle), 0.33 * sin (angle) }, 0.033);
    }
  igi_canvas_fill_edged (cr, IGI_INK_BLUE);
}

static void
draw_flag (cairo_t *cr)
{
  cairo_move_to (cr, -0.3, -0.13);
  cairo_line_to (cr, -0.3, -0.46);
  cairo_line_to (cr, -0.07, -0.37);
  cairo_line_to (cr, -0.3, -0.28);
  igi_canvas_set_ink (cr, IGI_INK_BLUE, 1);
  cairo_fill_preserve (cr);
  igi_canvas_stroke_edged (cr, IGI_INK_BLUE, 0.036);
  cairo_move_to (cr, -0.3, -0.46);
  cairo_line_to (cr, -0.07, -0.37);
  cairo_line_to (cr, -0.3, -0.28);
  cairo_fill (cr);
}

static void
draw_cross (cairo_t *cr)
{
  const double arm = 0.12;

  cairo_move_to (cr, -arm, -arm);
  cairo_line_to (cr, arm, arm);
  cairo_move_to (cr, arm, -arm);
  cairo_line_to (cr, -arm, arm);
  igi_canvas_stroke_edged (cr, INK_EMBER, 0.055);
}

/* An arrow that turns back on itself. */
static void
draw_u_turn (cairo_t *cr)
{
  cairo_translate (cr, -0.33, 0.33);
  igi_canvas_circle (cr, ORIGIN, 0.135);
  igi_canvas_fill_edged (cr, IGI_INK_RED);
  igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
  cairo_move_to (cr, -0.052, 0.07);
  cairo_arc (cr, -0.005, -0.022, 0.047, G_PI, 0);
  cairo_line_to (cr, 0.042, 0.02);
  cairo_set_line_width (cr, 0.032);
  cairo_stroke (cr);
  cairo_move_to (cr, -0.008, 0.012);
  cairo_line_to (cr, 0.092, 0.012);
  cairo_line_to (cr, 0.042, 0.085);
  cairo_fill (cr);
}

static void
draw_warning (cairo_t *cr)
{
  cairo_translate (cr, 0.3, -0.29);
  cairo_move_to (cr, 0, -0.17);
  cairo_line_to (cr, 0.175, 0.135);
  cairo_line_to (cr, -0.175, 0.135);
  cairo_close_path (cr);
  igi_canvas_fill_edged (cr, INK_EMBER);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  igi_canvas_write (cr, "!", (IgiPoint){ 0, 0.025 }, 0.22, PANGO_WEIGHT_HEAVY);
}

/* A ring of rays, like a star. */
static void
draw_highlight (cairo_t *cr)
{
  const int rays = 16;

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int i = 0; i < 2 * rays; i++)
    {
      double reach = i % 2 ? IGI_HOLLOW_RADIUS + 0.005 : 0.475;

      cairo_line_to (cr, reach * cos (G_PI * i / rays), reach * sin (G_PI * i / rays));
    }
  cairo_close_path (cr);
  igi_canvas_circle (cr, ORIGIN, IGI_HOLLOW_RADIUS - 0.035);
  igi_canvas_fill_edged (cr, IGI_INK_BLUE);
}

static void
draw_tick (cairo_t *cr)
{
  const IgiPoint centre = { 0.27, -0.27 };

  igi_canvas_circle (cr, ORIGIN, IGI_HOLLOW_RADIUS - 0.05);
  igi_canvas_stroke_edged (cr, IGI_INK_WHITE, 0.04);
  igi_canvas_rounded_box (cr, centre, (IgiPoint){ 0.16, 0.16 }, 0.05);
  igi_canvas_fill_edged (cr, IGI_INK_WHITE);
  cairo_move_to (cr, centre.x - 0.09, centre.y);
  cairo_line_to (cr, centre.x - 0.025, centre.y + 0.075);
  cairo_line_to (cr, centre.x + 0.095, centre.y - 0.075);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke (cr);
}

void
igi_symbol_mark (cairo_t *cr, const IgiLook *look, IgiMark mark)
{
  switch (mark)
    {
    case IGI_MARK_PLAYABLE:
      draw_playable_ring (cr, look);
      break;
    case IGI_MARK_MOVE_START:
      draw_dotted_ring (cr);
      break;
    case IGI_MARK_MOVE_END:
      draw_flag (cr);
      break;
    case IGI_MARK_CAPTURED:
      draw_cross (cr);
      break;
    case IGI_MARK_REVERSE:
      draw_u_turn (cr);
      break;
    case IGI_MARK_DANGER:
      draw_warning (cr);
      break;
    case IGI_MARK_HIGHLIGHT:
      draw_highlight (cr);
      break;
    case IGI_MARK_CHOSEN:
      draw_tick (cr);
      break;
    case IGI_N_MARKS:
    default:
      g_assert_not_reached ();
    }
}

static void
draw_stop (cairo_t *cr)
{
  igi_canvas_rounded_box (cr, ORIGIN, (IgiPoint){ 0.17, 0.17 }, 0.045);
  igi_canvas_fill_edged (cr, IGI_INK_WHITE);
  igi_canvas_rounded_box (cr, ORIGIN, (IgiPoint){ 0.085, 0.085 }, 0.015);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_fill (cr);
}

static void
draw_fast_forward (cairo_t *cr)
{
  igi_canvas_circle (cr, ORIGIN, 0.19);
  igi_canvas_fill_edged (cr, IGI_INK_BLUE);
  for (int i = 0; i < 2; i++)
    {
      double back = -0.1 + 0.115 * i;

      cairo_move_to (cr, back, -0.095);
      cairo_line_to (cr, back + 0.125, 0);
      cairo_line_to (cr, back, 0.095);
    }
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_fill (cr);
}

static void
draw_mouth (cairo_t *cr)
{
  const double gape = 0.68;

  cairo_move_to (cr, -0.03, 0);
  cairo_arc (cr, 0, 0, 0.2, gape, 2 * G_PI - gape);
  cairo_close_path (cr);
  cairo_set_line_width (cr, 0.09);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 0.7);
  cairo_stroke_preserve (cr);
  igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke_preserve (cr);
  igi_canvas_set_ink (cr, IGI_INK_RED, 1);
  cairo_fill (cr);
  igi_canvas_circle (cr, (IgiPoint){ -0.035, -0.11 }, 0.032);
  igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
  cairo_fill (cr);
}

void
igi_symbol_landing (cairo_t *cr, IgiPathLanding landing, double angle)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  if (landing == IGI_PATH_CAPTURE)
    draw_mouth (cr);
  else if (landing == IGI_PATH_RELAY)
    draw_fast_forward (cr);
  else
    draw_stop (cr);
  cairo_restore (cr);
}

static void
trace_arrowhead (cairo_t *cr, double size)
{
  cairo_move_to (cr, 0.6 * size, 0);
  cairo_line_to (cr, -0.55 * size, 0.85 * size);
  cairo_line_to (cr, -0.3 * size, 0);
  cairo_line_to (cr, -0.55 * size, -0.85 * size);
  cairo_close_path (cr);
}

void
igi_symbol_arrow (cairo_t *cr, const IgiLook *look, double angle)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  trace_arrowhead (cr, 0.44 * igi_geometry_type_size (&look->geometry));
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 0.45);
  cairo_set_line_width (cr, 0.028);
  cairo_stroke_preserve (cr);
  igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
igi_symbol_track (cairo_t *cr, double angle, bool first_lap)
{
  const double dashes[] = { 0.04, 0.08 };
  double width = first_lap ? 0.07 : 0.04;

  cairo_save (cr);
  cairo_rotate (cr, angle);
  trace_arrowhead (cr, first_lap ? 0.19 : 0.14);
  igi_canvas_fill_edged (cr, IGI_INK_BLUE);
  if (!first_lap)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_move_to (cr, -0.5, 0);
  cairo_line_to (cr, 0.5, 0);
  igi_canvas_set_ink (cr, IGI_INK_BLUE, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_tag (cairo_t *cr, const char *text, double size)
{
  double half_width = size * (0.3 + 0.31 * (double) g_utf8_strlen (text, -1));

  igi_canvas_rounded_box (cr, ORIGIN, (IgiPoint){ half_width, size * 0.625 }, 0.03);
  igi_canvas_fill_edged (cr, 0x14508c);
  igi_canvas_set_ink (cr, 0xffffff, 1);
  igi_canvas_write (cr, text, ORIGIN, size, PANGO_WEIGHT_BOLD);
}

void
igi_symbol_lap_tag (cairo_t *cr, int first, int last, bool more_between)
{
  g_autofree char *text = first == last
                              ? g_strdup_printf ("%d", first)
                              : g_strdup_printf ("%d%s%d", first, more_between ? "…" : ",", last);

  draw_tag (cr, text, 0.2);
}

void
igi_symbol_percent (cairo_t *cr, int percent)
{
  g_autofree char *text = g_strdup_printf ("%d%%", percent);

  draw_tag (cr, text, 0.235);
}

void
igi_symbol_whirl (cairo_t *cr, double angle, bool clockwise)
{
  cairo_save (cr);
  cairo_scale (cr, 1, clockwise ? 1 : -1);
  cairo_rotate (cr, angle);
  for (int i = 0; i < 3; i++)
    {
      cairo_rotate (cr, 2 * G_PI / 3);
      cairo_arc (cr, 0, 0, IGI_HOLLOW_RADIUS, -G_PI_2 - 1.5, -G_PI_2);
      igi_canvas_stroke_edged (cr, IGI_INK_BLUE, 0.05);
      cairo_move_to (cr, 0.13, 0.015 - IGI_HOLLOW_RADIUS);
      cairo_line_to (cr, -0.01, 0.085 - IGI_HOLLOW_RADIUS);
      cairo_line_to (cr, 0, -0.085 - IGI_HOLLOW_RADIUS);
      cairo_close_path (cr);
      igi_canvas_fill_edged (cr, IGI_INK_BLUE);
    }
  cairo_restore (cr);
}

void
igi_symbol_capture (cairo_t *cr, bool upright)
{
  const double radius = 0.45;
  IgiPoint half = { radius + (upright ? 0.5 : 0), radius + (upright ? 0 : 0.5) };

  igi_canvas_rounded_box (cr, ORIGIN, half, radius);
  igi_canvas_set_ink (cr, IGI_INK_RED, 0.3);
  cairo_fill_preserve (cr);
  igi_canvas_stroke_edged (cr, INK_EMBER, 0.045);
}

void
igi_symbol_spark (cairo_t *cr, guint32 ink, double angle)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, 0.11, 0);
  cairo_line_to (cr, 0, 0.055);
  cairo_line_to (cr, -0.11, 0);
  cairo_line_to (cr, 0, -0.055);
  igi_canvas_set_ink (cr, ink, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
igi_symbol_tray (cairo_t *cr)
{
  const double radius = 0.36;
  const double floor_radius = 0.29;
  const int teeth = 32;
  cairo_pattern_t *shadow = cairo_pattern_create_radial (0.03, 0.07, 0.28, 0.03, 0.07, 0.46);
  cairo_pattern_t *straw = cairo_pattern_create_radial (0.03, 0.05, 0.12, 0.02, 0.03, 0.34);

  igi_canvas_add_stop (shadow, 0, 0, 0.6);
  igi_canvas_add_stop (shadow, 1, 0, 0);
  igi_canvas_circle (cr, (IgiPoint){ 0.03, 0.07 }, 0.46);
  igi_canvas_fill_with (cr, shadow);

  igi_canvas_circle (cr, ORIGIN, radius);
  igi_canvas_fill_edged (cr, 0xf7e8c6);
  for (int i = 0; i < teeth; i++)
    {
      double angle = 2 * G_PI * i / teeth;
      double reach = i % 2 ? radius - 0.008 : floor_radius;

      cairo_line_to (cr, reach * cos (angle), reach * sin (angle));
    }
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_fill (cr);

  igi_canvas_add_stop (straw, 0, 0xf3dda6, 1);
  igi_canvas_add_stop (straw, 1, 0xc49a52, 1);
  igi_canvas_circle (cr, ORIGIN, floor_radius);
  igi_canvas_fill_with (cr, straw);
  for (int coil = 1; coil <= 5; coil++)
    igi_canvas_circle (cr, ORIGIN, floor_radius * coil / 5.5);
  igi_canvas_set_ink (cr, 0x7a5420, 0.35);
  cairo_set_line_width (cr, 0.01);
  cairo_stroke (cr);
}

void
igi_symbol_count (cairo_t *cr, const IgiLook *look, int count, IgiCountStyle style)
{
  char text[sizeof "1000"];
  int digits = g_snprintf (text, sizeof text, "%d", count);
  double size = style == IGI_COUNT_IN_HAND ? 0.29 : igi_geometry_type_size (&look->geometry);
  IgiPoint half = { size * MAX (0.6, 0.2 + 0.29 * digits), size * 0.6 };
  bool quiet = count == 0 && style == IGI_COUNT_PLAIN && !look->high_contrast;
  guint32 plate = style == IGI_COUNT_PLAYABLE ? IGI_INK_GOLD : IGI_INK_WHITE;

  igi_canvas_rounded_box (cr, ORIGIN, half, half.y);
  if (quiet)
    {
      igi_canvas_set_ink (cr, look->dark ? 0x33190b : 0x552f15, 1);
      cairo_fill (cr);
      igi_canvas_set_ink (cr, 0xe0c29c, 1);
    }
  else if (style == IGI_COUNT_IN_HAND)
    {
      igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
      cairo_set_line_width (cr, 0.04);
      cairo_stroke_preserve (cr);
      igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
      cairo_fill (cr);
      igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
    }
  else
    {
      igi_canvas_fill_edged (cr, plate);
      igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
    }
  igi_canvas_write (cr, text, ORIGIN, size, quiet ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD);
}
