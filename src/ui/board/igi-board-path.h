/* The preview of a turn: the way round the ring, and what happens where each lap lands. */

#pragma once

#include "ui/board/igi-board-canvas.h"
#include "ui/board/igi-board.h"

G_BEGIN_DECLS

/* The drawing's origin is the middle of the board. */
GdkTexture *igi_path_draw (const IgiLook *look, const IgiLap *laps, guint n_laps);

G_END_DECLS
