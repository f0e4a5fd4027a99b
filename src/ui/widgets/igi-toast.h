/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows plain @text for a moment in the window of @widget, if it is in one. */
void igi_toast (GtkWidget *widget, const char *text);

G_END_DECLS
