/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws what a board shows. It keeps the render nodes of all that has not changed, so that the
 * renderer repaints only the pits that have. */

#pragma once

#include "ui/board/igi-board-canvas.h"
#include "ui/board/igi-board.h"

G_BEGIN_DECLS

typedef struct
{
  IgiPosition position;
  IgiPitSet marks[IGI_N_MARKS];
  IgiPitTags tags;
  IgiPathLap laps[IGI_MAX_LAPS];
  guint n_laps;
  bool laps_are_ways; /* alternatives, not one after another */
  bool has_gesture;
  IgiGesture gesture;
} IgiScene;

typedef struct _IgiPainter IgiPainter;

IgiPainter *igi_painter_new (void);
void igi_painter_free (IgiPainter *self);

/* Must come before the first snapshot. */
void igi_painter_set_look (IgiPainter *self, const IgiLook *look);

/* The empty board, and then all that lies on it. The pit widgets belong between the two. */
void igi_painter_snapshot_wood (IgiPainter *self, GtkSnapshot *snapshot);
void igi_painter_snapshot_scene (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene);

G_END_DECLS
