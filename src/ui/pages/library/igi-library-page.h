/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists the saved games, under the user's record against the computer or a search.
 *
 * Signals:
 *   "game-chosen" (IgiSavedGame *game)
 *   "rename" (IgiSavedGame *game)       the user wants to give it a title
 *   "delete" (IgiSavedGame *game)       the user wants it deleted */

#pragma once

#include <adwaita.h>

#include "store/igi-library-filter.h"

#define IGI_TYPE_LIBRARY_PAGE (igi_library_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiLibraryPage, igi_library_page, IGI, LIBRARY_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_library_page_new (IgiLibraryFilter *filter);
