/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks who plays the editor's position. Emits "game-chosen" (IgiGame *). */

#pragma once

#include <adwaita.h>

#include "game/igi-editor.h"

#define IGI_TYPE_EDITOR_PLAY_DIALOG (igi_editor_play_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiEditorPlayDialog, igi_editor_play_dialog, IGI, EDITOR_PLAY_DIALOG, AdwDialog)

AdwDialog *igi_editor_play_dialog_new (IgiEditor *editor);
