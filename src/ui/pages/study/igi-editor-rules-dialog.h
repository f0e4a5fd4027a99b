/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes the editor's rules, the direction and the side to move, as they are chosen. */

#pragma once

#include <adwaita.h>

#include "game/igi-editor.h"

#define IGI_TYPE_EDITOR_RULES_DIALOG (igi_editor_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiEditorRulesDialog, igi_editor_rules_dialog, IGI, EDITOR_RULES_DIALOG, AdwDialog)

AdwDialog *igi_editor_rules_dialog_new (IgiEditor *editor);
