/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Drives the real igisoro-engine, whose path is this program's argument. */

#include <gio/gio.h>
#include <glib/gstdio.h>

#define START "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0"
#define BEFORE_E2 "igisoro 0,0,0,0,0,0,0,0/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"
#define AFTER_E2 "igisoro 0,0,0,0,0,0,0,0/0,0,5,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 n 1"
#define SOUTH_LOST "igisoro 0,0,0,0,0,0,0,0/0,0,5,0,0,0,0,0/1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0"

/* Pieces of regular expressions. */
#define MOVE "[a-h][1-4]"
#define INFO "info depth \\d+ score cp -?\\d+ nodes \\d+ time \\d+ pv( " MOVE ")+\n"
#define SEARCH "(" INFO ")+bestmove " MOVE "\n"

static void
assert_matches (const char *text, const char *pattern)
{
  g_autofree char *whole = g_strdup_printf ("\\A(%s)\\z", pattern);

  if (!g_regex_match_simple (whole, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    g_test_fail_printf ("%s does not match %s", text, pattern);
}

/* Both of the engine's outputs go to one pipe. The arguments are optional. */
static GSubprocess *
spawn (const char *engine, const char *first, const char *second)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                            G_SUBPROCESS_FLAGS_STDERR_MERGE,
                        &error, engine, first, second, NULL);

  g_assert_no_error (error);
  return process;
}

