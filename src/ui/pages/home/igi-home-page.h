/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first page: the language, and the ways to start. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"

#define IGI_TYPE_HOME_PAGE (igi_home_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiHomePage, igi_home_page, IGI, HOME_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_home_page_new (IgiSession *session);
