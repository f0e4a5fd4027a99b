/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small drawings of one look. Each is made when it is first placed, and then kept. */

#pragma once

#include "ui/board/igi-board-seeds.h"
#include "ui/board/igi-board-symbols.h"

G_BEGIN_DECLS

enum
{
  IGI_N_SPARKS = 12,
  IGI_N_WHIRL_FRAMES = 12,
};

typedef enum
{
  IGI_SPRITE_SEED,    /* variant: its shape */
  IGI_SPRITE_COUNT,   /* variant: igi_sprite_count_variant() */
  IGI_SPRITE_MARK,    /* variant: an IgiMark */
  IGI_SPRITE_LANDING, /* variant: igi_sprite_landing_variant() */
  IGI_SPRITE_LAP_TAG, /* variant: igi_sprite_lap_tag_variant() */
  IGI_SPRITE_PERCENT, /* variant: its value */
  IGI_SPRITE_SPARK,   /* variant: which of those that fly out all round */
  IGI_SPRITE_WHIRL,   /* variant: its frame */
  IGI_SPRITE_CAPTURE,
  IGI_SPRITE_TRAY,

  /* For igi_sprites_place_between() */
  IGI_SPRITE_ARROW,
  IGI_SPRITE_FIRST_TRACK,
  IGI_SPRITE_LATER_TRACK,
} IgiSprite;

typedef struct _IgiSprites IgiSprites;

int igi_sprite_count_variant (int count, IgiCountStyle style);
int igi_sprite_landing_variant (const IgiGeometry *geometry,
                                IgiPathLanding landing,
                                IgiPit pit,
                                IgiPit toward);
int igi_sprite_lap_tag_variant (int first, int last, bool more_between);

/* @look is borrowed. Only its geometry's middle and near side may change meanwhile. */
IgiSprites *igi_sprites_new (const IgiLook *look);
void igi_sprites_free (IgiSprites *self);

const IgiGeometry *igi_sprites_get_geometry (IgiSprites *self);

void igi_sprites_place (
    IgiSprites *self, GtkSnapshot *snapshot, IgiSprite sprite, int variant, IgiPoint point);
void igi_sprites_place_zoomed (IgiSprites *self,
                               GtkSnapshot *snapshot,
                               IgiSprite sprite,
                               int variant,
                               IgiPoint point,
                               double zoom);

/* Halfway between two neighbouring pits, pointing at @to. */
void igi_sprites_place_between (
    IgiSprites *self, GtkSnapshot *snapshot, IgiSprite sprite, IgiPit from, IgiPit to);

/* The band round the two pits that @eater faces. */
void igi_sprites_place_capture (IgiSprites *self,
                                GtkSnapshot *snapshot,
                                IgiPit capturer,
                                bool crossed_out);

G_END_DECLS
