/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board on which a game is gone through and annotated, and other moves are tried.
 *
 * It leads on by "window.edit-position", "window.resume", "window.walk-proof", "window.play-from"
 * and "window.invite-from". */

#pragma once

#include <adwaita.h>

#include "app/igi-study-cursor.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_STUDY_PAGE (igi_study_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiStudyPage, igi_study_page, IGI, STUDY_PAGE, AdwNavigationPage)

AdwNavigationPage *
igi_study_page_new (IgiStudyCursor *cursor, GSettings *settings, IgiSounds *sounds);
