/* Shows a match at a table, and passes the user's moves and wishes on to it. */

#pragma once

#include <adwaita.h>

#include "game/igi-match.h"
#include "ui/board/igi-sounds.h"

G_BEGIN_DECLS

#define IGI_TYPE_GAME_PAGE (igi_game_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiGamePage, igi_game_page, IGI, GAME_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_game_page_new (IgiMatch *match, GSettings *settings, IgiSounds *sounds);

G_END_DECLS
