/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the clocks of a game at this screen, and keeps them in the game's tags. It begins paused. */

#pragma once

#include "game/igi-clock.h"

typedef struct IgiLocalClocks IgiLocalClocks;

/* Monotonic milliseconds. */
typedef gint64 (*IgiTimeFunc) (gpointer data);

/* @on_expired is called from the main loop, and must end the game. */
IgiLocalClocks *igi_local_clocks_new (GSourceOnceFunc on_expired, gpointer data);
void igi_local_clocks_free (IgiLocalClocks *self);

/* Replaces the system's time, while paused. */
void igi_local_clocks_set_time_func (IgiLocalClocks *self, IgiTimeFunc func, gpointer data);

/* Call after each move, when the game ends, and for each new game. */
void igi_local_clocks_follow (IgiLocalClocks *self, IgiGame *game);

void igi_local_clocks_set_paused (IgiLocalClocks *self, gboolean paused);

/* Brings the game's tag up to date. That also happens by itself, every few seconds. */
void igi_local_clocks_save (IgiLocalClocks *self);

/* FALSE for a game without clocks. */
gboolean igi_local_clocks_read (IgiLocalClocks *self, IgiClockReading *reading);

/* A loss on time, or no result. */
IgiOutcome igi_local_clocks_get_outcome (IgiLocalClocks *self);

/* How long the computer may think about the next move; 0 for a game without clocks. */
gint64 igi_local_clocks_allot (IgiLocalClocks *self);
