/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small drawings that are laid on the wood: seeds, counts and signs. Each meaning has a shape
 * of its own. A drawing's origin is the middle of a pit unless said otherwise. */

#pragma once

#include "ui/board/igi-board-canvas.h"
#include "ui/board/igi-board-scene.h"

enum
{
  IGI_N_SPARKS = 12,
  IGI_N_WHIRL_FRAMES = 12,
};

typedef enum
{
  IGI_COUNT_PLAIN,
  IGI_COUNT_PLAYABLE,
  IGI_COUNT_IN_HAND,
} IgiCountStyle;

/* Each with the meaning of its value and detail. A direction is 0 to 3 quarter turns. */
typedef enum
{
  IGI_SPRITE_SEED,      /* its shape */
  IGI_SPRITE_COUNT,     /* the number; an IgiCountStyle */
  IGI_SPRITE_MARK,      /* an IgiMark */
  IGI_SPRITE_LANDING,   /* a direction; the IgiStepKind that follows: relay, capture or end */
  IGI_SPRITE_LAP_TAG,   /* the numbers of the first and the last lap that land in a pit */
  IGI_SPRITE_LAP_RANGE, /* the same, with others between them */
  IGI_SPRITE_PERCENT,   /* the number */
  IGI_SPRITE_SPARK,     /* which of those that fly out all round */
  IGI_SPRITE_WHIRL,     /* its frame */
  IGI_SPRITE_CAPTURE,
  IGI_SPRITE_TRAY,
  IGI_SPRITE_LAST_SEED, /* its shape */
  IGI_SPRITE_LINK,      /* the direction from a pit to those that it captures */
  IGI_SPRITE_STORE,     /* its origin is its own middle */
  IGI_SPRITE_SIDE,      /* its origin is the middle of one side's rows */

  /* These lie halfway between two pits, and their value is a direction. */
  IGI_SPRITE_ARROW,
  IGI_SPRITE_FIRST_TRACK,
  IGI_SPRITE_LATER_TRACK,
} IgiSpriteKind;

typedef struct
{
  IgiSpriteKind kind;
  int value;
  int detail;
} IgiSprite;

GdkPaintable *igi_sprite_draw (IgiSprite sprite, const IgiLook *look);

/* Its origin is the middle of the board. */
GdkPaintable *igi_sprite_draw_drawing (const IgiDrawing *drawing, const IgiLook *look);
