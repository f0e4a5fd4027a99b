/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-local-clocks.h"

#define TAG_TIME_LEFT "TimeLeft"

enum
{
  SAVE_INTERVAL_MS = 3000, /* the most that a crash gives back */
  RETURN_MS = 1000,        /* for the board of a continued game to come into view */
};

/* A GSource of its own, since a GLib timeout would not follow a replaced @time_func. */
struct IgiLocalClocks
{
  GSource source;

  GSourceOnceFunc on_expired;
  gpointer data;
  IgiTimeFunc time_func;
  gpointer time_data;

  /* The clocks see a time that stands still during a pause. */
  gboolean paused;
  gint64 time_played; /* until @resumed_at */
  gint64 resumed_at;

  IgiGame *game;
  gboolean is_timed;
  guint n_moves;
  IgiClocks clocks;
  gint64 saved_at;
};

static gint64
get_monotonic_ms (gpointer unused)
{
  return g_get_monotonic_time () / 1000;
}

static gint64
get_now (IgiLocalClocks *self)
{
  return self->time_played +
         (self->paused ? 0 : self->time_func (self->time_data) - self->resumed_at);
}

/* South's and North's milliseconds. Anything else leaves the clocks full. */
static void
parse_time_left (const char *text, gint64 most, gint64 time_left[2])
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", " ", 2);
  gint64 south, north;

  if (g_strv_length (parts) == 2 &&
      g_ascii_string_to_signed (parts[IGI_SOUTH], 10, 0, most, &south, NULL) &&
      g_ascii_string_to_signed (parts[IGI_NORTH], 10, 0, most, &north, NULL))
    {
      time_left[IGI_SOUTH] = south;
      time_left[IGI_NORTH] = north;
    }
}

static void
load (IgiLocalClocks *self)
{
  IgiTimeControl time = igi_game_get_terms (self->game).time;
  IgiClockReading reading;

  self->is_timed = time.seconds > 0;
  self->n_moves = igi_game_get_n_moves (self->game);
  self->clocks = igi_clocks_new (time);
  if (!self->is_timed || self->n_moves == 0)
    return;

  reading = igi_clocks_read (&self->clocks, 0);
  parse_time_left (igi_game_get_tag (self->game, TAG_TIME_LEFT),
                   reading.time_left[IGI_SOUTH] + self->clocks.increment * self->n_moves,
                   reading.time_left);
  reading.is_started = !igi_game_is_over (self->game);
  reading.side = igi_game_get_position (self->game).side;
  reading.starts_in = RETURN_MS;
  igi_clocks_set (&self->clocks, &reading, get_now (self));
}

void
igi_local_clocks_save (IgiLocalClocks *self)
{
  IgiClockReading reading;
  g_autofree char *text = NULL;

  self->saved_at = get_now (self);
  if (!igi_local_clocks_read (self, &reading) || self->n_moves == 0)
    return;

  text = g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, reading.time_left[IGI_SOUTH],
                          reading.time_left[IGI_NORTH]);
  if (g_strcmp0 (text, igi_game_get_tag (self->game, TAG_TIME_LEFT)) != 0)
    igi_game_set_tag (self->game, TAG_TIME_LEFT, text);
}

void
igi_local_clocks_follow (IgiLocalClocks *self, IgiGame *game)
{
  if (g_set_object (&self->game, game))
    {
      load (self);
      return;
    }

  for (; self->is_timed && self->n_moves < igi_game_get_n_moves (game); self->n_moves++)
    {
      IgiPosition before = igi_game_get_position_at (game, self->n_moves);
      IgiMove move = igi_game_get_move (game, self->n_moves);

      igi_clocks_play (&self->clocks, &before, &move, get_now (self));
    }
  if (igi_game_is_over (game))
    igi_clocks_stop (&self->clocks, get_now (self));
  igi_local_clocks_save (self);
}

void
igi_local_clocks_set_paused (IgiLocalClocks *self, gboolean paused)
{
  if (self->paused == paused)
    return;

  self->time_played = get_now (self);
  self->resumed_at = self->time_func (self->time_data);
  self->paused = paused;
  if (paused)
    igi_local_clocks_save (self);
}

gboolean
igi_local_clocks_read (IgiLocalClocks *self, IgiClockReading *reading)
{
  *reading = igi_clocks_read (&self->clocks, get_now (self));
  reading->is_started &= !self->paused;
  return self->is_timed;
}

IgiOutcome
igi_local_clocks_get_outcome (IgiLocalClocks *self)
{
  return igi_clocks_get_outcome (&self->clocks, get_now (self));
}

gint64
igi_local_clocks_allot (IgiLocalClocks *self)
{
  IgiClockReading reading = igi_clocks_read (&self->clocks, get_now (self));
  gint64 time_left = reading.time_left[igi_game_get_position (self->game).side];

  if (!self->is_timed)
    return 0;

  /* Thinking is free while the last move is being sown. */
  return MAX (1, reading.starts_in +
                     igi_clocks_allot (time_left, self->clocks.increment, IGI_EXPECTED_MOVES_LEFT));
}

static gboolean
prepare (GSource *source, int *timeout)
{
  IgiLocalClocks *self = (IgiLocalClocks *) source;
  gint64 now = get_now (self);
  gint64 until_save = MAX (self->saved_at, self->clocks.starts_at) + SAVE_INTERVAL_MS - now;

  *timeout = self->paused
                 ? -1
                 : (int) MIN (igi_clocks_get_timeout (&self->clocks, now), MAX (0, until_save));
  return *timeout == 0;
}

static gboolean
check (GSource *source)
{
  int timeout;

  return prepare (source, &timeout);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  IgiLocalClocks *self = (IgiLocalClocks *) source;

  if (igi_local_clocks_get_outcome (self).result != IGI_RESULT_NONE)
    self->on_expired (self->data);
  else
    igi_local_clocks_save (self);
  return G_SOURCE_CONTINUE;
}

IgiLocalClocks *
igi_local_clocks_new (GSourceOnceFunc on_expired, gpointer data)
{
  static const GSourceFuncs funcs = { .prepare = prepare, .check = check, .dispatch = dispatch };
  IgiLocalClocks *self =
      (IgiLocalClocks *) g_source_new ((GSourceFuncs *) &funcs, sizeof (IgiLocalClocks));

  self->on_expired = on_expired;
  self->data = data;
  self->time_func = get_monotonic_ms;
  self->paused = TRUE;
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
igi_local_clocks_free (IgiLocalClocks *self)
{
  g_clear_object (&self->game);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
igi_local_clocks_set_time_func (IgiLocalClocks *self, IgiTimeFunc func, gpointer data)
{
  g_return_if_fail (self->paused);

  self->time_func = func;
  self->time_data = data;
}
