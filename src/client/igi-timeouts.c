/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-timeouts.h"

guint
igi_timeouts_get_pause (const IgiTimeouts *self, guint n_failures)
{
  guint longest = self->first_retry;

  for (guint i = 1; i < n_failures && longest < self->last_retry; i++)
    longest *= 2;
  longest = MIN (longest, self->last_retry);
  return (guint) (longest * g_random_double_range (0.5, 1));
}

void
igi_retry_stop (IgiRetry *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

GCancellable *
igi_retry_begin (IgiRetry *self)
{
  igi_retry_stop (self);
  self->cancellable = g_cancellable_new ();
  return self->cancellable;
}

static void
on_pause_over (gpointer user_data)
{
  IgiRetry *self = user_data;

  self->timer = 0;
  self->func (self->user_data);
}

void
igi_retry_schedule (IgiRetry *self, guint at_least)
{
  guint pause = igi_timeouts_get_pause (self->timeouts, ++self->n_failures);

  igi_retry_stop (self);
  self->timer = g_timeout_add_once (at_least + pause, on_pause_over, self);
}
