/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The course as a road that winds over hills: a hill for each chapter, an IgiStone for each lesson
 * and recap, and a cow at the learner's next lesson. It belongs directly in a GtkViewport. */

#pragma once

#include <gtk/gtk.h>

#include "learn/igi-learner.h"

#define IGI_TYPE_COURSE_PATH (igi_course_path_get_type ())
G_DECLARE_FINAL_TYPE (IgiCoursePath, igi_course_path, IGI, COURSE_PATH, GtkWidget)

/* Scrolls to the learner's next lesson. The first call makes the stones, so @course must be the
 * same each time. */
void igi_course_path_show (IgiCoursePath *self, IgiCourse *course, IgiLearner *learner);

/* Focuses that lesson's stone too. */
void igi_course_path_go_to_next (IgiCoursePath *self);
