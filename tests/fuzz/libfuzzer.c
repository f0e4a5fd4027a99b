/* What libFuzzer calls. The build defines chosen_target as the name of one target. */

#include <signal.h>

#include "fuzz/igi-fuzz.h"

IgiFuzzTarget chosen_target;

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* libFuzzer's own limit is in wall time. At SIGUSR1 it prints its figures and ends with success. */
static void
on_processor_time_spent (int signal_number)
{
  raise (SIGUSR1);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  signal (SIGXCPU, on_processor_time_spent);
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  chosen_target ((const char *) data, size);
  return 0;
}
