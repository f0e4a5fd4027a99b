/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks for the opponent and the game, with all else folded away, and remembers the answers.
 * Emits "game-chosen" (IgiGame *game), whose terms may still need a set-up. */

#pragma once

#include <adwaita.h>

#include "learn/igi-learner.h"

#define IGI_TYPE_NEW_GAME_DIALOG (igi_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiNewGameDialog, igi_new_game_dialog, IGI, NEW_GAME_DIALOG, AdwDialog)

/* Offers what suits @learner, who may be NULL. With a position to play on @from, it asks only for
 * the players. */
AdwDialog *igi_new_game_dialog_new (GSettings *settings,
                                    gboolean against_computer,
                                    IgiLearner *learner,
                                    const IgiPosition *from);
