/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-streak.h"

/* A game is three characters: its name, the level, and w, l or d for how it ended for the user. */
static void
assert_suggestions (const char *games, const char *expected)
{
  for (IgiSide user = IGI_SOUTH; user <= IGI_NORTH; user++)
    {
      g_auto (GStrv) texts = g_strsplit (games, " ", -1);
      g_autoptr (GString) suggested = g_string_new (NULL);
      IgiStreak streak = { 0 };

      for (int i = 0; texts[i] != NULL; i++)
        {
          const char *text = texts[i];
          IgiSide winner = text[2] == 'w' ? user : igi_side_other (user);
          IgiResult result = text[2] == 'd' ? IGI_RESULT_DRAW : igi_result_win_for (winner);

          g_string_append_printf (
              suggested, "%d", igi_suggest_level (&streak, text[0], text[1] - '0', user, result));
        }
      g_assert_cmpstr (suggested->str, ==, expected);
    }
}

static void
test_once_for_each_run (void)
{
  assert_suggestions ("A2w B2w C2w D2w E2w F2w G2w", "0030000");
  assert_suggestions ("A2l B2l C2l D2l E2l F2l G2l", "0010000");
  assert_suggestions ("A2w B2w C2w D2w E2l F2l G2l H2w I2w J2w", "0030001003");
}

static void
test_broken_run (void)
{
  assert_suggestions ("A2w B2w C2l D2w E2w", "00000");
  assert_suggestions ("A2l B2l C2d D2l E2l F2l", "000001");
  assert_suggestions ("A2w B2w C3w D3w E3w", "00004");
}

static void
test_no_such_level (void)
{
  assert_suggestions ("A5w B5w C5w", "000");
  assert_suggestions ("A1l B1l C1l", "000");
}

static void
test_finished_again (void)
{
  assert_suggestions ("A2w A2w A2w B2w C2w C2w", "000030");
  assert_suggestions ("A2l B2l B2w C2l", "0001");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/streak/once-for-each-run", test_once_for_each_run);
  g_test_add_func ("/streak/broken-run", test_broken_run);
  g_test_add_func ("/streak/no-such-level", test_no_such_level);
  g_test_add_func ("/streak/finished-again", test_finished_again);
  return g_test_run ();
}
