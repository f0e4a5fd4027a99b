/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Settles which game to open from a text that was read. It lists several games, and of one that
 * goes wrong it says where, and offers the part before. */

#pragma once

#include <adwaita.h>

#include "game/igi-game-reader.h"

typedef void (*IgiOpenFunc) (GtkWidget *parent, IgiGame *game);

/* @readings is an array of IgiReading. For one whole game, @open is called at once. */
void igi_open_dialog_choose (GtkWidget *parent, GArray *readings, IgiOpenFunc open);
