/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value of every legal move in a position, worked out ever more deeply on a worker thread for a
 * few seconds. Emits "changed" when the values do. */

#pragma once

#include <glib-object.h>

#include "rules/igi-move.h"

typedef struct
{
  IgiMove move;
  double chances;   /* the mover's after it, 0 to 1 */
  int moves_to_end; /* the winner's own moves in a proven win (above 0) or loss (below); else 0 */
  int captured;
} IgiMoveValue;

#define IGI_TYPE_ANALYSIS (igi_analysis_get_type ())
G_DECLARE_FINAL_TYPE (IgiAnalysis, igi_analysis, IGI, ANALYSIS, GObject)

/* Stops when released. */
IgiAnalysis *igi_analysis_new (const IgiPosition *position);

/* The best first; none before the first result, or if the game is over. Valid until "changed". */
const IgiMoveValue *igi_analysis_get_values (IgiAnalysis *self, guint *n_values);
