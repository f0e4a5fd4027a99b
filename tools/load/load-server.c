/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>

#include "igi-computer-load.h"
#include "igi-load-games.h"
#include "igi-server-process.h"
#include "igi-workers.h"

enum
{
  MAX_GAMES = 700, /* four connections each stay within the server's limit for one address */
  MAX_COMPUTER_GAMES = 50,
  MAX_SECONDS = 300,
  EXIT_USAGE = 2,
};

static double
get_percentile (GArray *sorted, guint percent)
{
  return g_array_index (sorted, double, (sorted->len * percent + 99) / 100 - 1);
}

static gboolean
measure (guint n_games, guint n_computer_games, int seconds, int core, GError **error)
{
  g_autoptr (IgiServerProcess) server = igi_server_process_start (core, error);
  g_autoptr (GPtrArray) workers = NULL;
  g_autoptr (GArray) delays = NULL;
  g_autoptr (IgiComputerLoad) load = NULL;
  guint n_computer_moves;
  double before, after, peak;

  if (server != NULL)
    workers =
        igi_workers_start (server->address, n_games, seconds / IGI_LOAD_SECONDS_PER_MOVE, error);
  if (workers != NULL)
    load = igi_computer_load_start (server->address, n_computer_games, error);
  if (load == NULL || !igi_server_process_read_usage (server, &before, &peak, error))
    return FALSE;
  delays = igi_workers_play (workers, error);
  if (delays == NULL || !igi_server_process_read_usage (server, &after, &peak, error) ||
      !igi_computer_load_count_moves (load, &n_computer_moves, error))
    return FALSE;

  printf ("%5u %6u %10.1f %7.1f %9.1f %13.3f %8.1f %14u %10u\n", n_games, delays->len,
          get_percentile (delays, 50), get_percentile (delays, 99), get_percentile (delays, 100),
          after - before, peak, n_computer_games, n_computer_moves);
  fflush (stdout);
  return TRUE;
}

static int
fail (const char *cause, int status)
{
  fprintf (stderr, "load-server: %s\n", cause);
  return status;
}

int
main (int argc, char **argv)
{
  int seconds = 60, n_computer_games = 0, core;
  const GOptionEntry entries[] = {
    { "seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "How long each run lasts (60)", "N" },
    { "computer", 0, 0, G_OPTION_ARG_INT, &n_computer_games,
      "Repeat each run beside N games against level 5", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[GAMES...]");
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GError) error = NULL;

  if (argc == 5 && g_str_equal (argv[1], IGI_WORKER_FLAG))
    return igi_worker_run (argv + 2, &error) ? EXIT_SUCCESS : fail (error->message, EXIT_FAILURE);

  g_option_context_set_summary (
      context, "Starts igisoro-server on loopback and one core, and plays GAMES at once (50, then\n"
               "500): two event streams each, and a move every five seconds. A move is timed from\n"
               "one client to the other, so the times include this tool's own work for them all.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (error->message, EXIT_USAGE);
  if (seconds < IGI_LOAD_SECONDS_PER_MOVE || seconds > MAX_SECONDS)
    return fail ("--seconds must be from 5 to 300", EXIT_USAGE);
  if (n_computer_games < 0 || n_computer_games > MAX_COMPUTER_GAMES)
    return fail ("--computer must be from 0 to 50", EXIT_USAGE);
  for (int i = 1; i < argc; i++)
    {
      guint64 n_games;

      if (!g_ascii_string_to_unsigned (argv[i], 10, 1, MAX_GAMES, &n_games, NULL))
        return fail ("GAMES must be from 1 to 700", EXIT_USAGE);
      g_array_append_val (sizes, n_games);
    }
  if (sizes->len == 0)
    g_array_append_vals (sizes, (const guint64[]){ 50, 500 }, 2);

  core = igi_server_process_reserve_core ();
  puts (
      "games  moves  median ms  p99 ms  worst ms  server CPU s  peak MB  level 5 games  its moves");
  for (guint i = 0; i < sizes->len; i++)
    {
      guint n_games = (guint) g_array_index (sizes, guint64, i);

      if (!measure (n_games, 0, seconds, core, &error) ||
          (n_computer_games > 0 && !measure (n_games, n_computer_games, seconds, core, &error)))
        return fail (error->message, EXIT_FAILURE);
    }
  return EXIT_SUCCESS;
}
