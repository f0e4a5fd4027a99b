/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saved games as people write them, through `igisoro-engine replay`, whose path is the argument. */

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "game/igi-game-text.h"

#define FIRST "igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"
#define LAST "igisoro 0,0,0,0,1,1,1,0/0,0,0,0,0,0,0,0/1,1,3,2,0,0,0,0/1,1,1,0,0,0,0,0 s 1"
#define TAG "[Position \"" FIRST "\"]"

static char *
replay (const char *engine, const char *text, int status)
{
  g_autofree char *folder = g_dir_make_tmp ("our games XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "umukino wa 1 – 游戏.igisoro", NULL);
  g_autoptr (GSubprocess) process = NULL;
  char *output = NULL;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE,
                              NULL, engine, "replay", path, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  if (g_subprocess_get_exit_status (process) != status)
    g_test_fail_printf ("%.200s gave %s", text, output);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
  return output;
}

static void
test_forms (gconstpointer engine)
{
  static const char *const forms[] = {
    TAG "\n\n1. e2 h4\n",
    "\xef\xbb\xbf" TAG "\n1. e2 h4\n",
    TAG "\r\n\r\n1. e2\r\nh4\r\n",
    TAG "\n1. e2 h4",
    "\n\n" TAG "\n\n\ne2\n\nh4\n\n",
    TAG "\n1.\te2\th4\n",
    "[Position\u00a0\"" FIRST "\"]\n1.\u00a0e2\u00a0h4\n",
    "[POSITION \"" FIRST "\"]\n1. E2 H4\n",
    TAG "\ne2,h4,\n",
    TAG "\n1.e2 2.h4\n",
    "[Position “" FIRST "”]\n[South “Keza”]\ne2 h4\n",
    "[Date \"25/12/2026\"]\n" TAG "\ne2 h4\n",
    "[Date \"Ukuboza 25, 2026\"]\n" TAG "\ne2 h4\n",
    "Class B2 final\n" TAG "\ne2 h4\n",
    "[South \"明子\"]\n[North \"ليلى\"]\n" TAG "\ne2 h4\n",
    "[South \"<b>\\\"K\\\"\\n&\"]\n" TAG "\ne2 h4\n",
    "> " TAG "\n>\n> 1. e2 h4\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *output = replay (engine, forms[i], 0);

      g_assert_cmpstr (output, ==, LAST "\n");
    }
}

static void
assert_refused (const char *engine, const char *text, const char *cause)
{
  g_autofree char *output = replay (engine, text, 1);

  if (strstr (output, cause) == NULL)
    g_test_fail_printf ("%s lacks %s", output, cause);
}

static void
test_refusals (gconstpointer engine)
{
  g_autofree char *huge = g_strnfill (IGI_GAME_TEXT_MAX_BYTES + 1, ' ');

  assert_refused (engine, "\n[South \"Andr\xe9\"]\nd2", "Line 2: This is not UTF-8");
  assert_refused (engine, "\xff\xfe[", "Line 1: This is not UTF-8");
  assert_refused (engine, "d2 e3\r\n\r\nd3", "Line 3: “d3” cannot be played.");
  assert_refused (engine, "d2 e3\nc", "Line 2: “c” cannot be played.");
  assert_refused (engine, "[Format \"3\"]\nd2", "Line 1: This game is in a newer format.");
  assert_refused (engine, TAG "\ne2\n\n" TAG "\ne2", "Line 4: Another game");
  assert_refused (engine, "d2 1-0\nd2 0-1", "Line 2: Another game");
  assert_refused (engine, "", "There is no game here.");
  assert_refused (engine, huge, "1 MiB");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);

  g_test_add_data_func ("/replay/forms", argv[1], test_forms);
  g_test_add_data_func ("/replay/refusals", argv[1], test_refusals);
  return g_test_run ();
}
