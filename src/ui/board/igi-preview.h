/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a turn would do, found by running a copy of it along the plain course. */

#pragma once

#include "rules/igi-turn.h"
#include "ui/board/igi-board.h"

G_BEGIN_DECLS

/* As the settings schema numbers them. */
typedef enum
{
  IGI_PREVIEW_NONE,
  IGI_PREVIEW_FIRST_LAP,
  IGI_PREVIEW_WHOLE_PATH,
} IgiPreview;

/* The IgiPathLap array to draw for a legal move. */
GArray *igi_preview_trace (const IgiPosition *position, const IgiMove *move, IgiPreview preview);

/* The same in a sentence; NULL for IGI_PREVIEW_NONE. */
char *igi_preview_describe (IgiTurn turn, IgiPreview preview);

/* The next lap of a turn that has just been given a choice; without previews, only its start. */
IgiPathLap igi_preview_way (IgiTurn turn, IgiPreview preview);

/* The seeds that the rest of the turn eats. */
int igi_preview_count_captured (IgiTurn turn);

G_END_DECLS
