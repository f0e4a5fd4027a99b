/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the players arrange their seeds. Emits "game-chosen" (IgiGame *) once both are ready. */

#pragma once

#include <adwaita.h>

#include "game/igi-setup.h"

#define IGI_TYPE_SETUP_PAGE (igi_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiSetupPage, igi_setup_page, IGI, SETUP_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_setup_page_new (IgiSetup *setup);
