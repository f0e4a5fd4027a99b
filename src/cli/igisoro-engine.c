/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <gio/gunixinputstream.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/igi-ugi.h"
#include "game/igi-game-text.h"
#include "rules/igi-notation.h"
#include "search/igi-search.h"

enum
{
  EXIT_USAGE = 2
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
  return EXIT_SUCCESS;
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

int
main (int argc, char **argv)
{
  gboolean version = FALSE;
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, "Print the version", NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &arguments, NULL,
      "[replay FILE]" },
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
      "With \"replay FILE\", prints the final position of a saved game.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return refuse_usage (error->message);

  if (version)
    {
      puts ("igisoro-engine " IGI_VERSION);
      return EXIT_SUCCESS;
    }
  if (arguments == NULL)
    return speak_ugi ();
  if (g_strv_length (arguments) == 2 && g_str_equal (arguments[0], "replay"))
    return replay (arguments[1]);
  return refuse_usage ("The only arguments are \"replay FILE\"");
}
