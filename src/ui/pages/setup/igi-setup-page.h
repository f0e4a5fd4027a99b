/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows each stage of an IgiSetup. Emits "game-chosen" (IgiGame *) once it is done. */

#pragma once

#include <adwaita.h>

#include "game/igi-setup.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_SETUP_PAGE (igi_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiSetupPage, igi_setup_page, IGI, SETUP_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_setup_page_new (IgiSetup *setup, GSettings *settings, IgiSounds *sounds);

/* Puts @bar under the header bar. */
void igi_setup_page_add_bar (IgiSetupPage *self, GtkWidget *bar);
