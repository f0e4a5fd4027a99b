/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks who plays, who starts and by which rules, and remembers the answers.
 * Emits "game-chosen" (IgiGame *game, gboolean needs_setup). */

#pragma once

#include <adwaita.h>

#include "learn/igi-learner.h"

#define IGI_TYPE_NEW_GAME_DIALOG (igi_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiNewGameDialog, igi_new_game_dialog, IGI, NEW_GAME_DIALOG, AdwDialog)

AdwDialog *igi_new_game_dialog_new (GSettings *settings, gboolean against_computer);

/* Offers what suits @learner, who may be NULL. Call it before the dialog is presented. */
void igi_new_game_dialog_set_learner (IgiNewGameDialog *self, IgiLearner *learner);
