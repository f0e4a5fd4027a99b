/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The step of a study in which its position is changed. Emits "edited" () once that is playable
 * and the user has done. */

#pragma once

#include <adwaita.h>

#include "game/igi-editor.h"

#define IGI_TYPE_EDITOR_PAGE (igi_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiEditorPage, igi_editor_page, IGI, EDITOR_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_editor_page_new (IgiEditor *editor);
