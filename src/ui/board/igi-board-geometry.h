/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the board, its pits and their seeds lie in the widget.
 *
 * Drawing is measured in units: one unit is the distance between two neighbouring pits. Points are
 * counted from the middle of the board along the screen's axes, however the board is turned. */

#pragma once

#include <glib.h>
#include <graphene.h>

#include "rules/igi-pit.h"

#define IGI_HOLLOW_RADIUS 0.405
#define IGI_DIVIDE_WIDTH 0.26
#define IGI_RIM_WIDTH 0.37
#define IGI_SHADOW_WIDTH 0.1
#define IGI_SEED_RADIUS 0.097
#define IGI_STORE_HALF_SIZE ((IgiPoint){ 2.3, 0.19 })
#define IGI_GOLDEN_ANGLE 2.399963

enum
{
  IGI_N_SEED_SHAPES = 16,
};

typedef struct
{
  double x;
  double y;
} IgiPoint;

typedef struct
{
  IgiRules rules;
  IgiSide near_side;
  bool upright;
  bool is_vector;  /* drawings are kept as shapes, for a file, and never become pixels */
  double scale;    /* device pixels in a logical one */
  int unit;        /* in device pixels */
  IgiPoint middle; /* in whole device pixels from the widget's corner */
} IgiGeometry;

typedef struct
{
  IgiPoint place; /* from the middle of the heap */
  int shape;
} IgiSeed;

static inline IgiPoint
igi_point_add (IgiPoint a, IgiPoint b)
{
  return (IgiPoint){ a.x + b.x, a.y + b.y };
}

static inline IgiPoint
igi_point_mix (IgiPoint a, IgiPoint b, double share_of_b)
{
  return (IgiPoint){ a.x + (b.x - a.x) * share_of_b, a.y + (b.y - a.y) * share_of_b };
}

/* The largest board that fits @width by @height logical pixels. */
IgiGeometry
igi_geometry_fit (IgiRules rules, IgiSide near_side, int width, int height, double scale);

/* Half the size of the wood: along the rows in x and across them in y, even when upright. */
IgiPoint igi_geometry_half_slab (const IgiGeometry *self);

/* Half the size on screen of the wood and its shadow. */
IgiPoint igi_geometry_half_extent (const IgiGeometry *self);

/* The same with the stores, if there are any. */
IgiPoint igi_geometry_half_room (const IgiGeometry *self);

/* The size of counts in units: larger on a small board, to stay legible. */
double igi_geometry_type_size (const IgiGeometry *self);

/* Where a point lies on screen that is given as South sees the board. */
IgiPoint igi_geometry_turn (const IgiGeometry *self, IgiPoint point);

IgiPoint igi_geometry_centre (const IgiGeometry *self, IgiPit pit);

/* Where captured seeds leave the board, each side keeps its own in a store: a trough that lies
 * beside its outer row. */
bool igi_geometry_has_stores (const IgiGeometry *self);

/* The place @along units from the middle of the store of @side, to the right of its owner. */
IgiPoint igi_geometry_store (const IgiGeometry *self, IgiSide side, double along);

/* The seeds of a store lie in a line, and then in further lines on top. Its place is counted from
 * the middle of the board. */
IgiSeed igi_geometry_seed_in_store (const IgiGeometry *self, IgiSide side, int index);

/* The direction on screen from one pit to another, in cairo's radians. */
double igi_geometry_angle (const IgiGeometry *self, IgiPit from, IgiPit to);

/* The next pit to the right (@dx 1) or below (@dy 1) on screen; IGI_NO_PIT past the edge. */
IgiPit igi_geometry_neighbour (const IgiGeometry *self, IgiPit pit, int dx, int dy);

/* The square around a pit in logical pixels. Neighbouring squares touch. */
graphene_rect_t igi_geometry_cell (const IgiGeometry *self, IgiPit pit);

/* A number from 0 to 1 that looks random, and is always the same for the same two arguments. */
double igi_fixed_random (guint32 a, guint32 b);

/* Each number for @heap gives another arrangement. A seed's place depends only on its heap and its
 * index, so none moves when another arrives. Later seeds lie on top of earlier ones. */
IgiSeed igi_seed_in_heap (int heap, int index);
