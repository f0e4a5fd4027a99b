/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text, if @widget is on screen. */
void igi_announce (GtkWidget *widget, const char *text);
