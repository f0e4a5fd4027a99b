/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fuzz/igi-fuzz.h"

void
igi_fuzz_check_words (const char *text)
{
  g_assert_nonnull (text);
  g_assert_cmpstr (text, !=, "");
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

void
igi_fuzz_check_error (gboolean accepted, const GError *error)
{
  if (accepted)
    g_assert_no_error (error);
  else
    igi_fuzz_check_words (error != NULL ? error->message : NULL);
}

static void
check_same_play (IgiGame *game, IgiGame *other)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiPosition other_first = igi_game_get_position_at (other, 0);

  g_assert_true (igi_position_equal (&first, &other_first));
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, igi_game_get_n_moves (other));
  for (guint ply = 0; ply < igi_game_get_n_moves (game); ply++)
    {
      IgiMove move = igi_game_get_move (game, ply);
      IgiMove other_move = igi_game_get_move (other, ply);

      g_assert_true (igi_move_equal (&move, &other_move));
    }
  g_assert_cmpint (igi_game_get_outcome (game).result, ==, igi_game_get_outcome (other).result);
  g_assert_cmpint (igi_game_get_outcome (game).ending, ==, igi_game_get_outcome (other).ending);
}

static void
check_same_notes (IgiGame *game, IgiGame *other)
{
  guint n_tags, n_other_tags, n_comments, n_other_comments;
  const IgiTag *tags = igi_game_get_tags (game, &n_tags);
  const IgiTag *other_tags = igi_game_get_tags (other, &n_other_tags);
  const IgiComment *comments = igi_game_get_comments (game, &n_comments);
  const IgiComment *other_comments = igi_game_get_comments (other, &n_other_comments);

  g_assert_cmpuint (n_tags, ==, n_other_tags);
  for (guint i = 0; i < n_tags; i++)
    {
      g_assert_cmpstr (tags[i].name, ==, other_tags[i].name);
      g_assert_cmpstr (tags[i].value, ==, other_tags[i].value);
    }
  g_assert_cmpuint (n_comments, ==, n_other_comments);
  for (guint i = 0; i < n_comments; i++)
    {
      g_assert_cmpuint (comments[i].ply, ==, other_comments[i].ply);
      g_assert_cmpstr (comments[i].text, ==, other_comments[i].text);
    }
}

void
igi_fuzz_check_same_game (IgiGame *game, IgiGame *other)
{
  check_same_play (game, other);
  check_same_notes (game, other);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      g_assert_cmpstr (igi_game_get_name (game, side), ==, igi_game_get_name (other, side));
      g_assert_cmpint (igi_game_get_level (game, side), ==, igi_game_get_level (other, side));
    }
}
