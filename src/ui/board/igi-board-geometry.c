/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-geometry.h"

#include <math.h>

#define SMALLEST_UNIT 8

#define STORE_GAP 0.07
#define STORE_SPACING 0.235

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
  STORE_LINE = 16, /* seeds */
};

static int
unit_that_fits (const IgiGeometry *self, int width, int height)
{
  IgiPoint half = igi_geometry_half_room (self);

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

IgiPoint
igi_geometry_half_room (const IgiGeometry *self)
{
  double stores = igi_geometry_has_stores (self) ? 2 * IGI_STORE_HALF_SIZE.y : 0;

  return igi_point_add (igi_geometry_half_extent (self),
                        self->upright ? (IgiPoint){ stores, 0 } : (IgiPoint){ 0, stores });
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

bool
igi_geometry_has_stores (const IgiGeometry *self)
{
  return igi_rules_get_variant (self->rules)->captured == IGI_CAPTURED_LEAVE_BOARD;
}

IgiPoint
igi_geometry_store (const IgiGeometry *self, IgiSide side, double along)
{
  double across = igi_geometry_half_slab (self).y + STORE_GAP + IGI_STORE_HALF_SIZE.y;
  int way = side == IGI_SOUTH ? 1 : -1;

  return igi_geometry_turn (self, (IgiPoint){ way * along, way * across });
}

IgiSeed
igi_geometry_seed_in_store (const IgiGeometry *self, IgiSide side, int index)
{
  int line = index / STORE_LINE;
  double along = STORE_SPACING * (index % STORE_LINE - 6.7 - 0.5 * (line % 2));
  IgiPoint unevenness = { 0.04 * (igi_fixed_random (side, 3 * index) - 0.5),
                          0.04 * (igi_fixed_random (side, 3 * index + 1) - 0.5) };

  return (IgiSeed){
    .place = igi_point_add (igi_geometry_store (self, side, along), unevenness),
    .shape = (int) (igi_fixed_random (side, 3 * index + 2) * IGI_N_SEED_SHAPES),
  };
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

double
igi_fixed_random (guint32 a, guint32 b)
{
  guint32 bits = (a + 1) * 0x9e3779b1U + (b + 1) * 0x7f4a7c15U;

  for (int i = 0; i < 3; i++)
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
  return (bits >> 8) / (double) (1 << 24);
}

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
  return (IgiPoint){ radius * cos (index * IGI_GOLDEN_ANGLE),
                     radius * sin (index * IGI_GOLDEN_ANGLE) };
}

IgiSeed
igi_seed_in_heap (int heap, int index)
{
  const int on_floor = G_N_ELEMENTS (floor_places);
  IgiPoint place = index < on_floor ? floor_places[index] : place_above_floor (index - on_floor);
  double turn = 2 * G_PI * igi_fixed_random (heap, G_MAXUINT16);
  double x = place.x + 0.03 * (igi_fixed_random (heap, 3 * index) - 0.5);
  double y = place.y + 0.03 * (igi_fixed_random (heap, 3 * index + 1) - 0.5);

  return (IgiSeed){
    .place = { x * cos (turn) - y * sin (turn) - LEAN, x * sin (turn) + y * cos (turn) - LEAN },
    .shape = (int) (igi_fixed_random (heap, 3 * index + 2) * IGI_N_SEED_SHAPES),
  };
}
