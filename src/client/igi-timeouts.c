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
