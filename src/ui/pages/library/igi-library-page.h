/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists the saved games, under the user's record against the computer or a search.
 * Emits "game-chosen" (IgiGame *game) once a game that the user has chosen is loaded. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"
#include "store/igi-library-filter.h"

#define IGI_TYPE_LIBRARY_PAGE (igi_library_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiLibraryPage, igi_library_page, IGI, LIBRARY_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_library_page_new (IgiLibraryFilter *filter, IgiSession *session);
