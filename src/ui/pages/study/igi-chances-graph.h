/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The home side's winning chances through a game, with its bad moves marked.
 * Emits "ply-chosen" (guint ply) for a click or an arrow key. */

#pragma once

#include <adwaita.h>

#include "coach/igi-review.h"

#define IGI_TYPE_CHANCES_GRAPH (igi_chances_graph_get_type ())
G_DECLARE_FINAL_TYPE (IgiChancesGraph, igi_chances_graph, IGI, CHANCES_GRAPH, GtkDrawingArea)

void igi_chances_graph_show (IgiChancesGraph *self, IgiReview *review, guint ply);
