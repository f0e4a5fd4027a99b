/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/igi-board-painter.h"
#include "ui/board/igi-board.h"

G_BEGIN_DECLS

struct _IgiBoard
{
  GtkWidget parent_instance;

  GtkWidget *pits[IGI_N_PITS];
  IgiPainter *painter;
  IgiScene scene;
  IgiPosition named; /* what the pits' accessible names describe */
  IgiPitSet hidden;
  IgiSide near_side;
  gboolean upright;
  IgiPit tab_stop; /* IGI_NO_PIT until a pit has had the focus */
  IgiPit pointed;
};

static inline gboolean
igi_board_has_pit (IgiBoard *self, IgiPit pit)
{
  return igi_pit_exists (self->scene.position.rules, pit);
}

/* igi-board.c */
IgiGeometry igi_board_get_geometry (IgiBoard *self);

/* igi-board-input.c */
void igi_board_class_init_input (GtkWidgetClass *widget_class);
void igi_board_init_input (IgiBoard *self);

G_END_DECLS
