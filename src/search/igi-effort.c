/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-effort.h"

#include <time.h>

static int64_t
now_us (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return (int64_t) now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void
igi_effort_init (IgiEffort *effort, const IgiSearchRequest *request, IgiRules rules, IgiMemo *memo)
{
  *effort = (IgiEffort){ .request = request,
                         .network = request->skill.trained ? igi_network_for_rules (rules) : NULL,
                         .memo = memo,
                         .start_us = now_us () };
}

int64_t
igi_effort_elapsed_us (const IgiEffort *effort)
{
  return now_us () - effort->start_us;
}

bool
igi_effort_is_over (const IgiEffort *effort)
{
  const IgiSearchRequest *request = effort->request;
  int64_t time_us = request->limits.time_us;

  return effort->finished || (request->stop != NULL && *request->stop) ||
         (time_us > 0 && igi_effort_elapsed_us (effort) >= time_us);
}
