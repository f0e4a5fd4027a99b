/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-sprites.h"

#include <math.h>

#define ORIGIN ((IgiPoint){ 0, 0 })
#define BADGE ((IgiPoint){ 0.27, -0.27 })
#define INK_EMBER 0xff8a66
#define INK_PINK 0xff4fc3
#define INK_SCARLET 0xf5222d
#define INK_VIOLET 0xd9a6ff

static cairo_t *
begin_square (const IgiLook *look, double reach)
{
  return igi_canvas_begin (&look->geometry, (IgiPoint){ reach, reach });
}

static cairo_t *
begin_oblong (const IgiLook *look, double long_reach, double short_reach, bool wide)
{
  return igi_canvas_begin (&look->geometry, wide ? (IgiPoint){ long_reach, short_reach }
                                                 : (IgiPoint){ short_reach, long_reach });
}

static void
trace_seed (cairo_t *cr, int shape)
{
  const int corners = 48;
  double tilt = shape * IGI_GOLDEN_ANGLE;
  double size = 0.93 + 0.08 * igi_fixed_random (shape, 1);
  double oval = 0.04 + 0.06 * igi_fixed_random (shape, 2);
  double point = 0.015 + 0.025 * igi_fixed_random (shape, 3);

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

static cairo_t *
draw_seed (const IgiLook *look, int shape)
{
  static const guint32 greys[] = { 0xaeb2b0, 0xa0a6a8, 0xb8b8b0, 0x9ba19c, 0xb0b5b8 };
  cairo_t *cr = begin_square (look, 1.75 * IGI_SEED_RADIUS);
  cairo_pattern_t *body = cairo_pattern_create_radial (-0.35, -0.45, 0, -0.12, -0.16, 1.25);
  double scar = shape * IGI_GOLDEN_ANGLE;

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
  return cr;
}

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

/* Dots, like the trace of seeds that have left. They are white, since blue is for a highlight. */
static void
draw_dotted_ring (cairo_t *cr)
{
  const int dots = 12;

  for (int i = 0; i < dots; i++)
    {
      double angle = 2 * G_PI * i / dots;

      igi_canvas_circle (cr, (IgiPoint){ 0.33 * cos (angle), 0.33 * sin (angle) }, 0.033);
    }
  igi_canvas_fill_edged (cr, IGI_INK_WHITE);
}

static void
draw_flag (cairo_t *cr)
{
  cairo_move_to (cr, -0.3, -0.13);
  cairo_line_to (cr, -0.3, -0.46);
  cairo_line_to (cr, -0.07, -0.37);
  cairo_line_to (cr, -0.3, -0.28);
  igi_canvas_stroke_edged (cr, IGI_INK_WHITE, 0.036);
  cairo_move_to (cr, -0.3, -0.46);
  cairo_line_to (cr, -0.07, -0.37);
  cairo_line_to (cr, -0.3, -0.28);
  cairo_fill (cr);
}

/* Two rows of teeth. */
static void
draw_bite (cairo_t *cr)
{
  static const IgiPoint teeth[][3] = {
    { { -0.21, 0.15 }, { -0.12, 0.04 }, { -0.07, 0.21 } },
    { { -0.07, 0.21 }, { 0, 0.07 }, { 0.07, 0.21 } },
    { { 0.07, 0.21 }, { 0.12, 0.04 }, { 0.21, 0.15 } },
  };

  for (int jaw = -1; jaw <= 1; jaw += 2)
    for (guint tooth = 0; tooth < G_N_ELEMENTS (teeth); tooth++)
      {
        cairo_new_sub_path (cr);
        for (int i = 0; i < 3; i++)
          cairo_line_to (cr, teeth[tooth][i].x, jaw * teeth[tooth][i].y);
        cairo_close_path (cr);
      }
  igi_canvas_fill_edged (cr, INK_EMBER);
}

static void
draw_capturer_ring (cairo_t *cr)
{
  igi_canvas_circle (cr, ORIGIN, 0.44);
  igi_canvas_stroke_edged (cr, INK_EMBER, 0.055);
}

static void
draw_padlock (cairo_t *cr)
{
  cairo_translate (cr, BADGE.x, BADGE.y);
  cairo_move_to (cr, -0.075, 0);
  cairo_arc (cr, 0, -0.08, 0.075, G_PI, 0);
  cairo_line_to (cr, 0.075, 0);
  igi_canvas_stroke_edged (cr, IGI_INK_WHITE, 0.04);
  igi_canvas_rounded_box (cr, (IgiPoint){ 0, 0.07 }, (IgiPoint){ 0.135, 0.105 }, 0.03);
  igi_canvas_fill_edged (cr, IGI_INK_WHITE);
  igi_canvas_circle (cr, (IgiPoint){ 0, 0.07 }, 0.035);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_fill (cr);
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
  cairo_translate (cr, -0.26, -0.265);
  cairo_scale (cr, 1.25, 1.25);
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

/* A thick outline round a tinted pit. */
static void
outline_pit (cairo_t *cr, guint32 ink)
{
  igi_canvas_set_ink (cr, ink, 0.1);
  cairo_fill_preserve (cr);
  igi_canvas_stroke_edged (cr, ink, 0.065);
}

static void
draw_lamp (cairo_t *cr)
{
  igi_canvas_rounded_box (cr, ORIGIN, (IgiPoint){ 0.435, 0.435 }, 0.1);
  outline_pit (cr, INK_VIOLET);
  cairo_translate (cr, BADGE.x, BADGE.y);
  igi_canvas_rounded_box (cr, ORIGIN, (IgiPoint){ 0.19, 0.19 }, 0.07);
  igi_canvas_fill_edged (cr, 0x7239b3);
  igi_canvas_circle (cr, (IgiPoint){ 0, -0.045 }, 0.098);
  cairo_rectangle (cr, -0.045, 0.02, 0.09, 0.06);
  igi_canvas_set_ink (cr, 0xffe97a, 1);
  cairo_fill (cr);
  igi_canvas_rounded_box (cr, (IgiPoint){ 0, 0.12 }, (IgiPoint){ 0.045, 0.025 }, 0.02);
  igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
  cairo_fill (cr);
}

static void
draw_pin (cairo_t *cr)
{
  igi_canvas_circle (cr, ORIGIN, IGI_HOLLOW_RADIUS);
  outline_pit (cr, IGI_INK_WHITE);
  cairo_translate (cr, BADGE.x, BADGE.y - 0.05);
  cairo_move_to (cr, 0, 0.27);
  cairo_arc (cr, 0, 0, 0.15, 0.82 * G_PI, 0.18 * G_PI);
  cairo_close_path (cr);
  igi_canvas_fill_edged (cr, IGI_INK_WHITE);
  igi_canvas_circle (cr, ORIGIN, 0.06);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_fill (cr);
}

static void
draw_tick (cairo_t *cr)
{
  igi_canvas_circle (cr, ORIGIN, IGI_HOLLOW_RADIUS);
  outline_pit (cr, IGI_INK_GREEN);
  cairo_translate (cr, BADGE.x, BADGE.y);
  igi_canvas_circle (cr, ORIGIN, 0.205);
  igi_canvas_fill_edged (cr, IGI_INK_GREEN);
  cairo_move_to (cr, -0.105, 0.005);
  cairo_line_to (cr, -0.03, 0.085);
  cairo_line_to (cr, 0.105, -0.08);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static void
trace_octagon (cairo_t *cr, double radius)
{
  for (int i = 0; i < 8; i++)
    cairo_line_to (cr, radius * cos (G_PI_4 * (i + 0.5)), radius * sin (G_PI_4 * (i + 0.5)));
  cairo_close_path (cr);
}

static void
draw_cross (cairo_t *cr)
{
  const double arm = 0.082;

  trace_octagon (cr, 0.46);
  outline_pit (cr, INK_SCARLET);
  cairo_translate (cr, BADGE.x, BADGE.y);
  trace_octagon (cr, 0.22);
  igi_canvas_fill_edged (cr, INK_SCARLET);
  cairo_move_to (cr, -arm, -arm);
  cairo_line_to (cr, arm, arm);
  cairo_move_to (cr, arm, -arm);
  cairo_line_to (cr, -arm, arm);
  igi_canvas_set_ink (cr, 0xffffff, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static cairo_t *
draw_mark (const IgiLook *look, IgiMark mark)
{
  static void (*const shapes[IGI_N_MARKS]) (cairo_t *) = {
    [IGI_MARK_MOVE_START] = draw_dotted_ring,
    [IGI_MARK_MOVE_END] = draw_flag,
    [IGI_MARK_CAPTURED] = draw_bite,
    [IGI_MARK_CAPTURER] = draw_capturer_ring,
    [IGI_MARK_LOST] = draw_padlock,
    [IGI_MARK_REVERSE] = draw_u_turn,
    [IGI_MARK_DANGER] = draw_warning,
    [IGI_MARK_HIGHLIGHT] = draw_highlight,
    [IGI_MARK_ANSWER] = draw_lamp,
    [IGI_MARK_CHOSEN] = draw_pin,
    [IGI_MARK_RIGHT] = draw_tick,
    [IGI_MARK_WRONG] = draw_cross,
  };
  cairo_t *cr = begin_square (look, 0.5);

  if (mark == IGI_MARK_PLAYABLE)
    draw_playable_ring (cr, look);
  else
    shapes[mark](cr);
  return cr;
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

/* The mouth points to the opponent, and the relay along the ring. */
static cairo_t *
draw_landing (const IgiLook *look, IgiStepKind next, double angle)
{
  cairo_t *cr = begin_square (look, 0.26);

  cairo_rotate (cr, angle);
  if (next == IGI_STEP_CAPTURE)
    draw_mouth (cr);
  else if (next == IGI_STEP_RELAY)
    draw_fast_forward (cr);
  else
    draw_stop (cr);
  return cr;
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

static cairo_t *
draw_arrow (const IgiLook *look, double angle)
{
  cairo_t *cr = begin_square (look, 0.14);

  cairo_rotate (cr, angle);
  trace_arrowhead (cr, 0.44 * igi_geometry_type_size (&look->geometry));
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 0.45);
  cairo_set_line_width (cr, 0.028);
  cairo_stroke_preserve (cr);
  igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
  cairo_fill (cr);
  return cr;
}

/* From the middle of one pit to the next; the origin lies between them. */
static cairo_t *
draw_track (const IgiLook *look, int direction, bool first_lap)
{
  cairo_t *cr = begin_oblong (look, 0.58, 0.19, direction % 2 == 0);
  const double dashes[] = { 0.04, 0.08 };
  double width = first_lap ? 0.07 : 0.04;

  cairo_rotate (cr, direction * G_PI_2);
  trace_arrowhead (cr, first_lap ? 0.19 : 0.14);
  igi_canvas_fill_edged (cr, IGI_INK_BLUE);
  if (!first_lap)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_move_to (cr, -0.5, 0);
  cairo_line_to (cr, 0.5, 0);
  igi_canvas_set_ink (cr, IGI_INK_BLUE, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  return cr;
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

/* A square tag, since the round plates count seeds. */
static cairo_t *
draw_lap_tag (const IgiLook *look, int first, int last, bool more_between)
{
  cairo_t *cr = begin_oblong (look, 0.58, 0.16, true);
  g_autofree char *text = first == last
                              ? g_strdup_printf ("%d", first)
                              : g_strdup_printf ("%d%s%d", first, more_between ? "…" : ",", last);

  draw_tag (cr, text, 0.2);
  return cr;
}

static cairo_t *
draw_percent (const IgiLook *look, int percent)
{
  cairo_t *cr = begin_oblong (look, 0.4, 0.18, true);
  g_autofree char *text = g_strdup_printf ("%d%%", percent);

  draw_tag (cr, text, 0.235);
  return cr;
}

/* Arrows that chase each other round a pit. */
static cairo_t *
draw_whirl (const IgiLook *look, int frame)
{
  cairo_t *cr = begin_square (look, 0.52);

  cairo_scale (cr, 1, look->geometry.rules & IGI_RULES_CLOCKWISE ? 1 : -1);
  cairo_rotate (cr, 2 * G_PI / 3 * frame / IGI_N_WHIRL_FRAMES);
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
  return cr;
}

/* The band round the two captured pits; the origin lies between them. */
static cairo_t *
draw_capture (const IgiLook *look)
{
  bool upright = look->geometry.upright;
  cairo_t *cr = begin_oblong (look, 1, 0.5, upright);
  const double radius = 0.45;
  IgiPoint half = { radius + (upright ? 0.5 : 0), radius + (upright ? 0 : 0.5) };

  igi_canvas_rounded_box (cr, ORIGIN, half, radius);
  igi_canvas_set_ink (cr, IGI_INK_RED, 0.18);
  cairo_fill_preserve (cr);
  igi_canvas_stroke_edged (cr, INK_EMBER, 0.045);
  return cr;
}

/* A golden seed in a glow, which stands out from those that it has joined. */
static cairo_t *
draw_last_seed (const IgiLook *look, int shape)
{
  cairo_t *cr = begin_square (look, 0.27);

  paint_glow (cr, ORIGIN, 0.12, 0.27, IGI_INK_GOLD, 1);
  cairo_save (cr);
  cairo_scale (cr, 1.15 * IGI_SEED_RADIUS, 1.15 * IGI_SEED_RADIUS);
  trace_seed (cr, shape);
  cairo_restore (cr);
  igi_canvas_fill_edged (cr, 0xffc21f);
  paint_glow (cr, (IgiPoint){ -0.035, -0.045 }, 0.01, 0.06, 0xffffff, 0.9);
  return cr;
}

/* A broad arrow across the divide; the origin lies on the divide. */
static cairo_t *
draw_link (const IgiLook *look, double angle)
{
  static const IgiPoint corners[] = { { -0.21, -0.075 }, { 0.04, -0.075 }, { 0.04, -0.2 },
                                      { 0.33, 0 },       { 0.04, 0.2 },    { 0.04, 0.075 },
                                      { -0.21, 0.075 } };
  cairo_t *cr = begin_square (look, 0.38);

  cairo_rotate (cr, angle);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
  igi_canvas_fill_edged (cr, INK_EMBER);
  return cr;
}

/* A fence round one side's rows. */
static cairo_t *
draw_side (const IgiLook *look)
{
  const double dashes[] = { 0.16, 0.14 };
  double length = igi_rules_columns (look->geometry.rules) / 2.0 - 0.01;
  bool upright = look->geometry.upright;
  cairo_t *cr = begin_oblong (look, length + 0.06, 1.08, !upright);

  igi_canvas_rounded_box (cr, ORIGIN,
                          upright ? (IgiPoint){ 0.99, length } : (IgiPoint){ length, 0.99 }, 0.3);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 0.3);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  igi_canvas_stroke_edged (cr, IGI_INK_WHITE, 0.05);
  return cr;
}

/* One of the splinters that fly from a captured pit. */
static cairo_t *
draw_spark (const IgiLook *look, int index)
{
  static const guint32 inks[] = { IGI_INK_GOLD, IGI_INK_WHITE, IGI_INK_RED };
  cairo_t *cr = begin_square (look, 0.12);

  cairo_rotate (cr, 2 * G_PI * index / IGI_N_SPARKS);
  cairo_move_to (cr, 0.11, 0);
  cairo_line_to (cr, 0, 0.055);
  cairo_line_to (cr, -0.11, 0);
  cairo_line_to (cr, 0, -0.055);
  igi_canvas_set_ink (cr, inks[index % G_N_ELEMENTS (inks)], 1);
  cairo_fill (cr);
  return cr;
}

/* Of the same straw as the hand's tray. */
static cairo_t *
draw_store (const IgiLook *look)
{
  IgiPoint turned = igi_geometry_turn (&look->geometry, IGI_STORE_HALF_SIZE);
  IgiPoint half = { fabs (turned.x), fabs (turned.y) };
  double radius = IGI_STORE_HALF_SIZE.y;
  const double rim = 0.04;
  cairo_t *cr = igi_canvas_begin (&look->geometry, igi_point_add (half, (IgiPoint){ rim, rim }));

  igi_canvas_rounded_box (cr, ORIGIN, half, radius);
  igi_canvas_fill_edged (cr, 0xf3dda6);
  igi_canvas_rounded_box (cr, ORIGIN, igi_point_add (half, (IgiPoint){ -rim, -rim }), radius - rim);
  igi_canvas_set_ink (cr, look->high_contrast ? IGI_INK_BLACK : 0x6b4423, 1);
  cairo_fill (cr);
  return cr;
}

/* The woven tray that stands for the hand. */
static cairo_t *
draw_tray (const IgiLook *look)
{
  cairo_t *cr = begin_square (look, 0.54);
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
  return cr;
}

/* A number on a plate. */
static cairo_t *
draw_count (const IgiLook *look, int count, IgiCountStyle style)
{
  cairo_t *cr = begin_oblong (look, 0.39, 0.23, true);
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
  return cr;
}

static cairo_t *
draw (const IgiLook *look, IgiSprite sprite)
{
  switch (sprite.kind)
    {
    case IGI_SPRITE_SEED:
      return draw_seed (look, sprite.value);
    case IGI_SPRITE_COUNT:
      return draw_count (look, sprite.value, sprite.detail);
    case IGI_SPRITE_MARK:
      return draw_mark (look, sprite.value);
    case IGI_SPRITE_LANDING:
      return draw_landing (look, sprite.detail, sprite.value * G_PI_2);
    case IGI_SPRITE_LAP_TAG:
    case IGI_SPRITE_LAP_RANGE:
      return draw_lap_tag (look, sprite.value, sprite.detail, sprite.kind == IGI_SPRITE_LAP_RANGE);
    case IGI_SPRITE_PERCENT:
      return draw_percent (look, sprite.value);
    case IGI_SPRITE_SPARK:
      return draw_spark (look, sprite.value);
    case IGI_SPRITE_WHIRL:
      return draw_whirl (look, sprite.value);
    case IGI_SPRITE_CAPTURE:
      return draw_capture (look);
    case IGI_SPRITE_TRAY:
      return draw_tray (look);
    case IGI_SPRITE_LAST_SEED:
      return draw_last_seed (look, sprite.value);
    case IGI_SPRITE_LINK:
      return draw_link (look, sprite.value * G_PI_2);
    case IGI_SPRITE_STORE:
      return draw_store (look);
    case IGI_SPRITE_SIDE:
      return draw_side (look);
    case IGI_SPRITE_ARROW:
      return draw_arrow (look, sprite.value * G_PI_2);
    case IGI_SPRITE_FIRST_TRACK:
    case IGI_SPRITE_LATER_TRACK:
      return draw_track (look, sprite.value, sprite.kind == IGI_SPRITE_FIRST_TRACK);
    default:
      g_assert_not_reached ();
    }
}

GdkPaintable *
igi_sprite_draw (IgiSprite sprite, const IgiLook *look)
{
  return igi_canvas_finish (draw (look, sprite));
}

static void
draw_pointer (cairo_t *cr, IgiPoint from, IgiPoint to)
{
  double tip = hypot (to.x - from.x, to.y - from.y) - 0.16;
  const IgiPoint edge[] = { { 0.2, 0.04 }, { tip - 0.3, 0.06 }, { tip - 0.33, 0.19 }, { tip, 0 } };

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  for (int i = 0; i < 4; i++)
    cairo_line_to (cr, edge[i].x, edge[i].y);
  for (int i = 2; i >= 0; i--)
    cairo_line_to (cr, edge[i].x, -edge[i].y);
  cairo_close_path (cr);
  igi_canvas_fill_edged (cr, INK_PINK);
  cairo_restore (cr);
}

GdkPaintable *
igi_sprite_draw_drawing (const IgiDrawing *drawing, const IgiLook *look)
{
  const IgiGeometry *geometry = &look->geometry;
  cairo_t *cr = igi_canvas_begin (geometry, igi_geometry_half_extent (geometry));

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (drawing->rings & igi_pit_bit (pit))
      {
        igi_canvas_circle (cr, igi_geometry_centre (geometry, pit), 0.46);
        igi_canvas_circle (cr, igi_geometry_centre (geometry, pit), 0.37);
      }
  igi_canvas_stroke_edged (cr, INK_PINK, 0.05);
  for (int from = 0; from < IGI_N_PITS; from++)
    for (int to = 0; to < IGI_N_PITS; to++)
      if (drawing->arrows[from] & igi_pit_bit (to) && from != to)
        draw_pointer (cr, igi_geometry_centre (geometry, from), igi_geometry_centre (geometry, to));
  return igi_canvas_finish (cr);
}
