/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays the computer's seats: whenever a game waits for its opening or its move, has that worked
 * out and stores it. Draws and rematches need no thought, so igi-room-player.c answers them. */

#pragma once

#include "server/igi-rooms.h"

typedef struct _IgiComputerSeats IgiComputerSeats;

/* Takes up the latest games at once, and any other when it is next asked for. */
IgiComputerSeats *igi_computer_seats_new (IgiRooms *rooms,
                                          IgiReactor *reactor,
                                          const IgiServerLimits *limits,
                                          GError **error);
void igi_computer_seats_free (IgiComputerSeats *self);

/* Gives North of a new game to @level. Fails in IGI_HTTP_ERROR while too many games wait for the
 * computer. */
gboolean
igi_computer_seats_take (IgiComputerSeats *self, IgiGameRecord *record, int level, GError **error);
