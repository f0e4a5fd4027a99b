/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A reviewed game, move by move. Emits "series-wanted" (IgiSeries *series) for a second try at a
 * move. */

#pragma once

#include <adwaita.h>

#include "app/igi-review-cursor.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_REVIEW_PAGE (igi_review_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiReviewPage, igi_review_page, IGI, REVIEW_PAGE, AdwNavigationPage)

AdwNavigationPage *
igi_review_page_new (IgiReviewCursor *cursor, GSettings *settings, IgiSounds *sounds);
