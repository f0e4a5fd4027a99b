/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A board as a black line drawing, for paper. Sizes are in points. */

#pragma once

#include <pango/pangocairo.h>

#include "rules/igi-position.h"

typedef struct
{
  IgiPosition position;
  IgiSide near_side;
  double pitch; /* from one pit to the next */

  gboolean draws_seeds;   /* as dots to count, where they fit; otherwise they are numbers */
  gboolean hides_reverse; /* no U-turn arrows on the pits from which a lap may reverse */

  /* Each mark has a shape of its own, so that a photocopy keeps it. */
  IgiPitSet framed;             /* a square: where a move starts, or what the words speak of */
  IgiPitSet ringed;             /* a thick ring: an answer, or an author's ring */
  IgiPitSet crossed;            /* emptied by a capture */
  IgiPitSet sown;               /* an arrowhead leads into each of these */
  gboolean clockwise;           /* the way that those point */
  IgiPitSet arrows[IGI_N_PITS]; /* from each pit, the pits that it points to */
} IgiLineBoard;

/* With no marks but arrowheads that show which way @near_side sows. */
IgiLineBoard igi_line_board_make (const IgiPosition *position, IgiSide near_side, double pitch);

double igi_line_board_get_height (const IgiLineBoard *self);

/* With its top left corner at the origin. */
void igi_line_board_draw (const IgiLineBoard *self, cairo_t *cr, PangoContext *context);
