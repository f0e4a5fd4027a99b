/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hosted game on the projector. It sows each move as it comes, and goes on to the next game.
 *
 * Signals:
 *   "study-wanted" (IgiGame *game, guint ply) */

#pragma once

#include <adwaita.h>

#include "app/igi-spectator.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_WATCH_PAGE (igi_watch_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiWatchPage, igi_watch_page, IGI, WATCH_PAGE, AdwNavigationPage)

AdwNavigationPage *
igi_watch_page_new (IgiSpectator *spectator, GSettings *settings, IgiSounds *sounds);
