/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a kuvuna: both halves being sown, and then who moves first. It runs while it is on screen.
 *
 * Signal:
 *   "finished" ()  it has been seen or skipped, and play can begin */

#pragma once

#include <adwaita.h>

#include "game/igi-opening.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_REVEAL_VIEW (igi_reveal_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiRevealView, igi_reveal_view, IGI, REVEAL_VIEW, AdwBin)

/* @game gives the players. */
GtkWidget *igi_reveal_view_new (IgiGame *game,
                                const IgiOpening *opening,
                                GSettings *settings,
                                IgiSounds *sounds);

/* A dialog that replays the kuvuna which @game has kept, as often as the user likes. */
AdwDialog *
igi_reveal_dialog_new (IgiGame *game, IgiSide near_side, GSettings *settings, IgiSounds *sounds);

/* Who moves first, and why. */
char *igi_reveal_word_first_mover (IgiGame *game, const IgiOpening *opening);