static char *
run_to_end (GSubprocess *process, const char *input, int status)
{
  g_autoptr (GError) error = NULL;
  char *output = NULL;

  g_subprocess_communicate_utf8 (process, input, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  return output;
}

static char *
run_script (const char *engine, const char *script)
{
  g_autoptr (GSubprocess) process = spawn (engine, NULL, NULL);

  return run_to_end (process, script, 0);
}

static void
assert_script (const char *engine, const char *script, const char *pattern)
{
  g_autofree char *output = run_script (engine, script);

  assert_matches (output, pattern);
}

static void
assert_run (
    const char *engine, const char *first, const char *second, int status, const char *pattern)
{
  g_autoptr (GSubprocess) process = spawn (engine, first, second);
  g_autofree char *output = run_to_end (process, "", status);

  assert_matches (output, pattern);
}

static void
test_handshake (gconstpointer engine)
{
  assert_script (engine, "ugi\nisready\nquit\nisready\n",
                 "id name .+\nid author .+\n"
                 "option name Level type spin default 5 min 1 max 5\n"
                 "option name Seed type spin .+\n"
                 "option name Hash type spin .+\n"
                 "option name Threads type spin default 1 .+\n"
                 "option name Skill type spin default 20 min 0 max 20\n"
                 "ugiok\nreadyok\n");
}

static void
test_queries (gconstpointer engine)
{
  assert_script (engine, "query fen\nquery p1turn\nquery gameover\nquery result\nquery moves\n",
                 "response " START "\nresponse true\nresponse false\nresponse none\n"
                 "response h2 g2 f2 e2 d2 c2 b2 a2\n");
  assert_script (engine,
                 "position fen " BEFORE_E2 " moves e2\nquery fen\nquery p1turn\n"
                 "uginewgame\nquery fen\n",
                 "response " AFTER_E2 "\nresponse false\nresponse " START "\n");
  assert_script (engine,
                 "position fen " SOUTH_LOST "\nquery gameover\nquery result\nquery moves\ngo\n",
                 "response true\nresponse p2win\nresponse\nbestmove 0000\n");
}

static void
test_limits (gconstpointer engine)
{
  assert_script (engine, "go depth 3\n", "(" INFO "){2}info depth 3 .*\nbestmove " MOVE "\n");
  assert_script (engine, "go nodes 500\n", "(" INFO ")*info .* nodes 500 .*\nbestmove " MOVE "\n");
  assert_script (engine, "go movetime 0\ngo movetime 10\n", SEARCH SEARCH);
  assert_script (engine, "go p1time 100 p2time 100000000 p1inc 1 p2inc 0\ngo p1time -5\n",
                 SEARCH SEARCH);
  assert_script (engine, "position startpos moves d2\ngo p1time 100000000 p2time 100\n", SEARCH);
  assert_script (engine, "go perft 0\ngo perft 2\n", "nodes 1\nnodes 64\n");
  assert_script (engine, "go\n", SEARCH);
}

static void
test_options (gconstpointer engine)
{
  g_autoptr (GString) script = g_string_new ("setoption name Level value 1\n");
  g_autoptr (GRegex) info = g_regex_new ("info .*\n", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  char *moves[2];

  assert_script (engine, "setoption name Level value 5\nsetoption name Skill value 2\ngo depth 2\n",
                 INFO "bestmove " MOVE "\n");
  assert_script (engine, "setoption name Skill value 2\nsetoption name Level value 5\ngo depth 2\n",
                 INFO INFO "bestmove " MOVE "\n");
  assert_script (engine, "setoption name lEVEL value 1\ngo depth 9\n", INFO "bestmove " MOVE "\n");
  assert_script (
      engine, "setoption name Hash value 1\nsetoption name Threads value 3\ngo depth 5\n", SEARCH);

  for (int seed = 0; seed < 10; seed++)
    g_string_append_printf (script, "setoption name Seed value %d\nuginewgame\ngo\n", seed);
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *output = run_script (engine, script->str);

      moves[i] = g_regex_replace_literal (info, output, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
    }
  g_assert_cmpstr (moves[0], ==, moves[1]);
  assert_matches (moves[0], "(?!(.*\n)\\2{9})(bestmove " MOVE "\n){10}");
  g_free (moves[0]);
  g_free (moves[1]);
}

static void
test_piped_script (gconstpointer engine)
{
  assert_script (engine, "go depth 6\nposition fen " BEFORE_E2 "\nquery fen\ngo depth 1",
                 SEARCH "response " BEFORE_E2 "\n" INFO "bestmove e2\n");
  assert_script (engine, "go infinite\n", SEARCH);
  assert_script (engine, "go infinite\ngo depth 1\n", SEARCH SEARCH);
  assert_script (engine, "go depth 60\ngo depth 60\nstop\ngo perft 1\n", SEARCH SEARCH "nodes 8\n");
  assert_script (engine, "go depth 60\ngo depth 60\ngo perft 2\nquit\n",
                 SEARCH SEARCH "nodes 64\n");
  assert_script (engine, "go perft 40\nstop\n", "info string error: perft was stopped.*\n");
  assert_script (engine, "stop\ngo perft 1\n", "nodes 8\n");
}

/* Sends @length bytes of @input, and returns the first reply that is no search's progress. */
static char *
ask (GSubprocess *process, GDataInputStream *replies, const char *input, gsize length)
{
  char *line = NULL;

  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (process), input, length,
                                            NULL, NULL, NULL));
  do
    {
      g_free (line);
      line = g_data_input_stream_read_line (replies, NULL, NULL, NULL);
      g_assert_nonnull (line);
    }
  while (g_str_has_prefix (line, "info depth"));
  return line;
}

#define EXCHANGE(input, reply)       \
  {                                  \
    input, sizeof (input) - 1, reply \
  }

