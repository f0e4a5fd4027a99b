/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The match runner's command line and report; docs/measuring.md explains the report. */

#include <locale.h>
#include <signal.h>

#include "igi-match-runner.h"
#include "igi-openings.h"

enum
{
  MAX_TSORO_SEEDS_PER_PIT = 9,
  EXIT_USAGE = 2,
  EXIT_FORFEITS = 3,
};

typedef struct
{
  char *limits;
  char *own_limits[2];
  char **options[2];
  char *openings;
  char *rules;
  char *games;
  char *moves;
  int tsoro_seeds;
  int random_plies;
  int n_pairs;
  int concurrency;
  int seed;
  int patience_ms;
} Arguments;

static void
arguments_clear (Arguments *args)
{
  for (int i = 0; i < 2; i++)
    {
      g_free (args->own_limits[i]);
      g_strfreev (args->options[i]);
    }
  g_free (args->limits);
  g_free (args->openings);
  g_free (args->rules);
  g_free (args->games);
  g_free (args->moves);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, arguments_clear)

static gboolean
parse_arguments (Arguments *args, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "go", 0, 0, G_OPTION_ARG_STRING, &args->limits, "Both sides' limits, as in 'movetime 10'",
      "LIMITS" },
    { "go-a", 0, 0, G_OPTION_ARG_STRING, &args->own_limits[0], "A's limits", "LIMITS" },
    { "go-b", 0, 0, G_OPTION_ARG_STRING, &args->own_limits[1], "B's limits", "LIMITS" },
    { "option-a", 'a', 0, G_OPTION_ARG_STRING_ARRAY, &args->options[0], "An option of A",
      "NAME=VALUE" },
    { "option-b", 'b', 0, G_OPTION_ARG_STRING_ARRAY, &args->options[1], "An option of B",
      "NAME=VALUE" },
    { "pairs", 'n', 0, G_OPTION_ARG_INT, &args->n_pairs, "Pairs of games (100)", "N" },
    { "openings", 'o', 0, G_OPTION_ARG_FILENAME, &args->openings, "One position a line", "FILE" },
    { "tsoro", 0, 0, G_OPTION_ARG_INT, &args->tsoro_seeds, "Start Tsoro with N seeds a pit", "N" },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &args->rules, "Such as igisoro+reverse+pass+lap",
      "RULES" },
    { "random-plies", 0, 0, G_OPTION_ARG_INT, &args->random_plies,
      "Add random moves to each opening", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &args->seed, "Decides all that is random (1)", "N" },
    { "concurrency", 'j', 0, G_OPTION_ARG_INT, &args->concurrency, "Games at a time (1)", "N" },
    { "patience", 0, 0, G_OPTION_ARG_INT, &args->patience_ms,
      "The silence past movetime that is a hang (10000)", "MS" },
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &args->games, "Save *.igisoro files here", "FOLDER" },
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &args->moves, "Write one game a line", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("A B");
  const char *fault = NULL;

  g_option_context_set_summary (context, "Plays pairs of games between A and B. Each is the "
                                         "command of a UGI engine, or '" IGI_RANDOM_PLAYER "'.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, argc, argv, error))
    return FALSE;

  if (*argc != 3)
    fault = "Give two players; see --help";
  else if (args->n_pairs < 1 || args->concurrency < 1 || args->patience_ms < 1)
    fault = "--pairs, --concurrency and --patience must be at least 1";
  else if (args->random_plies < 0)
    fault = "--random-plies cannot be negative";
  else if (args->tsoro_seeds < 0 || args->tsoro_seeds > MAX_TSORO_SEEDS_PER_PIT)
    fault = "--tsoro takes 1 to 9 seeds";
  else if (args->tsoro_seeds > 0 && args->openings != NULL)
    fault = "Give --tsoro or --openings, not both";

  if (fault != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, fault);
  return fault == NULL;
}

