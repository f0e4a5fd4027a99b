/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One thing at a time, which is under way or due after a pause. A zeroed chore is idle. */

#pragma once

#include <gio/gio.h>

#include "client/igi-timeouts.h"

G_BEGIN_DECLS

typedef struct
{
  GCancellable *cancellable;
  guint timer; /* its callback sets it to 0 */
  guint n_failures;
} IgiChore;

void igi_chore_stop (IgiChore *self);

/* Stops what the chore was doing, and lends the cancellable for what it does next. */
GCancellable *igi_chore_begin (IgiChore *self);

/* Counts a failure, and calls @func after a pause of @at_least milliseconds or more. */
void igi_chore_retry (IgiChore *self,
                      const IgiTimeouts *timeouts,
                      guint at_least,
                      GSourceOnceFunc func,
                      gpointer user_data);

G_END_DECLS
