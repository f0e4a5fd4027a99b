/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/print/igi-line-board.h"

#include <math.h>

#include "rules/igi-notation.h"

/* The drawing is in units of the pitch. */
#define LABELS 0.55  /* room for the coordinates, at the left and below */
#define PADDING 0.12 /* inside the rim, and on each side of the middle line */
#define RADIUS 0.37
#define THIN 0.035
#define THICK 0.11

enum
{
  MAX_DOTS = 7,
};

typedef struct
{
  double x;
  double y;
} Point;

IgiLineBoard
igi_line_board_make (const IgiPosition *position, IgiSide near_side, double pitch)
{
  IgiLineBoard self = {
    .position = *position,
    .near_side = near_side,
    .pitch = pitch,
    .clockwise = (position->rules & IGI_RULES_CLOCKWISE) != 0,
  };
  int columns = igi_rules_columns (position->rules);

  for (int place = 0; place < 2 * columns && !igi_rules_awaits_direction (position->rules); place++)
    self.sown |= igi_pit_bit (igi_pit_in_ring (near_side, place));
  return self;
}

double
igi_line_board_get_height (const IgiLineBoard *self)
{
  return (THIN + IGI_ROWS + 4 * PADDING + LABELS) * self->pitch;
}

static Point
locate (const IgiLineBoard *self, IgiPit pit)
{
  IgiRules rules = self->position.rules;
  int column = igi_pit_column (rules, pit);
  int row = igi_pit_row (rules, pit);

  if (self->near_side == IGI_SOUTH)
    row = IGI_ROWS - 1 - row;
  else
    column = igi_rules_columns (rules) - 1 - column;
  return (Point){ PADDING + column + 0.5, (row < 2 ? 1 : 3) * PADDING + row + 0.5 };
}

static void
add_circle (cairo_t *cr, Point centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

static void
stroke (cairo_t *cr, double width)
{
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
fill_arrowhead (cairo_t *cr, Point tip, double angle, double length)
{
  cairo_save (cr);
  cairo_translate (cr, tip.x, tip.y);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, -length, 0.6 * length);
  cairo_line_to (cr, -length, -0.6 * length);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* @layout has a font of 100 points, since Pango measures coarsely at a size below one. */
static void
show_text (cairo_t *cr, PangoLayout *layout, const char *text, Point centre, double size)
{
  int width;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_size (layout, &width, NULL);
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y + 0.36 * size);
  cairo_scale (cr, size / 100, size / 100);
  cairo_move_to (cr, -pango_units_to_double (width) / 2, 0);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_restore (cr);
  cairo_new_path (cr);
}

static PangoLayout *
new_layout (PangoContext *context, const char *font)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  PangoLayout *layout = pango_layout_new (context);

  pango_layout_set_font_description (layout, description);
  return layout;
}

static void
draw_rim (const IgiLineBoard *self, cairo_t *cr, PangoContext *context)
{
  g_autoptr (PangoLayout) layout = new_layout (context, "Sans 100");
  IgiRules rules = self->position.rules;
  double width = igi_rules_columns (rules) + 2 * PADDING;
  double height = IGI_ROWS + 4 * PADDING;

  cairo_rectangle (cr, 0, 0, width, height);
  cairo_move_to (cr, 0, height / 2);
  cairo_line_to (cr, width, height / 2);
  stroke (cr, 1.5 * THIN);

  for (int row = 0; row < IGI_ROWS; row++)
    {
      IgiPit pit = igi_pit_at (rules, row, 0);

      show_text (cr, layout, igi_pit_name (rules, pit).text + 1,
                 (Point){ -0.6 * LABELS, locate (self, pit).y }, 0.44);
    }
  for (int column = 0; column < igi_rules_columns (rules); column++)
    {
      IgiPit pit = igi_pit_at (rules, 0, column);

      show_text (cr, layout, (const char[]){ igi_pit_name (rules, pit).text[0], '\0' },
                 (Point){ locate (self, pit).x, height + 0.5 * LABELS }, 0.44);
    }
}

