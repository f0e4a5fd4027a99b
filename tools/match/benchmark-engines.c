/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Times two UGI engines from the outside. They take turns at each trial, so that a change in the
 * machine's load falls on both. docs/measuring.md explains the figures. */

#include <locale.h>
#include <signal.h>

#include "igi-openings.h"
#include "igi-process.h"
#include "rules/igi-notation.h"

enum
{
  SEARCH_MS = 200,
  MOVETIME_MS = 10,
  STOP_AFTER_MS = 20,
  STOPPED_MOVETIME_MS = 200, /* ends the search of an engine that ignores `stop` */
  SHORT_TRIALS_PER_ROUND = 5,
  OPENING_PLIES = 4,
  PATIENCE_US = 600 * G_USEC_PER_SEC,
};

typedef struct
{
  IgiProcess *process;
  int perft_depth;
  guint64 perft_count;
} Engine;

typedef gboolean (*Trial) (Engine *engine, double *figure, GError **error);

/* Sends @command, and gives the rest of the line that starts with @word. */
static char *
time_answer (Engine *engine, const char *command, const char *word, double *ms, GError **error)
{
  gint64 start = g_get_monotonic_time ();
  char *answer = NULL;

  if (igi_process_send (engine->process, error, "%s", command))
    answer = igi_process_expect (engine->process, word, PATIENCE_US, error);
  *ms = (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  return answer;
}

static gboolean
time_search (Engine *engine, int movetime_ms, double *ms, GError **error)
{
  g_autofree char *command = g_strdup_printf ("go movetime %d", movetime_ms);
  g_autofree char *move = time_answer (engine, command, "bestmove", ms, error);

  return move != NULL;
}

static gboolean
try_perft (Engine *engine, double *ms, GError **error)
{
  g_autofree char *command =
      g_strdup_printf ("position startpos\ngo perft %d", engine->perft_depth);
  g_autofree char *count = time_answer (engine, command, "nodes", ms, error);

  return count != NULL &&
         g_ascii_string_to_unsigned (count, 10, 0, G_MAXUINT64, &engine->perft_count, error);
}

static gboolean
try_speed (Engine *engine, double *millions_a_second, GError **error)
{
  gint64 nodes, reported_ms;
  double ms;

  if (!time_search (engine, SEARCH_MS, &ms, error))
    return FALSE;

  /* The last report may precede the end of the search, so its own time goes with its count. */
  if (!igi_process_get_info (engine->process, "nodes", &nodes) ||
      !igi_process_get_info (engine->process, "time", &reported_ms))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "No info on nodes and time");
      return FALSE;
    }
  *millions_a_second = (double) nodes / MAX (reported_ms, 1) / 1000;
  return TRUE;
}

static gboolean
try_movetime (Engine *engine, double *overrun_ms, GError **error)
{
  if (!time_search (engine, MOVETIME_MS, overrun_ms, error))
    return FALSE;
  *overrun_ms -= MOVETIME_MS;
  return TRUE;
}

static gboolean
try_stop (Engine *engine, double *delay_ms, GError **error)
{
  g_autofree char *move = NULL;

  if (!igi_process_send (engine->process, error, "go movetime %d", STOPPED_MOVETIME_MS))
    return FALSE;
  g_usleep (STOP_AFTER_MS * G_TIME_SPAN_MILLISECOND);
  move = time_answer (engine, "stop", "bestmove", delay_ms, error);
  return move != NULL;
}

static int
compare_figures (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns the median. */
static double
print_figures (GArray *figures)
{
  const double *sorted;
  double median;

  g_array_sort (figures, compare_figures);
  sorted = &g_array_index (figures, double, 0);
  median = (sorted[(figures->len - 1) / 2] + sorted[figures->len / 2]) / 2;
  g_print (" %.2f (%.2f to %.2f) |", median, sorted[0], sorted[figures->len - 1]);
  return median;
}

static gboolean
print_row (
    Engine engines[2], const char *name, Trial trial, int n, double medians[2], GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) of_a = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) of_b = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < n; i++)
    {
      IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);

      igi_opening_play_random (&position, OPENING_PLIES, rand);
      for (int turn = 0; turn < 2; turn++)
        {
          int which = (i + turn) % 2;
          Engine *engine = &engines[which];
          double figure;

          if (!igi_process_send (engine->process, error, "uginewgame\nposition fen %s",
                                 igi_position_format (&position).text) ||
              !igi_process_sync (engine->process, PATIENCE_US, error) ||
              !trial (engine, &figure, error))
            {
              g_prefix_error (error, "%c: ", 'A' + which);
              return FALSE;
            }
          g_array_append_val (which == 0 ? of_a : of_b, figure);
        }
    }

  g_print ("| %s | %d |", name, n);
  medians[0] = print_figures (of_a);
  medians[1] = print_figures (of_b);
  g_print ("\n");
  return TRUE;
}

static gboolean
print_table (Engine engines[2], int rounds, GError **error)
{
  int n_short = rounds * SHORT_TRIALS_PER_ROUND;
  double perft_ms[2], medians[2];

  g_print ("| Median (least to most) | Trials | A | B |\n|---|---|---|---|\n");
  if (!print_row (engines, "Perft, ms", try_perft, rounds, perft_ms, error))
    return FALSE;
  if (engines[0].perft_count != engines[1].perft_count)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   "The perft counts differ: %" G_GUINT64_FORMAT " and %" G_GUINT64_FORMAT,
                   engines[0].perft_count, engines[1].perft_count);
      return FALSE;
    }
  if (!print_row (engines, "Search, million nodes a second", try_speed, rounds, medians, error) ||
      !print_row (engines, "Overrun of movetime, ms", try_movetime, n_short, medians, error) ||
      !print_row (engines, "Delay of stop, ms", try_stop, n_short, medians, error))
    return FALSE;

  g_print ("\nPerft %d counts %" G_GUINT64_FORMAT "; A is %.2f times as fast as B\n",
           engines[0].perft_depth, engines[0].perft_count, perft_ms[1] / perft_ms[0]);
  return TRUE;
}

static gboolean
benchmark (char **commands, int depth, int rounds, GError **error)
{
  g_autoptr (IgiProcess) a = igi_process_new (commands[0], PATIENCE_US, error);
  g_autoptr (IgiProcess) b = a != NULL ? igi_process_new (commands[1], PATIENCE_US, error) : NULL;
  Engine engines[2] = { { a, depth, 0 }, { b, depth, 0 } };

  return b != NULL && print_table (engines, rounds, error);
}

int
main (int argc, char **argv)
{
  int depth = 8, rounds = 5;
  const GOptionEntry entries[] = {
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "The depth of perft (8)", "N" },
    { "rounds", 'n', 0, G_OPTION_ARG_INT, &rounds, "Trials of perft and of speed (5)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("A B");
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  signal (SIGPIPE, SIG_IGN);
  g_option_context_set_summary (context, "Times the UGI engines A and B side by side.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 3 || depth < 1 ||
      rounds < 1)
    {
      g_printerr ("%s\n", error != NULL ? error->message
                                        : "Give two engines, and numbers from 1 up; see --help");
      return 2;
    }
  if (benchmark (argv + 1, depth, rounds, &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
