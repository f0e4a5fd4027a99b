/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Both sides are played freely, with the value of every legal move in view. */

#pragma once

#include <adwaita.h>

#include "game/igi-match.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_ANALYSIS_PAGE (igi_analysis_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiAnalysisPage, igi_analysis_page, IGI, ANALYSIS_PAGE, AdwNavigationPage)

/* @match is between two people, and is not saved. */
AdwNavigationPage *igi_analysis_page_new (IgiMatch *match, GSettings *settings, IgiSounds *sounds);
