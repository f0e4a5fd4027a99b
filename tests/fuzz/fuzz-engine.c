/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is a script for the engine, which runs in this process. A last "stop" ends every
 * search, since the engine reads ahead. */

#include <stdio.h>
#include <unistd.h>

#include "cli/igi-ugi-text.h"
#include "cli/igi-ugi.h"
#include "fuzz/igi-fuzz.h"
#include "game/igi-error.h"

enum
{
  MOST_THREADS_OR_MIB = 2
};

typedef struct
{
  GString *text;
  guint n_isready;
  guint n_go;
} Script;

static gboolean
is_costly (char **words)
{
  return g_strv_length (words) == 5 &&
         (g_ascii_strcasecmp (words[2], "Hash") == 0 ||
          g_ascii_strcasecmp (words[2], "Threads") == 0) &&
         g_ascii_strtoll (words[4], NULL, 10) > MOST_THREADS_OR_MIB;
}

/* Returns FALSE at the engine's last line. */
static gboolean
add_line (Script *script, const GString *line)
{
  g_auto (GStrv) words = igi_ugi_split (line->str, line->len);
  const char *command = words != NULL && words[0] != NULL ? words[0] : "";

  if (g_str_equal (command, "setoption") && is_costly (words))
    return TRUE;
  if (g_str_equal (command, "quit"))
    g_string_append (script->text, "stop\n");
  g_string_append_len (script->text, line->str, (gssize) line->len);
  g_string_append_c (script->text, '\n');

  /* So the replies always tell the position that they speak of. */
  if (g_str_equal (command, "position") || g_str_equal (command, "uginewgame"))
    g_string_append (script->text, "query fen\n");
  script->n_isready += g_str_equal (command, "isready");
  script->n_go += g_str_equal (command, "go");
  return !g_str_equal (command, "quit");
}

static Script
write_script (const char *data, gsize size)
{
  Script script = { .text = g_string_new ("setoption name Hash value 1\n") };
  g_autoptr (GString) line = g_string_new (NULL);

  for (gsize i = 0; i <= size; i++)
    if (i < size && data[i] != '\n')
      g_string_append_c (line, data[i]);
    else if (add_line (&script, line))
      g_string_truncate (line, 0);
    else
      break;
  g_string_append (script.text, "stop\n");
  return script;
}

static char *
converse (const GString *script)
{
  g_autoptr (GInputStream) input =
      g_memory_input_stream_new_from_data (script->str, (gssize) script->len, NULL);
  g_autoptr (GError) error = NULL;
  FILE *replies = tmpfile ();
  int real_output = dup (STDOUT_FILENO);
  char *text;
  long length;

  g_assert_nonnull (replies);
  fflush (stdout);
  g_assert_no_errno (dup2 (fileno (replies), STDOUT_FILENO));
  igi_ugi_run (input, 1, &error);
  g_assert_no_errno (dup2 (real_output, STDOUT_FILENO));
  close (real_output);
  g_assert_no_error (error);

  length = lseek (fileno (replies), 0, SEEK_END);
  text = g_malloc0 (length + 1);
  g_assert_cmpint (pread (fileno (replies), text, length, 0), ==, length);
  fclose (replies);
  g_assert_true (g_utf8_validate_len (text, length, NULL));
  return text;
}

static void
check_line_of_play (IgiPosition position, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      IgiMove move;

      g_assert_true (igi_read_move (*word, &position, &move, NULL));
      igi_move_play (&move, &position, &position);
    }
}

static void
check_reply (const char *line, IgiPosition *position)
{
  static const char *const openings[] = {
    "id", "option", "ugiok", "readyok", "response", "info", "bestmove", "nodes", NULL,
  };
  g_auto (GStrv) parts = g_strsplit (line, " ", 2);

  g_assert_nonnull (parts[0]);
  g_assert_true (g_strv_contains (openings, parts[0]));
  if (g_str_has_prefix (line, "response igisoro") || g_str_has_prefix (line, "response tsoro"))
    g_assert_true (igi_read_position (parts[1], position, NULL));
  else if (g_str_equal (line, "bestmove 0000"))
    g_assert_cmpint (igi_position_result (position), !=, IGI_RESULT_NONE);
  else if (g_str_equal (parts[0], "bestmove"))
    check_line_of_play (*position, parts[1]);
  else if (g_str_has_prefix (line, "info depth"))
    check_line_of_play (*position, strstr (line, " pv ") + strlen (" pv "));
}

void
igi_fuzz_engine (const char *data, gsize size)
{
  Script script = write_script (data, size);
  g_autofree char *replies = converse (script.text);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (replies), "\n", -1);
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  guint n_ready = 0, n_answers = 0, n_errors = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      check_reply (*line, &position);
      n_ready += g_str_equal (*line, "readyok");
      n_answers += g_str_has_prefix (*line, "bestmove") || g_str_has_prefix (*line, "nodes");
      n_errors += g_str_has_prefix (*line, "info string error: ");
    }
  g_assert_cmpuint (n_ready, ==, script.n_isready);
  g_assert_cmpuint (n_answers, <=, script.n_go);
  g_assert_cmpuint (n_answers + n_errors, >=, script.n_go);
  g_string_free (script.text, TRUE);
}
