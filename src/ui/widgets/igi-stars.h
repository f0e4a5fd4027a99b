/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A row of three stars, some of them earned. */

#pragma once

#include <gtk/gtk.h>

GtkWidget *igi_stars_new (guint stars);
char *igi_stars_describe (guint stars);
char *igi_stars_describe_total (guint stars);
