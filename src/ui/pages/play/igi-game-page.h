/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a match on the board, and passes the user's moves and requests on to it.
 *
 * Signals:
 *   "study-wanted" (IgiGame *game, guint ply)
 *   "review-wanted" (IgiGame *game) */

#pragma once

#include <adwaita.h>

#include "app/igi-coach.h"
#include "app/igi-match-cursor.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_GAME_PAGE (igi_game_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiGamePage, igi_game_page, IGI, GAME_PAGE, AdwNavigationPage)

AdwNavigationPage *
igi_game_page_new (IgiMatchCursor *cursor, IgiSession *session, IgiCoach *coach, IgiSounds *sounds);
