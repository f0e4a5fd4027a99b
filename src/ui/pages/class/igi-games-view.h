/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hosting for the network, its address, and a small live board for each game that it serves. */

#pragma once

#include <adwaita.h>

#include "app/igi-hosting.h"

#define IGI_TYPE_GAMES_VIEW (igi_games_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiGamesView, igi_games_view, IGI, GAMES_VIEW, AdwBin)

GtkWidget *igi_games_view_new (IgiHosting *hosting);
