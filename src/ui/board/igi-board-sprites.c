/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-sprites.h"

#include <math.h>

enum
{
  N_DIRECTIONS = 4,
  N_LAP_NUMBERS = IGI_MAX_LAPS + 1,
};

struct _IgiSprites
{
  const IgiLook *look;
  GHashTable *textures;
};

int
igi_sprite_count_variant (int count, IgiCountStyle style)
{
  return count * IGI_N_COUNT_STYLES + (int) style;
}

static int
direction (const IgiGeometry *geometry, IgiPit from, IgiPit to)
{
  return ((int) round (igi_geometry_angle (geometry, from, to) / G_PI_2) + N_DIRECTIONS) %
         N_DIRECTIONS;
}

int
igi_sprite_landing_variant (const IgiGeometry *geometry,
                            IgiPathLanding landing,
                            IgiPit pit,
                            IgiPit toward)
{
  return (int) landing * N_DIRECTIONS + direction (geometry, pit, toward);
}

int
igi_sprite_lap_tag_variant (int first, int last, bool more_between)
{
  return (more_between * N_LAP_NUMBERS + first) * N_LAP_NUMBERS + last;
}

IgiSprites *
igi_sprites_new (const IgiLook *look)
{
  IgiSprites *self = g_new (IgiSprites, 1);

  self->look = look;
  self->textures = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, g_object_unref);
  return self;
}

void
igi_sprites_free (IgiSprites *self)
{
  g_hash_table_unref (self->textures);
  g_free (self);
}

const IgiGeometry *
igi_sprites_get_geometry (IgiSprites *self)
{
  return &self->look->geometry;
}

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

static GdkTexture *
draw (const IgiLook *look, IgiSprite sprite, int variant)
{
  static const guint32 spark_inks[] = { IGI_INK_GOLD, IGI_INK_WHITE, IGI_INK_RED };
  bool upright = look->geometry.upright;
  cairo_t *cr = NULL;

  switch (sprite)
    {
    case IGI_SPRITE_SEED:
      return igi_seed_draw (look, variant);
    case IGI_SPRITE_COUNT:
      cr = begin_oblong (look, 0.39, 0.23, true);
      igi_symbol_count (cr, look, variant / IGI_N_COUNT_STYLES, variant % IGI_N_COUNT_STYLES);
      break;
    case IGI_SPRITE_MARK:
      cr = begin_square (look, 0.5);
      igi_symbol_mark (cr, look, variant);
      break;
    case IGI_SPRITE_ARROW:
      cr = begin_square (look, 0.14);
      igi_symbol_arrow (cr, look, variant * G_PI_2);
      break;
    case IGI_SPRITE_FIRST_TRACK:
    case IGI_SPRITE_LATER_TRACK:
      cr = begin_oblong (look, 0.58, 0.19, variant % 2 == 0);
      igi_symbol_track (cr, variant * G_PI_2, sprite == IGI_SPRITE_FIRST_TRACK);
      break;
    case IGI_SPRITE_LANDING:
      cr = begin_square (look, 0.26);
      igi_symbol_landing (cr, variant / N_DIRECTIONS, variant % N_DIRECTIONS * G_PI_2);
      break;
    case IGI_SPRITE_LAP_TAG:
      cr = begin_oblong (look, 0.58, 0.16, true);
      igi_symbol_lap_tag (cr, variant / N_LAP_NUMBERS % N_LAP_NUMBERS, variant % N_LAP_NUMBERS,
                          variant >= N_LAP_NUMBERS * N_LAP_NUMBERS);
      break;
    case IGI_SPRITE_PERCENT:
      cr = begin_oblong (look, 0.4, 0.18, true);
      igi_symbol_percent (cr, variant);
      break;
    case IGI_SPRITE_SPARK:
      cr = begin_square (look, 0.12);
      igi_symbol_spark (cr, spark_inks[variant % G_N_ELEMENTS (spark_inks)],
                        2 * G_PI * variant / IGI_N_SPARKS);
      break;
    case IGI_SPRITE_WHIRL:
      cr = begin_square (look, 0.52);
      igi_symbol_whirl (cr, 2 * G_PI / 3 * variant / IGI_N_WHIRL_FRAMES,
                        (look->geometry.rules & IGI_RULES_CLOCKWISE) != 0);
      break;
    case IGI_SPRITE_CAPTURE:
      cr = begin_oblong (look, 1, 0.5, upright);
      igi_symbol_capture (cr, upright);
      break;
    case IGI_SPRITE_TRAY:
      cr = begin_square (look, 0.54);
      igi_symbol_tray (cr);
      break;
    default:
      g_assert_not_reached ();
    }
  return igi_canvas_finish (cr);
}

void
igi_sprites_place (
    IgiSprites *self, GtkSnapshot *snapshot, IgiSprite sprite, int variant, IgiPoint point)
{
  igi_sprites_place_zoomed (self, snapshot, sprite, variant, point, 1);
}

void
igi_sprites_place_zoomed (IgiSprites *self,
                          GtkSnapshot *snapshot,
                          IgiSprite sprite,
                          int variant,
                          IgiPoint point,
                          double zoom)
{
  int key = variant << 8 | (int) sprite;
  GdkTexture *texture = g_hash_table_lookup (self->textures, &key);

  if (texture == NULL)
    {
      texture = draw (self->look, sprite, variant);
      g_hash_table_insert (self->textures, g_memdup2 (&key, sizeof key), texture);
    }
  igi_canvas_place_zoomed (snapshot, &self->look->geometry, texture, point, zoom);
}

void
igi_sprites_place_between (
    IgiSprites *self, GtkSnapshot *snapshot, IgiSprite sprite, IgiPit from, IgiPit to)
{
  const IgiGeometry *geometry = &self->look->geometry;

  igi_sprites_place (self, snapshot, sprite, direction (geometry, from, to),
                     igi_point_mix (igi_geometry_centre (geometry, from),
                                    igi_geometry_centre (geometry, to), 0.5));
}

void
igi_sprites_place_capture (IgiSprites *self,
                           GtkSnapshot *snapshot,
                           IgiPit capturer,
                           bool crossed_out)
{
  const IgiGeometry *geometry = &self->look->geometry;
  IgiPoint inner = igi_geometry_centre (geometry, igi_pit_facing_inner (geometry->rules, capturer));
  IgiPoint outer = igi_geometry_centre (geometry, igi_pit_facing_outer (geometry->rules, capturer));

  igi_sprites_place (self, snapshot, IGI_SPRITE_CAPTURE, 0, igi_point_mix (inner, outer, 0.5));
  if (crossed_out)
    {
      igi_sprites_place (self, snapshot, IGI_SPRITE_MARK, IGI_MARK_CAPTURED, inner);
      igi_sprites_place (self, snapshot, IGI_SPRITE_MARK, IGI_MARK_CAPTURED, outer);
    }
}
