/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-timekeeper.h"

enum
{
  TICK_MS = 1000,
  LONGEST_GAP_MS = 3 * TICK_MS,
};

struct _IgiTimekeeper
{
  IgiDatabase *database;
  IgiReactor *reactor;
  IgiTimeoutFunc func;
  gpointer data;

  gint64 time;
  gint64 monotonic_time; /* at @time */
  gint64 reported_until;

  IgiTimer tick;
  gboolean is_ticking;
  gint64 next_tick;
};

gint64
igi_timekeeper_get_time (IgiTimekeeper *self)
{
  gint64 gap = g_get_monotonic_time () / 1000 - self->monotonic_time;

  /* A server that missed its ticks was frozen, and could take no move meanwhile. */
  self->time += self->is_ticking ? MIN (gap, LONGEST_GAP_MS) : gap;
  self->monotonic_time += gap;
  return self->time;
}

static void
schedule (IgiTimekeeper *self, gint64 deadline)
{
  gint64 now = igi_timekeeper_get_time (self);

  self->is_ticking = TRUE;
  self->next_tick = CLAMP (deadline, now, now + TICK_MS);
  igi_reactor_set_timer (self->reactor, &self->tick, (double) (self->next_tick - now) / 1000);
}

static void
save_time (IgiTimekeeper *self)
{
  g_autoptr (GError) error = NULL;

  if (!igi_database_save_running_time (self->database, igi_timekeeper_get_time (self), &error))
    g_message ("%s", error->message);
}

static void
on_tick (gpointer data)
{
  IgiTimekeeper *self = data;
  gint64 now = igi_timekeeper_get_time (self), next;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) codes =
      igi_database_find_timeouts (self->database, self->reported_until, now, &next, &error);
  gboolean is_done = codes != NULL;

  if (codes == NULL)
    g_message ("%s", error->message);
  for (guint i = 0; is_done && i < codes->len; i++)
    is_done = self->func (&g_array_index (codes, IgiCode, i), self->data);

  if (is_done)
    self->reported_until = now;
  else
    next = now + TICK_MS;

  self->is_ticking = next >= 0;
  if (!self->is_ticking)
    return;
  save_time (self);
  schedule (self, next);
}

IgiTimekeeper *
igi_timekeeper_new (IgiDatabase *database, IgiReactor *reactor, IgiTimeoutFunc func, gpointer data)
{
  IgiTimekeeper *self = g_new (IgiTimekeeper, 1);

  *self = (IgiTimekeeper){
    .database = database,
    .reactor = reactor,
    .func = func,
    .data = data,
    .time = igi_database_get_running_time (database),
    .monotonic_time = g_get_monotonic_time () / 1000,
    .reported_until = -1,
    .tick = { .func = on_tick, .data = self },
  };
  schedule (self, 0);
  return self;
}

void
igi_timekeeper_free (IgiTimekeeper *self)
{
  if (self->is_ticking)
    save_time (self);
  igi_timer_cancel (&self->tick);
  g_free (self);
}

void
igi_timekeeper_watch (IgiTimekeeper *self, const IgiClocks *clocks)
{
  gint64 deadline = igi_clocks_get_timeout (clocks, 0);

  if (deadline >= 0 && (!self->is_ticking || deadline < self->next_tick))
    schedule (self, deadline);
}
