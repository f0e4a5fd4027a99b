/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first page: the language, and the ways to start. */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"
#include "app/igi-online.h"
#include "game/igi-game.h"

G_BEGIN_DECLS

#define IGI_TYPE_HOME_PAGE (igi_home_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiHomePage, igi_home_page, IGI, HOME_PAGE, AdwNavigationPage)

/* Offers to continue @game, unless it is NULL or finished. */
void igi_home_page_set_game (IgiHomePage *self, IgiGame *game);

void igi_home_page_show_progress (IgiHomePage *self, IgiLearners *learners);
void igi_home_page_show_online (IgiHomePage *self, IgiOnline *online);

/* Left alone, the focus would start on a language. */
void igi_home_page_focus_learn (IgiHomePage *self);

G_END_DECLS
