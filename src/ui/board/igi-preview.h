/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a move would do, as a path to draw or as a sentence. */

#pragma once

#include "ui/board/igi-board-scene.h"

/* As the settings schema numbers them. */
typedef enum
{
  IGI_PREVIEW_NONE,
  IGI_PREVIEW_FIRST_LAP,
  IGI_PREVIEW_WHOLE_PATH,
} IgiPreview;

/* These two take a legal move, and return NULL for IGI_PREVIEW_NONE. */
IgiPath *igi_preview_trace (const IgiPosition *position, const IgiMove *move, IgiPreview preview);
char *igi_preview_describe (const IgiPosition *position, const IgiMove *move, IgiPreview preview);

/* The lap that one answer leads to, in a @turn that began in @position and is offering a choice.
 * Without previews, only its first seed. */
IgiPath *igi_preview_trace_way (const IgiPosition *position,
                                IgiTurn turn,
                                gboolean departs,
                                IgiPreview preview);