/* Above the pit's right shoulder. */
static void
draw_u_turn (cairo_t *cr, Point pit)
{
  Point bend = { pit.x + 0.47, pit.y - 0.44 };

  cairo_move_to (cr, bend.x - 0.1, bend.y + 0.08);
  cairo_arc_negative (cr, bend.x, bend.y, 0.08, G_PI / 2, -G_PI / 2);
  cairo_rel_line_to (cr, -0.12, 0);
  stroke (cr, 1.2 * THIN);
  fill_arrowhead (cr, (Point){ bend.x - 0.26, bend.y - 0.08 }, G_PI, 0.15);
}

static void
draw_pit (const IgiLineBoard *self, cairo_t *cr, IgiPit pit)
{
  IgiRules rules = self->position.rules;
  IgiPitSet bit = igi_pit_bit (pit);
  Point at = locate (self, pit);

  add_circle (cr, at, RADIUS);
  stroke (cr, self->ringed & bit ? THICK : THIN);
  if (self->framed & bit)
    {
      cairo_rectangle (cr, at.x - 0.44, at.y - 0.44, 0.88, 0.88);
      stroke (cr, 2 * THIN);
    }
  if (self->crossed & bit)
    {
      for (int slope = -1; slope <= 1; slope += 2)
        {
          cairo_move_to (cr, at.x - 0.2, at.y - 0.2 * slope);
          cairo_rel_line_to (cr, 0.4, 0.4 * slope);
        }
      stroke (cr, 2 * THIN);
    }
  if (self->sown & bit)
    {
      Point from = locate (self, igi_pit_advance (rules, pit, self->clockwise ? 1 : -1));
      Point tip = { at.x + 0.42 * (from.x - at.x), at.y + 0.42 * (from.y - at.y) };

      fill_arrowhead (cr, tip, atan2 (at.y - from.y, at.x - from.x), 0.16);
    }
  if (!self->hides_reverse && igi_pit_can_reverse (rules, pit))
    draw_u_turn (cr, at);
}

static void
draw_arrow (cairo_t *cr, Point from, Point to)
{
  double angle = atan2 (to.y - from.y, to.x - from.x);
  Point unit = { cos (angle), sin (angle) };

  cairo_move_to (cr, from.x + 0.2 * unit.x, from.y + 0.2 * unit.y);
  cairo_line_to (cr, to.x - 0.5 * unit.x, to.y - 0.5 * unit.y);
  stroke (cr, 2.2 * THIN);
  fill_arrowhead (cr, (Point){ to.x - 0.26 * unit.x, to.y - 0.26 * unit.y }, angle, 0.32);
}

static void
draw_seeds (const IgiLineBoard *self, cairo_t *cr, PangoLayout *layout, IgiPit pit)
{
  int seeds = self->position.seeds[pit];
  Point at = locate (self, pit);
  char text[sizeof "255"];

  if (self->draws_seeds && seeds <= MAX_DOTS)
    {
      double distance = seeds > 1 ? 0.1 + 0.018 * seeds : 0;

      for (int i = 0; i < seeds; i++)
        add_circle (cr,
                    (Point){ at.x + distance * sin (2 * G_PI * i / seeds),
                             at.y - distance * cos (2 * G_PI * i / seeds) },
                    0.07);
      cairo_fill (cr);
      return;
    }

  /* Clears any arrow that crosses the number. */
  cairo_set_source_rgb (cr, 1, 1, 1);
  add_circle (cr, at, 0.26);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  g_snprintf (text, sizeof text, "%d", seeds);
  show_text (cr, layout, text, at, seeds < 10 ? 0.52 : seeds < 100 ? 0.42 : 0.3);
}

void
igi_line_board_draw (const IgiLineBoard *self, cairo_t *cr, PangoContext *context)
{
  g_autoptr (PangoLayout) layout = new_layout (context, "Sans Bold 100");

  cairo_save (cr);
  cairo_scale (cr, self->pitch, self->pitch);
  cairo_translate (cr, LABELS, THIN);
  draw_rim (self, cr, context);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (self->position.rules, pit))
      draw_pit (self, cr, pit);
  for (int from = 0; from < IGI_N_PITS; from++)
    for (int to = 0; to < IGI_N_PITS; to++)
      if (from != to && self->arrows[from] & igi_pit_bit (to))
        draw_arrow (cr, locate (self, from), locate (self, to));
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (self->position.seeds[pit] > 0)
      draw_seeds (self, cr, layout, pit);
  cairo_restore (cr);
}
