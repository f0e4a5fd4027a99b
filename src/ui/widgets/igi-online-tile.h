/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "app/igi-online.h"

G_BEGIN_DECLS

/* Has an IgiTile say how the online game stands, and hides it when there is none. */
void igi_online_tile_bind (GtkWidget *tile, IgiOnline *online);

/* The same, once. */
void igi_online_tile_show (GtkWidget *tile, IgiOnline *online);

G_END_DECLS