static void
test_manager (gconstpointer engine)
{
  static const struct
  {
    const char *input;
    gsize length;
    const char *reply;
  } exchanges[] = {
    EXCHANGE ("go depth 60\nisready\n", "readyok"),
    EXCHANGE ("stop\nisready\n", "bestmove " MOVE),
    EXCHANGE ("", "readyok"),

    /* A forced move is found at once, and still waits for "stop". */
    EXCHANGE ("position fen " BEFORE_E2 "\ngo infinite\nisready\n", "readyok"),
    EXCHANGE ("query p1turn\n", "response true"),
    EXCHANGE ("nonsense\n", "info string error: .*"),
    EXCHANGE ("stop\n", "bestmove e2"),

    EXCHANGE ("position startpos\0 moves d2\n", "info string error: .*not UTF-8.*"),
    EXCHANGE ("\xff\xfe\n", "info string error: .*not UTF-8.*"),
    EXCHANGE ("query fen\n", "response " BEFORE_E2),
    EXCHANGE ("go infinite\nquit\n", "bestmove e2"),
  };
  g_autoptr (GSubprocess) process = spawn (engine, NULL, NULL);
  g_autoptr (GDataInputStream) replies =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  for (gsize i = 0; i < G_N_ELEMENTS (exchanges); i++)
    {
      g_autofree char *reply = ask (process, replies, exchanges[i].input, exchanges[i].length);

      assert_matches (reply, exchanges[i].reply);
    }
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
test_wrong_input (gconstpointer engine)
{
  static const char *const cases[][2] = {
    { "dance %s", "no command \"dance\"" },
    { "position", "startpos" },
    { "position startpos d2", "moves" },
    { "position fen", "rules" },
    { "position fen igisoro 1,2,3 s 0", "rows" },
    { "position startpos moves d2 d2", "move 2" },
    { "position startpos moves d2r1", "move 1" },
    { "position startpos moves z9", "z9" },
    { "position fen " SOUTH_LOST " moves a2", "over" },
    { "setoption name Level", "value" },
    { "setoption name Skill value 21", "from 0 to 20" },
    { "setoption name Level value 6", "from 1 to 5" },
    { "setoption name Hash value 0", "Hash needs" },
    { "setoption name Threads value two", "Threads needs" },
    { "setoption name Colour value 1", "no option \"Colour\"" },
    { "query", "query needs" },
    { "query fen please", "query needs" },
    { "go depth", "depth needs" },
    { "go depth 0", "depth needs" },
    { "go nodes 99999999999999999999", "nodes needs" },
    { "go movetime -1", "movetime needs" },
    { "go perft 61", "perft needs" },
    { "go perft 1 infinite", "nothing else" },
    { "go fast", "\"fast\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("position fen " BEFORE_E2 "\n%s\nquery fen\n", cases[i][0]);
      g_autofree char *pattern =
          g_strdup_printf ("info string error: .*%s.*\nresponse " BEFORE_E2 "\n", cases[i][1]);

      assert_script (engine, script, pattern);
    }
}

static void
test_line_shapes (gconstpointer engine)
{
  g_autofree char *gap = g_strnfill (200000, ' ');
  g_autofree char *script = g_strdup_printf (
      "\r\n\n \tposition%sfen " BEFORE_E2 "\tmoves  e2 \r\nquery fen\r\nisready", gap);

  assert_script (engine, script, "response " AFTER_E2 "\nreadyok\n");
}

static void
test_command_line (gconstpointer engine)
{
  assert_run (engine, "--version", NULL, 0, "igisoro-engine \\d.*\n");
  assert_run (engine, "--help", NULL, 0, "(?s).*replay FILE.*");
  assert_run (engine, "--loud", NULL, 2, "(?s).*--loud.*");
  assert_run (engine, "replay", NULL, 2, "(?s).*replay FILE.*");
}

static void
test_replay (gconstpointer engine)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "game.igisoro", NULL);

  g_assert_true (g_file_set_contents (path, "[Position \"" BEFORE_E2 "\"]\n\n1. e2\n", -1, NULL));
  assert_run (engine, "replay", path, 0, AFTER_E2 "\n");

  g_assert_true (g_file_set_contents (path, "1. d2\n\na1\n", -1, NULL));
  assert_run (engine, "replay", path, 1, ".*[Ll]ine 3.*a1.*\n");

  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
  assert_run (engine, "replay", path, 1, ".*game.igisoro.*No such file.*\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);

  g_test_add_data_func ("/engine/handshake", argv[1], test_handshake);
  g_test_add_data_func ("/engine/queries", argv[1], test_queries);
  g_test_add_data_func ("/engine/limits", argv[1], test_limits);
  g_test_add_data_func ("/engine/options", argv[1], test_options);
  g_test_add_data_func ("/engine/piped-script", argv[1], test_piped_script);
  g_test_add_data_func ("/engine/manager", argv[1], test_manager);
  g_test_add_data_func ("/engine/wrong-input", argv[1], test_wrong_input);
  g_test_add_data_func ("/engine/line-shapes", argv[1], test_line_shapes);
  g_test_add_data_func ("/engine/command-line", argv[1], test_command_line);
  g_test_add_data_func ("/engine/replay", argv[1], test_replay);
  return g_test_run ();
}
