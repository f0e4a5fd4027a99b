/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The button that lies over one pit. It draws only hover and focus; the board draws the rest.
 *
 * Signals:
 *   "clicked"           but not for the second click of a double click, nor after a touch is held
 *   "pointing-changed"  (gboolean began) when a hover, a keyboard focus or a hold begins or ends */

#pragma once

#include <gtk/gtk.h>

#define IGI_TYPE_BOARD_PIT (igi_board_pit_get_type ())
G_DECLARE_FINAL_TYPE (IgiBoardPit, igi_board_pit, IGI, BOARD_PIT, GtkButton)

gboolean igi_board_pit_is_pointed_at (IgiBoardPit *self);

/* Takes the focus and shows it, even if a click had already put it here. */
void igi_board_pit_focus_by_key (IgiBoardPit *self);
