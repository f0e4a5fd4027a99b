/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the clock of a new game: none, a preset, or any time. The choice goes straight into the
 * settings. */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_CLOCK_CHOOSER (igi_clock_chooser_get_type ())
G_DECLARE_FINAL_TYPE (IgiClockChooser, igi_clock_chooser, IGI, CLOCK_CHOOSER, GtkBox)

/* Call once. */
void igi_clock_chooser_set_up (IgiClockChooser *self, GSettings *settings);
