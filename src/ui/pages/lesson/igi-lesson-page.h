/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A series of exercises, and at the end of a lesson its stars and any recap.
 * Emits "review-wanted" (IgiGame *game) for a game that was played in it. */

#pragma once

#include <adwaita.h>

#include "learn/igi-series.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_LESSON_PAGE (igi_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiLessonPage, igi_lesson_page, IGI, LESSON_PAGE, AdwNavigationPage)

AdwNavigationPage *
igi_lesson_page_new (IgiSeries *series, IgiCourse *course, GSettings *settings, IgiSounds *sounds);
