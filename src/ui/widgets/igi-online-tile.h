/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "app/igi-online.h"

/* Has an IgiTile say how the online game stands, and hides it when there is none. */
void igi_online_tile_bind (GtkWidget *tile, IgiOnline *online);
