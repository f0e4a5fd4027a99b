/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The few moments of a game that are worth seeing again, one at a time.
 *
 * Signals:
 *   "series-wanted" (IgiSeries *series)        for a second try at a moment
 *   "study-wanted" (IgiGame *game, guint ply)  for the graph and all the moves */

#pragma once

#include <adwaita.h>

#include "app/igi-review-cursor.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_MOMENTS_PAGE (igi_moments_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiMomentsPage, igi_moments_page, IGI, MOMENTS_PAGE, AdwNavigationPage)

AdwNavigationPage *
igi_moments_page_new (IgiReviewCursor *cursor, GSettings *settings, IgiSounds *sounds);
