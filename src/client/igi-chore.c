/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-chore.h"

void
igi_chore_stop (IgiChore *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

GCancellable *
igi_chore_begin (IgiChore *self)
{
  igi_chore_stop (self);
  self->cancellable = g_cancellable_new ();
  return self->cancellable;
}

void
igi_chore_retry (IgiChore *self,
                 const IgiTimeouts *timeouts,
                 guint at_least,
                 GSourceOnceFunc func,
                 gpointer user_data)
{
  guint pause = igi_timeouts_get_pause (timeouts, ++self->n_failures);

  igi_chore_stop (self);
  self->timer = g_timeout_add_once (at_least + pause, func, user_data);
}
