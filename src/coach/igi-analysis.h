/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value of every legal move in a position, worked out ever more deeply on a worker thread for a
 * few seconds. Emits "changed" when the values do, and when it stops. */

#pragma once

#include <glib-object.h>

#include "search/igi-search.h"

typedef struct
{
  IgiMove move;
  double chances;   /* the mover's after it, 0 to 1 */
  int moves_to_end; /* the winner's own moves in a proven win (above 0) or loss (below); else 0 */
  int captured;
  IgiLine line; /* the best play for both, starting with the move */
  int depth;
} IgiMoveValue;

#define IGI_TYPE_ANALYSIS (igi_analysis_get_type ())
G_DECLARE_FINAL_TYPE (IgiAnalysis, igi_analysis, IGI, ANALYSIS, GObject)

/* Stops when released. */
IgiAnalysis *igi_analysis_new (const IgiPosition *position);

gboolean igi_analysis_is_running (IgiAnalysis *self);

/* The best first; none before the first result, or if the game is over. Valid until "changed". */
const IgiMoveValue *igi_analysis_get_values (IgiAnalysis *self, guint *n_values);
