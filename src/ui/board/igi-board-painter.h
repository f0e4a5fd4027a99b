/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws what a board shows. It keeps the render nodes of all that has not changed, so that the
 * renderer repaints only the pits that have. */

#pragma once

#include "ui/board/igi-board-canvas.h"
#include "ui/board/igi-board-scene.h"

/* What the pits show during a gesture. A seed in the air lies in no heap, but is counted. */
typedef struct
{
  int heaps[IGI_N_PITS];
  int counts[IGI_N_PITS];
} IgiPitContents;

/* At progress 0 every seed lies where it was, and at 1 where it will stay, so gestures join without
 * a jump. @gesture may be NULL. */
IgiPitContents igi_gesture_get_pit_contents (const IgiPosition *position,
                                             const IgiGesture *gesture);

typedef struct _IgiPainter IgiPainter;

IgiPainter *igi_painter_new (void);
void igi_painter_free (IgiPainter *self);

/* Must come before the first snapshot. */
void igi_painter_set_look (IgiPainter *self, const IgiLook *look);

/* The empty board, and then all that lies on it. The pit widgets belong between the two. */
void igi_painter_snapshot_wood (IgiPainter *self, GtkSnapshot *snapshot);
void igi_painter_snapshot_scene (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene);
