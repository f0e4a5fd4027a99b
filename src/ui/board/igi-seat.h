/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A player's card beside the board: name, seeds, games won, and whether it is their turn. */

#pragma once

#include <adwaita.h>

#include "ui/board/igi-clock-face.h"

#define IGI_TYPE_SEAT (igi_seat_get_type ())
G_DECLARE_FINAL_TYPE (IgiSeat, igi_seat, IGI, SEAT, AdwBin)

/* NULL is the user. */
void igi_seat_set_name (IgiSeat *self, const char *name);

/* Cheap enough for every frame. */
void igi_seat_set_state (IgiSeat *self, int seeds, gboolean to_move);

void igi_seat_hide_seeds (IgiSeat *self, gboolean hide);

/* A negative number hides the score. */
void igi_seat_set_wins (IgiSeat *self, int wins);

/* The clock is shown only in a timed game. */
void igi_seat_set_timed (IgiSeat *self, gboolean timed);
IgiClockFace *igi_seat_get_clock (IgiSeat *self);
