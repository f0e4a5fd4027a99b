/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fuzz/igi-fuzz.h"
#include "game/igi-game-reader.h"
#include "game/igi-game-text.h"
#include "game/igi-handicap.h"
#include "game/igi-local-clocks.h"
#include "game/igi-match-score.h"
#include "game/igi-note.h"
#include "game/igi-opening.h"
#include "game/igi-rematch.h"

static void
check_reads_back (IgiGame *game)
{
  g_autofree char *text = igi_game_text_format (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) again = igi_game_text_parse (text, -1, &error);

  g_assert_no_error (error);
  igi_fuzz_check_same_game (game, again);
}

static void
check_short_name (const char *name)
{
  if (name == NULL)
    return;
  g_assert_true (g_utf8_validate (name, -1, NULL));
  g_assert_null (strpbrk (name, "\r\n"));
}

/* A list of games must show what the game shows once it is opened. */
static void
check_summary (IgiGame *game)
{
  g_autofree char *text = igi_game_text_format (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) summary = igi_game_text_parse_summary (text, &error);

  g_assert_no_error (error);
  g_assert_cmpint (igi_game_get_outcome (summary).result, ==, igi_game_get_outcome (game).result);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      const char *name = igi_game_get_short_name (game, side);

      check_short_name (name);
      g_assert_cmpstr (igi_game_get_short_name (summary, side), ==, name);
    }
}

static void
check_notes (IgiGame *game)
{
  g_autoptr (IgiMoveTree) tree = igi_game_make_tree (game);
  g_autoptr (IgiMoveTree) copy = igi_move_tree_copy (tree);

  for (guint node = 0; node < igi_move_tree_get_size (tree); node++)
    {
      g_auto (IgiNote) note = igi_note_read (igi_move_tree_get (tree, node));
      g_auto (IgiNote) again = { 0 };

      g_assert_true (g_utf8_validate (note.text, -1, NULL));
      g_set_str (&note.text, "Words");
      igi_note_write (&note, copy, node);
      again = igi_note_read (igi_move_tree_get (copy, node));
      g_assert_cmpuint (again.rings, ==, note.rings);
      g_assert_cmpmem (again.arrows, sizeof again.arrows, note.arrows, sizeof note.arrows);
    }
}

static void
check_clocks (IgiGame *game)
{
  IgiLocalClocks *clocks = igi_local_clocks_new (NULL, NULL);
  IgiClockReading reading;

  igi_local_clocks_follow (clocks, game);
  if (igi_local_clocks_read (clocks, &reading))
    {
      g_assert_cmpint (MIN (reading.time_left[IGI_SOUTH], reading.time_left[IGI_NORTH]), >=, 0);
      g_assert_cmpint (igi_local_clocks_allot (clocks), >, 0);
    }
  igi_local_clocks_free (clocks);
}

/* The tags of a match: its terms, score, set-up and clocks. */
static void
check_match (IgiGame *game)
{
  IgiTerms terms = igi_game_get_terms (game);
  IgiPosition first = igi_game_get_position_at (game, 0), opened;
  IgiOpening opening;

  g_assert_true (igi_time_control_is_valid (terms.time) && igi_terms_allows_wins (terms.wins));
  g_assert_false (igi_match_score_is_won (igi_game_get_score_before (game), NULL));
  g_assert_cmpint (igi_game_get_handicap (game).seeds, <=, IGI_HANDICAP_MAX_SEEDS);
  if (igi_game_get_opening (game, &opening))
    {
      opened = igi_opening_get_position (&opening);
      g_assert_true (igi_position_equal (&opened, &first));
    }
  check_clocks (game);
  if (igi_game_is_over (game))
    {
      g_autoptr (IgiGame) next = igi_game_new_rematch (game);

      check_reads_back (next);
    }
}

/* Also the parts before mistakes, and the later games of a text. */
static void
check_readings (const char *data, gsize size)
{
  g_autoptr (GArray) readings = igi_read_games (data, (gssize) size, NULL);

  for (guint i = 0; readings != NULL && i < readings->len; i++)
    {
      const IgiReading *reading = &g_array_index (readings, IgiReading, i);

      g_assert_true (reading->game != NULL || reading->error != NULL);
      if (reading->game != NULL)
        {
          check_reads_back (reading->game);
          check_notes (reading->game);
        }
    }
}

void
igi_fuzz_game (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) summary_error = NULL;
  g_autoptr (IgiGame) game = igi_game_text_parse (data, (gssize) size, &error);
  g_autoptr (IgiGame) summary = igi_game_text_parse_summary (text, &summary_error);

  igi_fuzz_check_error (game != NULL, error);
  igi_fuzz_check_error (summary != NULL, summary_error);
  check_readings (data, size);
  if (game == NULL)
    return;

  g_assert_nonnull (summary);
  check_summary (game);
  check_match (game);
  igi_game_truncate (game, igi_game_get_n_moves (game) / 2);
  check_reads_back (game);
}
