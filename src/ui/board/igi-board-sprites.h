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
  IGI_SPRITE_SEED,  /* variant: its shape */
  IGI_SPRITE_COUNT, /* variant: igi_sprite_count_variant() */
  IGI_SPRITE_MARK,  /* variant: an IgiMark */
  IGI_SPRITE_ARROW, /* variant: igi_sprite_direction_variant() */
  IGI_SPRITE_MOUTH, /* variant: igi_sprite_direction_variant() */
  IGI_SPRITE_SPARK, /* variant: which of those that fly out all round */
  IGI_SPRITE_WHIRL, /* variant: its frame */
  IGI_SPRITE_MEAL,
  IGI_SPRITE_TRAY,
} IgiSprite;

typedef struct _IgiSprites IgiSprites;

int igi_sprite_count_variant (int count, IgiCountStyle style);
int igi_sprite_direction_variant (const IgiGeometry *geometry, IgiPit from, IgiPit to);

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

G_END_DECLS
