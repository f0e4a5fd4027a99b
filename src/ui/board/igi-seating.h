/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A board with each player's seat next to that player's rows. */

#pragma once

#include "ui/board/igi-board.h"
#include "ui/board/igi-seat.h"

#define IGI_TYPE_SEATING (igi_seating_get_type ())
G_DECLARE_FINAL_TYPE (IgiSeating, igi_seating, IGI, SEATING, GtkWidget)

IgiBoard *igi_seating_get_board (IgiSeating *self);
IgiSeat *igi_seating_get_seat (IgiSeating *self, IgiSide side);
void igi_seating_set_near_side (IgiSeating *self, IgiSide side);
