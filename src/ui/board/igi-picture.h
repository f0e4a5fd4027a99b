/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A board as a picture for a file, with the players' names and whose turn it is. */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/igi-board-scene.h"

typedef enum
{
  IGI_PICTURE_PNG,
  IGI_PICTURE_SVG, /* only shapes, letters included */
} IgiPictureFormat;

typedef struct
{
  IgiPictureFormat format;
  IgiSide near_side;
  bool upright;
  const char *names[2]; /* NULL for "you" */
  bool is_over;         /* it is nobody's turn */
} IgiPictureOptions;

/* Always in the light style, with counts and coordinates. It leaves out what only serves play: the
 * marks, previews, percentages and the hand. */
GskRenderNode *igi_picture_draw (const IgiScene *scene, const IgiPictureOptions *options);

/* The file's contents, or NULL if there is too little memory. For any thread. */
GBytes *igi_picture_encode (GskRenderNode *picture, IgiPictureFormat format);
