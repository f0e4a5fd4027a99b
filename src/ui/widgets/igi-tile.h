/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A large button with the properties "icon", "title" and "subtitle". */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_TILE (igi_tile_get_type ())
G_DECLARE_FINAL_TYPE (IgiTile, igi_tile, IGI, TILE, GtkButton)
