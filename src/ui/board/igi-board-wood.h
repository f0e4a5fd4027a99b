/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The empty board: slab, grain, hollows, the inlay between the sides, and the coordinates. */

#pragma once

#include "ui/board/igi-board-canvas.h"

/* The drawing's origin is the middle of the board. */
GdkPaintable *igi_wood_draw (const IgiLook *look);
