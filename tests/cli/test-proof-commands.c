/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `prove`, `proof` and `verify` as they are typed, and every shipped proof. The engine's path is
 * the argument. */

#include <gio/gio.h>
#include <glib/gstdio.h>

#define START_ROWS "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0"
#define WON "igisoro 0,0,0,0,0,0,1,0/0,0,0,0,3,1,0,2/0,3,8,0,2,5,1,1/5,3,1,2,9,6,2,9 s 0"
#define ENDLESS "igisoro 0,0,0,0,0,0,1,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,1,0,0,0,0,0,0 s 0"
#define TSORO "tsoro 3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3 s 0"

/* The columns of data/proofs/results.tsv that matter here */
enum
{
  RULES,
  AFTER,
  WINNER,
  POSITIONS = 4,
  LONGEST,
  SHIPPED,
  POSITION = 9,
};

static char *engine;

/* @command is a line for the shell, in which "$0" is the engine and "$1" is @position. */
static void
assert_run (const char *command, const char *position, int status, const char *pattern)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL,
                        "sh", "-c", command, engine, position, NULL);
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  if (g_subprocess_get_exit_status (process) != status || !g_pattern_match_simple (pattern, output))
    g_test_fail_printf ("%s gave %d and %.500s", command, g_subprocess_get_exit_status (process),
                        output);
}

static void
test_prove (void)
{
  assert_run ("\"$0\" prove --threads 2 \"$1\" 2>/dev/null | \"$0\" verify - \"$1\"", WON, 0,
              "winner South\nlongest *\npositions *\n");
  assert_run ("\"$0\" prove \"$1\" 2>&1 >/dev/null", WON, 0, "*searched*winner South\n*");
}

static void
test_full_disk (void)
{
  assert_run ("\"$0\" prove \"$1\" >/dev/full", WON, 1, "*No space*");
  assert_run ("\"$0\" prove \"$1\" | \"$0\" verify - \"$1\" >/dev/full", WON, 1, "*No space*");
  assert_run ("echo d2 | \"$0\" replay /dev/stdin >/dev/full", NULL, 1, "*No space*");
}

static void
test_unproved (void)
{
  assert_run ("\"$0\" prove \"$1\"", ENDLESS, 3, "*Neither side*");
  assert_run ("\"$0\" prove --seconds 0", NULL, 3, "*time ran out*");
  assert_run ("\"$0\" prove --seconds 0 2>/dev/null", NULL, 3, "");
  assert_run ("\"$0\" prove --memory 1", NULL, 3, "*memory ran out*");
  assert_run ("\"$0\" proof \"$1\"", TSORO, 3, "*No shipped proof*");
  assert_run ("\"$0\" proof \"$1\"", "igisoro " START_ROWS " s 90", 3, "*No shipped proof*");
}

static void
test_refusals (void)
{
  assert_run ("\"$0\" verify", NULL, 2, "*verify FILE*");
  assert_run ("\"$0\" verify no-such-file", NULL, 1, "*no-such-file*No such file*");
  assert_run ("\"$0\" verify /dev/null", NULL, 1, "*igisoro " START_ROWS " s 0: *no line*");
  assert_run ("\"$0\" verify /dev/zero", NULL, 1, "*Line 1*");
  assert_run ("\"$0\" prove $1", WON, 2, "*quotes*");
  assert_run ("\"$0\" prove chess", NULL, 2, "*rules*");
  assert_run ("\"$0\" prove --threads 0", NULL, 2, "*--threads*");
  assert_run ("\"$0\" prove --seconds nan", NULL, 2, "*--seconds*");
  assert_run ("\"$0\" proof --threads 2", NULL, 2, "*\"prove\" only*");
}

static void
test_shipped (gconstpointer data)
{
  const char *const *row = data;
  g_autofree char *facts = g_strdup_printf ("winner %s\nlongest %s\npositions %s\n", row[WINNER],
                                            row[LONGEST], row[POSITIONS]);

  assert_run ("\"$0\" proof \"$1\" 2>/dev/null | \"$0\" verify - \"$1\"", row[POSITION], 0, facts);
}

static void
test_table_size (void)
{
  GStatBuf table;

  g_assert_no_errno (
      g_stat (g_test_get_filename (G_TEST_DIST, "../data/proofs/proofs.bin", NULL), &table));
  g_assert_cmpint (table.st_size, <=, 4000000);
}

static void
add_shipped_tests (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "../data/proofs/results.tsv", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  int n_shipped = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) row = g_strsplit (*line, "\t", -1);
      g_autofree char *name = NULL;

      g_assert_cmpuint (g_strv_length (row), ==, POSITION + 1);
      if (!g_str_equal (row[SHIPPED], "yes"))
        continue;
      name = g_strdup_printf ("/proof-commands/shipped/%s/%s", row[RULES], row[AFTER]);
      g_test_add_data_func_full (name, g_steal_pointer (&row), test_shipped,
                                 (GDestroyNotify) g_strfreev);
      n_shipped++;
    }
  g_assert_cmpint (n_shipped, >=, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  engine = argv[1];
  g_test_add_func ("/proof-commands/prove", test_prove);
  g_test_add_func ("/proof-commands/full-disk", test_full_disk);
  g_test_add_func ("/proof-commands/unproved", test_unproved);
  g_test_add_func ("/proof-commands/refusals", test_refusals);
  g_test_add_func ("/proof-commands/table-size", test_table_size);
  add_shipped_tests ();
  return g_test_run ();
}
