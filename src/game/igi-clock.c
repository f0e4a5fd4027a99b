/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-clock.h"

#include "game/igi-pace.h"

enum
{
  LOT_MS = 5000, /* for uncovering the halves, and showing who moves first */
};

typedef struct
{
  gint64 whole;
  gint64 before_choice;
} SowingTime;

/* Rounded up. */
static gint64
fit_turn (const IgiPace *pace, double calm, double hurried)
{
  return (gint64) MAX (calm, MIN (calm + hurried, pace->longest_turn)) + 1;
}

static SowingTime
time_sowing (const IgiPosition *before, const IgiMove *move)
{
  const IgiPace *pace = igi_pace_get (IGI_SPEED_NORMAL);
  IgiTurn turn = igi_turn_begin (before, move->pit);
  SowingTime time = { 0 };
  double calm = 0;
  double hurried = 0;
  IgiStep step;

  for (int index = 0; igi_turn_follow (&turn, move, &step); index++)
    {
      if (step.kind == IGI_STEP_CHOICE)
        time.before_choice = fit_turn (pace, calm, hurried);
      else if (igi_pace_may_hurry (step.kind, index))
        hurried += igi_pace_time_step (pace, step.kind, index);
      else
        calm += igi_pace_time_step (pace, step.kind, index);
    }
  time.whole = fit_turn (pace, calm, hurried);
  return time;
}

gint64
igi_clocks_get_allowance (const IgiPosition *before, const IgiMove *move)
{
  return (gint64) igi_pace_get (IGI_SPEED_NORMAL)->rest + time_sowing (before, move).whole;
}

gint64
igi_clocks_get_refund (const IgiPosition *before, const IgiMove *move)
{
  return time_sowing (before, move).before_choice;
}

IgiClocks
igi_clocks_new (IgiTimeControl time)
{
  gint64 full = (gint64) time.seconds * 1000;

  return (IgiClocks){ .time_left = { full, full }, .increment = (gint64) time.increment * 1000 };
}

IgiClockReading
igi_clocks_read (const IgiClocks *self, gint64 now)
{
  IgiClockReading reading = {
    .time_left = { self->time_left[IGI_SOUTH], self->time_left[IGI_NORTH] },
    .is_started = self->is_started,
    .side = self->side,
  };

  if (self->is_started)
    {
      reading.starts_in = MAX (0, self->starts_at - now);
      reading.time_left[self->side] -=
          CLAMP (now - self->starts_at, 0, self->time_left[self->side]);
    }
  return reading;
}

void
igi_clocks_set (IgiClocks *self, const IgiClockReading *reading, gint64 now)
{
  self->time_left[IGI_SOUTH] = reading->time_left[IGI_SOUTH];
  self->time_left[IGI_NORTH] = reading->time_left[IGI_NORTH];
  self->is_started = reading->is_started;
  self->side = reading->side;
  self->starts_at = now + reading->starts_in;
  self->shown_at = self->starts_at;
}

void
igi_clocks_show_opening (IgiClocks *self, const IgiOpening *opening, gint64 now)
{
  self->shown_at = now + LOT_MS;
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    for (guint i = 0; i < opening->n_moves[side]; i++)
      {
        IgiPosition half = igi_opening_get_half (opening, side, i);

        self->shown_at +=
            igi_clocks_get_allowance (&half, &(IgiMove){ .pit = opening->moves[side][i] });
      }
}

void
igi_clocks_play (IgiClocks *self, const IgiPosition *before, const IgiMove *move, gint64 now)
{
  gint64 allowance = igi_clocks_get_allowance (before, move);
  gint64 *time_left = &self->time_left[before->side];
  gint64 unspent = igi_clocks_read (self, now).time_left[before->side];
  IgiPosition after = *before;

  *time_left = MIN (*time_left, unspent + igi_clocks_get_refund (before, move)) + self->increment;

  igi_move_play (move, before, &after);
  self->is_started = igi_position_result (&after) == IGI_RESULT_NONE;
  self->side = after.side;

  /* A quick reply is shown only after the move that it answers. Earlier moves do not count: nobody
   * can move before they have been shown. */
  self->starts_at = MAX (now, self->shown_at) + allowance;
  self->shown_at = now + allowance;
}

void
igi_clocks_stop (IgiClocks *self, gint64 now)
{
  self->time_left[self->side] = igi_clocks_read (self, now).time_left[self->side];
  self->is_started = FALSE;
}

gint64
igi_clocks_get_timeout (const IgiClocks *self, gint64 now)
{
  return self->is_started ? MAX (0, self->starts_at + self->time_left[self->side] - now) : -1;
}

IgiOutcome
igi_clocks_get_outcome (const IgiClocks *self, gint64 now)
{
  if (igi_clocks_get_timeout (self, now) != 0)
    return (IgiOutcome){ IGI_RESULT_NONE, IGI_ENDING_NONE };
  return (IgiOutcome){ igi_result_win_for (igi_side_other (self->side)), IGI_ENDING_TIME };
}

gint64
igi_clocks_get_low_time (IgiTimeControl time)
{
  return (gint64) CLAMP (time.seconds / 6, 5, 30) * 1000;
}

gint64
igi_clocks_allot (gint64 time_left, gint64 increment, gint64 n_moves)
{
  return MIN (time_left / n_moves + increment * 3 / 4, time_left / 2);
}
