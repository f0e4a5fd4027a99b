/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a match at a table, and passes the user's moves and wishes on to it.
 *
 * Signals:
 *   "branched" (IgiGame *game)  the user wants to play this new game, made from the shown move
 *   "review-wanted" (IgiGame *game) */

#pragma once

#include <adwaita.h>

#include "game/igi-match.h"
#include "ui/board/igi-sounds.h"

G_BEGIN_DECLS

#define IGI_TYPE_GAME_PAGE (igi_game_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiGamePage, igi_game_page, IGI, GAME_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_game_page_new (IgiMatch *match, GSettings *settings, IgiSounds *sounds);

IgiGame *igi_game_page_get_game (IgiGamePage *self);

/* The one that is shown, which may be an earlier one. */
IgiPosition igi_game_page_get_position (IgiGamePage *self);

/* Shows the start of the game. */
void igi_game_page_rewind (IgiGamePage *self);

/* Takes over from a page of the same match: the move shown, the board's turn and the move list. */
void igi_game_page_copy_view (IgiGamePage *self, IgiGamePage *other);

G_END_DECLS
