/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine's switch, and while it is on: every move with its line, and the graph of the main
 * line. Its button activates "study.add-review".
 *
 * Signals:
 *   "move-chosen" (const IgiMove *move)
 *   "ply-chosen" (guint ply) */

#pragma once

#include <adwaita.h>

#include "app/igi-study-cursor.h"

#define IGI_TYPE_ENGINE_PANE (igi_engine_pane_get_type ())
G_DECLARE_FINAL_TYPE (IgiEnginePane, igi_engine_pane, IGI, ENGINE_PANE, GtkBox)

/* Call once. */
void igi_engine_pane_follow (IgiEnginePane *self, IgiStudyCursor *cursor);
