/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two players' clocks: a value, with no timer. All times are milliseconds, and @now comes from
 * a monotonic source. (A position's "clock" is another thing: it counts moves toward a draw.)
 *
 * Nobody pays for watching seeds fall: after a move, the next clock waits out an allowance. */

#pragma once

#include "game/igi-opening.h"
#include "game/igi-terms.h"

enum
{
  IGI_EXPECTED_MOVES_LEFT = 20,
};

/* The clocks at one moment: what is shown, sent and stored. */
typedef struct
{
  gint64 time_left[2];
  gboolean is_started; /* the clock of @side runs, or will when the allowance is over */
  IgiSide side;
  gint64 starts_in; /* what is left of the allowance */
} IgiClockReading;

typedef struct
{
  gint64 time_left[2]; /* until @starts_at */
  gint64 increment;
  gboolean is_started;
  IgiSide side;
  gint64 starts_at;
  gint64 shown_at; /* when the last mover has seen their own move, or both the opening */
} IgiClocks;

/* Full and stopped. The first move starts them. */
IgiClocks igi_clocks_new (IgiTimeControl time);

IgiClockReading igi_clocks_read (const IgiClocks *self, gint64 now);
/* Goes on from @reading, such as a server's or a saved game's, as if it were taken at @now. */
void igi_clocks_set (IgiClocks *self, const IgiClockReading *reading, gint64 now);

/* The opening is being shown from @now. If the first move comes before that is over, the other
 * player's clock waits for both. */
void igi_clocks_show_opening (IgiClocks *self, const IgiOpening *opening, gint64 now);

/* Charges the player of a legal @move, adds the increment and starts the other clock; or stops
 * both, if the move ends the game. Ask first whether the time has run out. */
void igi_clocks_play (IgiClocks *self, const IgiPosition *before, const IgiMove *move, gint64 now);

void igi_clocks_stop (IgiClocks *self, gint64 now);

/* How long until the started clock runs out: 0 if it has, and -1 if none is started. */
gint64 igi_clocks_get_timeout (const IgiClocks *self, gint64 now);
/* A loss on time for the side whose clock has run out, or no result. */
IgiOutcome igi_clocks_get_outcome (const IgiClocks *self, gint64 now);

/* How long @move takes to show at the normal pace. */
gint64 igi_clocks_get_allowance (const IgiPosition *before, const IgiMove *move);
/* The part of that before the move's last choice. Its player watches it before they can finish the
 * move, so they get it back, though never more than they spent. */
gint64 igi_clocks_get_refund (const IgiPosition *before, const IgiMove *move);

/* At this time or less, a player is warned. It is whole seconds, and at most 30. */
gint64 igi_clocks_get_low_time (IgiTimeControl time);

/* How much of @time_left the computer spends on the first of @n_moves, in any unit. */
gint64 igi_clocks_allot (gint64 time_left, gint64 increment, gint64 n_moves);
