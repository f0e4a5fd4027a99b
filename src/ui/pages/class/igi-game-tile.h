/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hosted game as a small live board between its players' names. A press shows it large. */

#pragma once

#include <gtk/gtk.h>

#include "app/igi-hosted-games.h"

#define IGI_TYPE_GAME_TILE (igi_game_tile_get_type ())
G_DECLARE_FINAL_TYPE (IgiGameTile, igi_game_tile, IGI, GAME_TILE, GtkButton)

GtkWidget *igi_game_tile_new (IgiListedGame *game);