static GArray *
gather_openings (const Arguments *args, GError **error)
{
  IgiPosition start = args->tsoro_seeds > 0 ? igi_position_start_tsoro (args->tsoro_seeds)
                                            : igi_position_start_igisoro (IGI_RULES_STANDARD);
  g_autoptr (GArray) openings =
      args->openings != NULL ? igi_openings_load (args->openings, error)
                             : g_array_append_val (g_array_new (FALSE, FALSE, sizeof start), start);

  for (guint i = 0; openings != NULL && args->rules != NULL && i < openings->len; i++)
    if (!igi_opening_set_rules (&g_array_index (openings, IgiPosition, i), args->rules, error))
      return NULL;
  return g_steal_pointer (&openings);
}

static gboolean
make_folder (const char *path, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return g_file_test (path, G_FILE_TEST_IS_DIR) ||
         g_file_make_directory_with_parents (folder, NULL, error);
}

static GOutputStream *
open_to_append (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return G_OUTPUT_STREAM (g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error));
}

static gboolean
play (const Arguments *args, char **commands, IgiMatchStandings *standings, GError **error)
{
  g_autoptr (GArray) openings = gather_openings (args, error);
  g_autoptr (GOutputStream) moves = NULL;
  const char *shared_limits = args->limits != NULL ? args->limits : "";
  IgiMatchRunner series = {
    .openings = openings,
    .random_plies = args->random_plies,
    .n_pairs = args->n_pairs,
    .concurrency = args->concurrency,
    .seed = args->seed,
    .games_folder = args->games,
  };

  if (openings == NULL || (args->games != NULL && !make_folder (args->games, error)))
    return FALSE;
  if (args->moves != NULL)
    {
      series.moves = moves = open_to_append (args->moves, error);
      if (moves == NULL)
        return FALSE;
    }

  for (int i = 0; i < 2; i++)
    series.players[i] = (IgiPlayerSetup){
      .command = commands[i],
      .limits = args->own_limits[i] != NULL ? args->own_limits[i] : shared_limits,
      .options = args->options[i],
      .patience_us = args->patience_ms * G_TIME_SPAN_MILLISECOND,
    };
  return igi_match_runner_play (&series, standings, error);
}

/* Returns the exit status. */
static int
report (const IgiMatchStandings *standings)
{
  const IgiTally *tally = &standings->tally;
  IgiEstimate estimate = igi_tally_estimate (tally);
  int status = EXIT_SUCCESS;

  g_print ("A scores %.1f%% (95%% interval %.1f to %.1f)\n", 100 * estimate.score,
           100 * estimate.low, 100 * estimate.high);
  g_print ("Games: %d; won %d, drawn %d, lost %d\n", 2 * tally->n_pairs,
           tally->games[IGI_POINTS_WIN], tally->games[IGI_POINTS_DRAW],
           tally->games[IGI_POINTS_LOSS]);
  g_print ("Pairs: %d; split one win each %d (%.1f%%)\n", tally->n_pairs, tally->n_split,
           100.0 * tally->n_split / tally->n_pairs);

  for (int i = 0; i < 2; i++)
    {
      const int *forfeits = standings->forfeits[i];
      int illegal = forfeits[IGI_FORFEIT_ILLEGAL_MOVE];

      g_print ("%c: illegal moves %d, crashes %d, hangs %d; longest overrun %.1f ms\n", 'A' + i,
               illegal, forfeits[IGI_FORFEIT_CRASH], forfeits[IGI_FORFEIT_HANG],
               (double) standings->overrun_us[i] / G_TIME_SPAN_MILLISECOND);
      if (illegal + forfeits[IGI_FORFEIT_CRASH] + forfeits[IGI_FORFEIT_HANG] > 0)
        status = EXIT_FORFEITS;
    }
  return status;
}

int
main (int argc, char **argv)
{
  g_auto (Arguments) args = { .n_pairs = 100, .concurrency = 1, .seed = 1, .patience_ms = 10000 };
  g_autoptr (GError) error = NULL;
  IgiMatchStandings standings;

  setlocale (LC_CTYPE, "");
  signal (SIGPIPE, SIG_IGN);
  if (parse_arguments (&args, &argc, &argv, &error) && play (&args, argv + 1, &standings, &error))
    return report (&standings);

  g_printerr ("%s\n", error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_FAILURE;
}
