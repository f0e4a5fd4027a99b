/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Shows plain @text for a moment in the window of @widget, if it is in one. */
void igi_toast (GtkWidget *widget, const char *text);
