/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The buttons under the board: the controls of the sowing, the two answers to a question, or a
 * page's own. Only the controls that are of use are shown, and Pause reveals those that step. They
 * activate the "board" actions of an ancestor. */

#pragma once

#include <adwaita.h>

#include "ui/board/igi-playback.h"

#define IGI_TYPE_MOVE_BAR (igi_move_bar_get_type ())
G_DECLARE_FINAL_TYPE (IgiMoveBar, igi_move_bar, IGI, MOVE_BAR, AdwBin)

IgiMoveBar *igi_move_bar_new (IgiPlayback *playback);

/* @page_bar takes the place of the controls unless seeds are moving by themselves, or @always. */
void igi_move_bar_set_page_bar (IgiMoveBar *self, GtkWidget *page_bar, gboolean always);

/* Shows the answers to the choice that @question offers, or else what suits the playback. For a new
 * question, focuses the default answer and returns the question in words; otherwise NULL. */
const char *
igi_move_bar_update (IgiMoveBar *self, const IgiTurn *question, gboolean shows_captures);

gboolean igi_move_bar_has_hidden_focus (IgiMoveBar *self);
