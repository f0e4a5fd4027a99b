/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes rings and arrows from the user. The right mouse button, or the left with Shift, always
 * draws: a click is a ring and a drag an arrow. While the pen is "active", any drag draws, and so
 * does choosing two pits, or the same one twice, in any way.
 *
 * Signal:
 *   "stroke" (guint from, guint to)  the pits are the same for a ring */

#pragma once

#include "ui/board/igi-board-view.h"

#define IGI_TYPE_PEN (igi_pen_get_type ())
G_DECLARE_FINAL_TYPE (IgiPen, igi_pen, IGI, PEN, GObject)

/* @view must outlive it. */
IgiPen *igi_pen_new (IgiBoardView *view);

/* Shows what has been drawn, and forgets a stroke that was begun. */
void igi_pen_show (IgiPen *self, const IgiDrawing *drawing);
