/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The signs that are laid on the wood. Each meaning has a shape of its own. All are drawn around
 * the origin, which is the middle of a pit unless said otherwise. */

#pragma once

#include "ui/board/igi-board-canvas.h"
#include "ui/board/igi-board.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_COUNT_PLAIN,
  IGI_COUNT_PLAYABLE,
  IGI_COUNT_IN_HAND,
  IGI_N_COUNT_STYLES,
} IgiCountStyle;

void igi_symbol_mark (cairo_t *cr, const IgiLook *look, IgiMark mark);

/* @angle points to the opponent for a capture, and along the ring for a relay. */
void igi_symbol_landing (cairo_t *cr, IgiPathLanding landing, double angle);

/* The arrowhead that stands between two pits. */
void igi_symbol_arrow (cairo_t *cr, const IgiLook *look, double angle);

/* A path from the middle of one pit to the next; the origin lies between them. */
void igi_symbol_track (cairo_t *cr, double angle, bool first_lap);

/* The numbers of the laps that land in a pit, on a square tag: round plates count seeds. */
void igi_symbol_lap_tag (cairo_t *cr, int first, int last, bool more_between);

void igi_symbol_percent (cairo_t *cr, int percent);

/* Arrows that chase each other round a pit. */
void igi_symbol_whirl (cairo_t *cr, double angle, bool clockwise);

/* The band round the two pits that are eaten; the origin lies between them. */
void igi_symbol_capture (cairo_t *cr, bool upright);

/* One of the splinters that fly from an eaten pit. */
void igi_symbol_spark (cairo_t *cr, guint32 ink, double angle);

/* The woven tray that stands for the hand. */
void igi_symbol_tray (cairo_t *cr);

/* A number on a plate. */
void igi_symbol_count (cairo_t *cr, const IgiLook *look, int count, IgiCountStyle style);

G_END_DECLS
