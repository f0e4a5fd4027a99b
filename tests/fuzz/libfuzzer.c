/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What libFuzzer calls. The build defines chosen_target as the name of one target. */

#include <signal.h>
#include <time.h>

#include "fuzz/igi-fuzz.h"

IgiFuzzTarget chosen_target;

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* libFuzzer's own limit is in wall time, and ulimit's is counted in ticks, which can be a tenth off
 * on a busy machine. At SIGUSR1 libFuzzer prints its figures and ends with success. */
static void
limit_processor_time (const char *seconds)
{
  struct sigevent event = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1 };
  struct itimerspec limit = { .it_value.tv_sec = g_ascii_strtoll (seconds, NULL, 10) };
  timer_t timer;

  g_assert_no_errno (timer_create (CLOCK_PROCESS_CPUTIME_ID, &event, &timer));
  g_assert_no_errno (timer_settime (timer, 0, &limit, NULL));
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *seconds = g_getenv ("IGISORO_FUZZ_SECONDS");

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (seconds != NULL)
    limit_processor_time (seconds);
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  chosen_target ((const char *) data, size);
  return 0;
}
