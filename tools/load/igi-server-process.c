/* SPDX-License-Identifier: GPL-3.0-or-later */
#define _GNU_SOURCE
#include "igi-server-process.h"

#include <glib/gstdio.h>
#include <sched.h>
#include <sys/prctl.h>

#define GREETING "Listening on "
#define PEAK_FIELD "VmHWM:"

int
igi_server_process_reserve_core (void)
{
  cpu_set_t cores = { 0 };
  int core = CPU_SETSIZE - 1;

  sched_getaffinity (0, sizeof cores, &cores);
  while (core > 0 && !CPU_ISSET (core, &cores))
    core--;
  CPU_CLR (core, &cores);
  if (CPU_COUNT (&cores) > 0)
    sched_setaffinity (0, sizeof cores, &cores);
  return core;
}

static void
set_up_child (gpointer core)
{
  cpu_set_t cores = { 0 };

  CPU_SET (GPOINTER_TO_INT (core), &cores);
  if (sched_setaffinity (0, sizeof cores, &cores) != 0)
    _exit (EXIT_FAILURE);
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

IgiServerProcess *
igi_server_process_start (int core, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (IgiServerProcess) self = g_new0 (IgiServerProcess, 1);
  g_autoptr (GDataInputStream) output = NULL;
  g_autofree char *line = NULL;

  self->folder = g_dir_make_tmp ("igisoro-load-XXXXXX", error);
  if (self->folder == NULL)
    return NULL;
  g_subprocess_launcher_set_child_setup (launcher, set_up_child, GINT_TO_POINTER (core), NULL);
  self->process = g_subprocess_launcher_spawn (launcher, error, "igisoro-server", "--listen",
                                               "127.0.0.1:0", "--data", self->folder, NULL);
  if (self->process == NULL)
    return NULL;

  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->process));
  line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  if (line == NULL || !g_str_has_prefix (line, GREETING))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The server did not start");
      return NULL;
    }
  self->address = g_strdup (line + strlen (GREETING));
  return g_steal_pointer (&self);
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_remove (path);
    }
  g_rmdir (folder);
}

void
igi_server_process_stop (IgiServerProcess *self)
{
  if (self->process != NULL)
    {
      g_subprocess_force_exit (self->process);
      g_subprocess_wait (self->process, NULL, NULL);
      g_object_unref (self->process);
    }
  if (self->folder != NULL)
    remove_folder (self->folder);
  g_free (self->folder);
  g_free (self->address);
  g_free (self);
}

gboolean
igi_server_process_read_usage (IgiServerProcess *self,
                               double *cpu_seconds,
                               double *peak_megabytes,
                               GError **error)
{
  const char *pid = g_subprocess_get_identifier (self->process);
  g_autofree char *path = g_strconcat ("/proc/", pid, "/status", NULL);
  g_autofree char *status = NULL;
  const char *peak = NULL;
  struct timespec used;
  clockid_t clock;

  if (pid != NULL && g_file_get_contents (path, &status, NULL, NULL))
    peak = strstr (status, PEAK_FIELD);
  if (peak == NULL || clock_getcpuclockid ((pid_t) g_ascii_strtoll (pid, NULL, 10), &clock) != 0 ||
      clock_gettime (clock, &used) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The server has stopped");
      return FALSE;
    }
  *cpu_seconds = (double) used.tv_sec + (double) used.tv_nsec / 1e9;
  *peak_megabytes = g_ascii_strtod (peak + strlen (PEAK_FIELD), NULL) * 1024 / 1e6;
  return TRUE;
}
