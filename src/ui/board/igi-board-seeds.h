/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What seeds look like and where they lie in a heap. A seed's place depends only on its heap and
 * on how many came before it, so nothing stirs when one more arrives. */

#pragma once

#include "ui/board/igi-board-canvas.h"

G_BEGIN_DECLS

#define IGI_SEED_RADIUS 0.097

enum
{
  IGI_N_SEED_SHAPES = 16,
};

typedef struct
{
  IgiPoint place; /* from the middle of the heap */
  int shape;
} IgiSeed;

/* Each number for @heap gives another arrangement. Later seeds lie on top of earlier ones. */
IgiSeed igi_seed_in_heap (int heap, int index);

GdkTexture *igi_seed_draw (const IgiLook *look, int shape);

G_END_DECLS
