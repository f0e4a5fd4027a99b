/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Whether the user has asked the desktop for less motion. */
gboolean igi_motion_is_reduced (GtkWidget *widget);
