/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The current tournament's pairs or standings, filling the window for a projector. */

#pragma once

#include <adwaita.h>

#include "app/igi-club.h"

#define IGI_TYPE_SCOREBOARD_PAGE (igi_scoreboard_page_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiScoreboardPage, igi_scoreboard_page, IGI, SCOREBOARD_PAGE, AdwNavigationPage)

/* The state of @part is "pairs" or "standings". */
AdwNavigationPage *igi_scoreboard_page_new (IgiClub *club, GAction *part);
