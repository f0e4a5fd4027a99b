/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pictures of a board, out of the window and into a file. */

#pragma once

#include "game/igi-game.h"
#include "ui/board/igi-board.h"
#include "ui/board/igi-picture.h"

/* Asks where, saves @board as it is now, and tells the user how it went. No seeds may be moving.
 * @game gives the names. A file name that ends in the other format's suffix gets that format. */
void igi_picture_io_save_as (IgiBoard *board, IgiGame *game, IgiPictureFormat format);
