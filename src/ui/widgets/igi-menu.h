/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Gives @button a menu whose items a screen reader can name. They are built at the first opening,
 * which keeps them out of the app's start. */
void igi_menu_offer (GtkMenuButton *button, GMenuModel *model);
