/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <gio/gunixinputstream.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/igi-proof-commands.h"
#include "cli/igi-ugi.h"
#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "rules/igi-notation.h"
#include "search/igi-search.h"

enum
{
  EXIT_USAGE = 2,
  MOST_THREADS = 64,
  MOST_MEBIBYTES = 1 << 16,
  MOST_EFFORT = 10000,
};

static const IgiProverRequest usual_request = {
  .threads = 1,
  .mebibytes = IGI_PROVER_USUAL_MIB,
  .effort = IGI_PROVER_USUAL_EFFORT,
};

static int
replay (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_game_text_load (file, NULL, &error);
  IgiPosition position;

  if (game == NULL)
    {
      fprintf (stderr, "igisoro-engine: %s: %s\n", path, error->message);
      return EXIT_FAILURE;
    }
  position = igi_game_get_position (game);
  puts (igi_position_format (&position).text);
  return igi_command_flush ();
}

static int
speak_ugi (void)
{
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GError) error = NULL;

  if (igi_ugi_run (input, IGI_DEFAULT_TABLE_MIB, &error))
    return EXIT_SUCCESS;
  fprintf (stderr, "igisoro-engine: %s\n", error->message);
  return EXIT_FAILURE;
}

static int
refuse_usage (const char *cause)
{
  fprintf (stderr, "igisoro-engine: %s\nTry \"igisoro-engine --help\".\n", cause);
  return EXIT_USAGE;
}

static int
prove (const IgiPosition *position, const IgiProverRequest *request, double seconds)
{
  if (request->threads < 1 || request->threads > MOST_THREADS)
    return refuse_usage ("--threads must be 1 to 64");
  if (request->mebibytes < 1 || request->mebibytes > MOST_MEBIBYTES)
    return refuse_usage ("--memory must be 1 to 65536");
  if (request->effort < 1 || request->effort > MOST_EFFORT)
    return refuse_usage ("--effort must be 1 to 10000");
  if (!(seconds >= 0))
    return refuse_usage ("--seconds must be 0 or more");
  return igi_command_prove (position, *request, seconds);
}

static int
run_command (char **words, const IgiProverRequest *request, double seconds)
{
  gboolean takes_file = g_str_equal (words[0], "verify");
  guint n_words = g_strv_length (words);
  guint n_needed = takes_file ? 2 : 1;
  IgiPosition position = igi_position_start (IGI_RULES_STANDARD);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (words[0], "replay") && n_words == 2)
    return replay (words[1]);
  if (!g_strv_contains ((const char *[]){ "prove", "proof", "verify", NULL }, words[0]) ||
      n_words < n_needed)
    return refuse_usage ("The commands are \"replay FILE\", \"prove [POSITION]\", "
                         "\"proof [POSITION]\" and \"verify FILE [POSITION]\"");
  if (n_words > n_needed + 1)
    return refuse_usage ("POSITION is one argument, so put it in quotes");
  if (n_words > n_needed && !igi_read_position (words[n_needed], &position, &error))
    return refuse_usage (error->message);

  if (takes_file)
    return igi_command_verify (words[1], &position);
  if (g_str_equal (words[0], "proof"))
    return igi_command_proof (&position);
  return prove (&position, request, seconds);
}

int
main (int argc, char **argv)
{
  gboolean version = FALSE;
  IgiProverRequest request = usual_request;
  double seconds = INFINITY;
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, "Print the version", NULL },
    { "threads", 0, 0, G_OPTION_ARG_INT, &request.threads, "For prove: threads (1)", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &seconds, "For prove: give up after this long", "S" },
    { "memory", 0, 0, G_OPTION_ARG_INT, &request.mebibytes, "For prove: the most memory (900)",
      "MIB" },
    { "effort", 0, 0, G_OPTION_ARG_INT, &request.effort,
      "For prove: more is slower, and finds smaller proofs (12)", "N" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &arguments, NULL,
      "[COMMAND]" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  /* The character set alone: programs read the messages, so they stay English. */
  setlocale (LC_CTYPE, "");

  /* Files are local, and a desktop's file daemons need not be woken for them. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  g_option_context_set_summary (
      context,
      "Plays Igisoro, Tsoro and Fuva over the Universal Game Interface (UGI), one command a\n"
      "line on standard input. Try \"position startpos\", then \"go\".\n"
      "\n"
      "Commands:\n"
      "  replay FILE              Print the final position of a saved game\n"
      "  prove [POSITION]         Search for a winning strategy for either side, and print it\n"
      "  proof [POSITION]         Print the winning strategy that comes with the program\n"
      "  verify FILE [POSITION]   Check a strategy; a FILE of - is standard input\n"
      "\n"
      "POSITION is one argument, by default the start under the Standard rules.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return refuse_usage (error->message);

  if (version)
    {
      puts ("igisoro-engine " IGI_VERSION);
      return EXIT_SUCCESS;
    }
  if ((arguments == NULL || !g_str_equal (arguments[0], "prove")) &&
      (seconds != INFINITY || request.threads != usual_request.threads ||
       request.mebibytes != usual_request.mebibytes || request.effort != usual_request.effort))
    return refuse_usage ("--threads, --seconds, --memory and --effort are for \"prove\" only");
  return arguments == NULL ? speak_ugi () : run_command (arguments, &request, seconds);
}
