/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach's question before a move: think again, see the reply, or play the move anyway.
 *
 * Signals, after either of which the page shows its game again and calls igi_warning_bar_close():
 *   "withdrawn" ()
 *   "confirmed" (const IgiMove *move) */

#pragma once

#include "coach/igi-warning.h"
#include "ui/board/igi-board-view.h"

#define IGI_TYPE_WARNING_BAR (igi_warning_bar_get_type ())
G_DECLARE_FINAL_TYPE (IgiWarningBar, igi_warning_bar, IGI, WARNING_BAR, AdwBin)

/* @board shows the end of @game, and the bar plays the reply out on it. Both must last until the
 * bar is closed. */
void igi_warning_bar_ask (IgiWarningBar *self,
                          IgiBoardView *board,
                          IgiGame *game,
                          const IgiWarning *warning);
gboolean igi_warning_bar_is_open (IgiWarningBar *self);
void igi_warning_bar_close (IgiWarningBar *self);
