/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A worker writes an empty line when it is ready, and starts at a byte on its input. Then it writes
 * each delay on a line, an empty one last, and stays until its input is closed. */

#include "igi-workers.h"

#include <stdio.h>

#include "client/igi-address.h"
#include "igi-load-games.h"

enum
{
  GAMES_PER_WORKER = 25,
};

static void
stop_worker (gpointer worker)
{
  g_subprocess_force_exit (worker);
  g_subprocess_wait (worker, NULL, NULL);
  g_object_unref (worker);
}

/* Reads up to an empty line, after which the worker is silent. */
static gboolean
read_report (GSubprocess *worker, GArray *delays, GError **error)
{
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (worker));

  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (lines), FALSE);
  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);
      double delay;

      if (line == NULL)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "A worker has failed");
          return FALSE;
        }
      if (*line == '\0')
        return TRUE;
      delay = g_ascii_strtod (line, NULL);
      g_array_append_val (delays, delay);
    }
}

GPtrArray *
igi_workers_start (const char *server, guint n_games, guint n_rounds, GError **error)
{
  g_autoptr (GPtrArray) workers = g_ptr_array_new_with_free_func (stop_worker);
  g_autofree char *rounds = g_strdup_printf ("%u", n_rounds);

  for (guint n_seated = 0; n_seated < n_games; n_seated += GAMES_PER_WORKER)
    {
      g_autofree char *games = g_strdup_printf ("%u", MIN (GAMES_PER_WORKER, n_games - n_seated));
      GSubprocess *worker =
          g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error,
                            "/proc/self/exe", IGI_WORKER_FLAG, server, games, rounds, NULL);

      if (worker == NULL)
        return NULL;
      g_ptr_array_add (workers, worker);
    }
  for (guint i = 0; i < workers->len; i++)
    if (!read_report (workers->pdata[i], NULL, error))
      return NULL;
  return g_steal_pointer (&workers);
}

static int
compare_delays (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

GArray *
igi_workers_play (GPtrArray *workers, GError **error)
{
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < workers->len; i++)
    if (g_output_stream_write (g_subprocess_get_stdin_pipe (workers->pdata[i]), "\n", 1, NULL,
                               error) < 0)
      return NULL;
  for (guint i = 0; i < workers->len; i++)
    if (!read_report (workers->pdata[i], delays, error))
      return NULL;
  g_array_sort (delays, compare_delays);
  return g_steal_pointer (&delays);
}

static gboolean
report_and_wait (void)
{
  return puts ("") != EOF && fflush (stdout) == 0 && getchar () != EOF;
}

gboolean
igi_worker_run (char **arguments, GError **error)
{
  g_autofree char *server = igi_address_parse (arguments[0], NULL);
  g_autoptr (IgiLoadGames) games = NULL;
  g_autoptr (GArray) delays = NULL;
  guint64 n_games, n_rounds;

  if (server == NULL || igi_address_get_reach (server) != IGI_REACH_COMPUTER)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The server must be on loopback");
      return FALSE;
    }
  if (!g_ascii_string_to_unsigned (arguments[1], 10, 1, GAMES_PER_WORKER, &n_games, error) ||
      !g_ascii_string_to_unsigned (arguments[2], 10, 1, G_MAXUINT8, &n_rounds, error))
    return FALSE;

  games = igi_load_games_new (server, (guint) n_games, error);
  if (games == NULL || !report_and_wait ())
    return games != NULL;
  delays = igi_load_games_play (games, (guint) n_rounds, error);
  if (delays == NULL)
    return FALSE;
  for (guint i = 0; i < delays->len; i++)
    printf ("%.3f\n", g_array_index (delays, double, i));
  report_and_wait ();
  return TRUE;
}
