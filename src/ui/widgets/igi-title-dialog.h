/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks for a game's title.
 *
 * Signals:
 *   "title-chosen" (IgiGame *game, const char *title)  which may be empty */

#pragma once

#include <adwaita.h>

#include "game/igi-game.h"

#define IGI_TYPE_TITLE_DIALOG (igi_title_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiTitleDialog, igi_title_dialog, IGI, TITLE_DIALOG, AdwAlertDialog)

AdwDialog *igi_title_dialog_new (IgiGame *game);
