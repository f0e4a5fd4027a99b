/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the match runner as its users do. Arguments: the runner, then the engine. */

#include <glib/gstdio.h>

#include "game/igi-game-text.h"
#include "igi-openings.h"
#include "rules/igi-notation.h"

/* Returns the report, followed by what went to standard error. */
static char *
run_match (const char *runner, const char *options, const char *a, const char *b, int status)
{
  g_autofree char *quoted_runner = g_shell_quote (runner);
  g_autofree char *quoted_a = g_shell_quote (a);
  g_autofree char *quoted_b = g_shell_quote (b);
  g_autofree char *command = g_strjoin (" ", quoted_runner, options, quoted_a, quoted_b, NULL);
  g_autofree char *out = NULL, *err = NULL;
  g_autoptr (GError) error = NULL;
  int wait_status;

  g_spawn_command_line_sync (command, &out, &err, &wait_status, &error);
  g_assert_no_error (error);
  if (status == 0)
    g_assert_true (g_spawn_check_wait_status (wait_status, NULL));
  else
    {
      g_spawn_check_wait_status (wait_status, &error);
      g_assert_error (error, G_SPAWN_EXIT_ERROR, status);
    }
  return g_strconcat (out, err, NULL);
}

static char *
run_against_random (const char *const *programs, const char *options, int status)
{
  g_autofree char *engine = g_shell_quote (programs[1]);

  return run_match (programs[0], options, engine, "random", status);
}

static void
assert_says (const char *report, const char *words)
{
  if (strstr (report, words) == NULL)
    g_test_fail_printf ("'%s' is not in: %s", words, report);
}

static void
test_engine_beats_random (gconstpointer programs)
{
  g_autofree char *report = run_against_random (programs, "-n 3 -j 2 --go 'depth 5'", 0);

  assert_says (report, "A scores 100.0%");
  assert_says (report, "Games: 6; won 6, drawn 0, lost 0");
}

static void
test_seed_decides (gconstpointer programs)
{
  g_autofree char *one = run_against_random (programs, "-n 40 -a Level=1", 0);
  g_autofree char *again = run_against_random (programs, "-n 40 -a Level=1 -j 3", 0);
  g_autofree char *other = run_against_random (programs, "-n 40 -a Level=1 --seed 2", 0);

  g_assert_cmpstr (one, ==, again);
  g_assert_cmpstr (one, !=, other);
}

static void
test_forfeits (gconstpointer data)
{
  const char *const *programs = data;
  const char *const cases[][3] = {
    { "illegal", "-n 1", "B: illegal moves 2, crashes 0, hangs 0" },
    { "crash", "-n 1", "B: illegal moves 0, crashes 2, hangs 0" },
    { "hang", "-n 1 --patience 2000", "B: illegal moves 0, crashes 0, hangs 2" },
  };
  g_autofree char *mock =
      g_shell_quote (g_test_get_filename (G_TEST_DIST, "tools/mock-engine", NULL));

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strjoin (" ", mock, cases[i][0], NULL);
      g_autofree char *report = run_match (programs[0], cases[i][1], "random", command, 3);

      assert_says (report, "won 2, drawn 0, lost 0");
      assert_says (report, "A: illegal moves 0, crashes 0, hangs 0");
      assert_says (report, cases[i][2]);
    }
}

static void
test_mistakes_are_not_forfeits (gconstpointer programs)
{
  const char *const cases[][2] = {
    { "-a Colour=1", "Colour=1" },       { "-a Level=9", "refused" },
    { "--go sideways", "refused" },      { "--rules tsoro", "tsoro 0,0" },
    { "-o missing.txt", "missing.txt" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *report = run_against_random (programs, cases[i][0], 1);

      assert_says (report, cases[i][1]);
    }
}

static void
assert_recorded_alike (const char *path, const char *line)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (IgiGame) game = igi_game_text_load (file, NULL, NULL);
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);
  g_auto (GStrv) moves = g_strsplit (fields[1], " ", -1);
  IgiPosition first = igi_game_get_position_at (game, 0);

  g_assert_cmpint (first.rules, ==, IGI_RULES_TRADITIONAL);
  g_assert_cmpstr (fields[0], ==, igi_position_format (&first).text);
  g_assert_cmpuint (g_strv_length (moves), ==, igi_game_get_n_moves (game));
  for (guint ply = 0; moves[ply] != NULL; ply++)
    {
      IgiMove move = igi_game_get_move (game, ply);

      g_assert_cmpstr (moves[ply], ==, igi_move_format (first.rules, &move).text);
    }
  g_assert_cmpstr (fields[2], ==,
                   igi_game_get_outcome (game).result == IGI_RESULT_SOUTH_WINS ? "p1win" : "p2win");
}

static void
test_records (gconstpointer data)
{
  const char *const *programs = data;
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *list = g_build_filename (folder, "moves.tsv", NULL);
  g_autofree char *options = g_strdup_printf ("-n 1 --rules igisoro+reverse+pass+lap "
                                              "--random-plies 2 --games '%s' --moves '%s'",
                                              folder, list);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_free (run_match (programs[0], options, "random", "random", 0));
  g_assert_true (g_file_get_contents (list, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 2);
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%05d.igisoro", folder, i + 1);

      assert_recorded_alike (path, lines[i]);
      g_remove (path);
    }
  g_remove (list);
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_book (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "../tools/match/openings.txt", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) book = igi_openings_load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (book->len, >=, 400);
  for (guint i = 0; i < book->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (igi_position_equal (&g_array_index (book, IgiPosition, i),
                                          &g_array_index (book, IgiPosition, j)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 3);
  g_test_add_data_func ("/match/engine-beats-random", argv + 1, test_engine_beats_random);
  g_test_add_data_func ("/match/seed-decides", argv + 1, test_seed_decides);
  g_test_add_data_func ("/match/forfeits", argv + 1, test_forfeits);
  g_test_add_data_func ("/match/mistakes", argv + 1, test_mistakes_are_not_forfeits);
  g_test_add_data_func ("/match/records", argv + 1, test_records);
  g_test_add_func ("/match/book", test_book);
  return g_test_run ();
}
