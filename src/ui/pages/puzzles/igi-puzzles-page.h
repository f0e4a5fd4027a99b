/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way into the puzzles, and how many the current learner has solved.
 * Emits "series-wanted" (IgiSeries *). */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"

#define IGI_TYPE_PUZZLES_PAGE (igi_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiPuzzlesPage, igi_puzzles_page, IGI, PUZZLES_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_puzzles_page_new (IgiLearners *learners);
