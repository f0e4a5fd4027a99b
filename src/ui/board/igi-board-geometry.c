/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-geometry.h"

#include <glib.h>
#include <math.h>

#define SMALLEST_UNIT 8

static int
unit_that_fits (const IgiGeometry *self, int width, int height)
{
  IgiPoint half = igi_geometry_half_extent (self);

  return (int) (self->scale * MIN (width / half.x, height / half.y) / 2);
}

IgiGeometry
igi_geometry_fit (IgiRules rules, IgiSide near_side, int width, int height, double scale)
{
  IgiGeometry lying = {
    .rules = rules,
    .near_side = near_side,
    .scale = scale,
    .middle = { floor (width * scale / 2), floor (height * scale / 2) },
  };
  IgiGeometry standing = lying;

  standing.upright = true;
  lying.unit = MAX (unit_that_fits (&lying, width, height), SMALLEST_UNIT);
  standing.unit = unit_that_fits (&standing, width, height);

  /* The units are whole pixels, so in a space that is nearly square they are the same. */
  if (standing.unit == lying.unit)
    return height > width ? standing : lying;
  return standing.unit > lying.unit ? standing : lying;
}

IgiPoint
igi_geometry_half_slab (const IgiGeometry *self)
{
  return (IgiPoint){ igi_rules_columns (self->rules) / 2.0 + IGI_RIM_WIDTH,
                     (IGI_ROWS + IGI_DIVIDE_WIDTH) / 2 + IGI_RIM_WIDTH };
}

IgiPoint
igi_geometry_half_extent (const IgiGeometry *self)
{
  IgiPoint corner = igi_geometry_turn (self, igi_geometry_half_slab (self));

  return (IgiPoint){ fabs (corner.x) + IGI_SHADOW_WIDTH, fabs (corner.y) + IGI_SHADOW_WIDTH };
}

double
igi_geometry_type_size (const IgiGeometry *self)
{
  double size = 0.14 + 7.5 * self->scale / self->unit;

  return CLAMP (size, 0.21, 0.31);
}

/* Always a rotation, never a mirror, so that anticlockwise stays anticlockwise. */
IgiPoint
igi_geometry_turn (const IgiGeometry *self, IgiPoint point)
{
  if (self->near_side == IGI_NORTH)
    point = (IgiPoint){ -point.x, -point.y };
  return self->upright ? (IgiPoint){ -point.y, point.x } : point;
}

IgiPoint
igi_geometry_centre (const IgiGeometry *self, IgiPit pit)
{
  double from_divide = IGI_DIVIDE_WIDTH / 2 + (igi_pit_is_inner (self->rules, pit) ? 0.5 : 1.5);
  IgiPoint point = {
    igi_pit_column (self->rules, pit) - (igi_rules_columns (self->rules) - 1) / 2.0,
    igi_pit_side (pit) == IGI_SOUTH ? from_divide : -from_divide,
  };

  return igi_geometry_turn (self, point);
}

double
igi_geometry_angle (const IgiGeometry *self, IgiPit from, IgiPit to)
{
  IgiPoint a = igi_geometry_centre (self, from);
  IgiPoint b = igi_geometry_centre (self, to);

  return atan2 (b.y - a.y, b.x - a.x);
}

IgiPit
igi_geometry_neighbour (const IgiGeometry *self, IgiPit pit, int dx, int dy)
{
  IgiPoint next_column = igi_geometry_turn (self, (IgiPoint){ 1, 0 });
  IgiPoint next_row = igi_geometry_turn (self, (IgiPoint){ 0, -1 });
  int column = igi_pit_column (self->rules, pit) + (int) (dx * next_column.x + dy * next_column.y);
  int row = igi_pit_row (self->rules, pit) + (int) (dx * next_row.x + dy * next_row.y);

  if (row < 0 || row >= IGI_ROWS || column < 0 || column >= igi_rules_columns (self->rules))
    return IGI_NO_PIT;
  return igi_pit_at (self->rules, row, column);
}

static float
to_logical (const IgiGeometry *self, double middle, double units)
{
  return (float) round ((middle + units * self->unit) / self->scale);
}

graphene_rect_t
igi_geometry_cell (const IgiGeometry *self, IgiPit pit)
{
  IgiPoint centre = igi_geometry_centre (self, pit);
  float left = to_logical (self, self->middle.x, centre.x - 0.5);
  float top = to_logical (self, self->middle.y, centre.y - 0.5);

  return GRAPHENE_RECT_INIT (left, top, to_logical (self, self->middle.x, centre.x + 0.5) - left,
                             to_logical (self, self->middle.y, centre.y + 0.5) - top);
}
