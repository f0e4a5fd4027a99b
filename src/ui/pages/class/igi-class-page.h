/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Class and Club: what a teacher or an organiser needs, as views with a switcher.
 * Emits "series-wanted" (IgiSeries *series) when the register does. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"

#define IGI_TYPE_CLASS_PAGE (igi_class_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiClassPage, igi_class_page, IGI, CLASS_PAGE, AdwNavigationPage)

/* The state of @view is the name of the view in sight. */
AdwNavigationPage *igi_class_page_new (IgiSession *session, GAction *view);
