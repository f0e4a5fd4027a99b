/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows the clocks of any match on the seats of a board, and warns of low time. A local match's
 * clocks run only while that board is in view. */

#pragma once

#include "game/igi-match.h"
#include "ui/board/igi-board-view.h"

#define IGI_TYPE_CLOCK_DISPLAY (igi_clock_display_get_type ())
G_DECLARE_FINAL_TYPE (IgiClockDisplay, igi_clock_display, IGI, CLOCK_DISPLAY, GObject)

/* It must be released before @board. */
IgiClockDisplay *igi_clock_display_new (IgiMatch *match, IgiBoardView *board, IgiSounds *sounds);

void igi_clock_display_say_times (IgiClockDisplay *self);
