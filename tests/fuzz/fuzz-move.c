/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is a position, then one move on each line. Those that are legal are played. */

#include "fuzz/igi-fuzz.h"
#include "game/igi-error.h"

static bool
is_another_move (const IgiMove *move, const IgiPosition *after, void *sought)
{
  return !igi_move_equal (move, sought);
}

static void
check_pit (IgiRules rules, const char *text)
{
  IgiPit pit = igi_pit_parse (rules, text);

  if (pit == IGI_NO_PIT)
    return;
  g_assert_true (igi_pit_exists (rules, pit));
  g_assert_cmpint (g_ascii_strcasecmp (igi_pit_name (rules, pit).text, text), ==, 0);
}

static void
try_move (IgiPosition *position, const char *text)
{
  g_autoptr (GError) error = NULL;
  IgiMove spelt, read;
  gboolean legal = igi_read_move (text, position, &read, &error);

  igi_fuzz_check_error (legal, error);
  if (igi_move_parse (position->rules, text, &spelt) != IGI_FAULT_NONE)
    {
      g_assert_false (legal);
      return;
    }

  /* But for the case of its letters, a move has one spelling. */
  g_assert_cmpint (g_ascii_strcasecmp (igi_move_format (position->rules, &spelt).text, text), ==,
                   0);
  g_assert_cmpint (legal, ==, !igi_move_foreach (position, is_another_move, &spelt));
  if (!legal)
    return;
  g_assert_true (igi_move_equal (&spelt, &read));
  g_assert_cmpint (igi_move_play (&read, position, position), ==, IGI_FAULT_NONE);
  g_assert_cmpint (igi_position_check (position), ==, IGI_FAULT_NONE);
}

void
igi_fuzz_move (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_TRADITIONAL);

  for (char **line = lines; *line != NULL; line++)
    if (line != lines || igi_position_parse (*line, &position) != IGI_FAULT_NONE)
      {
        check_pit (position.rules, *line);
        try_move (&position, *line);
      }
}
