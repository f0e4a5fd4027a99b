/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The main menu's button. The property "page-menu" puts a page's own items first, in place of the
 * menu's first and last sections, so that it stays short. */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_MAIN_MENU (igi_main_menu_get_type ())
G_DECLARE_FINAL_TYPE (IgiMainMenu, igi_main_menu, IGI, MAIN_MENU, AdwBin)
