/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Learn page: the current learner's way through the course, and the doors to practice.
 *
 * Signals:
 *   "series-wanted" (IgiSeries *series)  today's practice has been chosen */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"

#define IGI_TYPE_COURSE_PAGE (igi_course_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiCoursePage, igi_course_page, IGI, COURSE_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_course_page_new (IgiLearners *learners);
