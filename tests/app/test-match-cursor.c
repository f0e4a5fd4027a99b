/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-match-cursor.h"
#include "app/igi-move-hint.h"
#include "game/igi-game-text.h"
#include "game/igi-local-match.h"
#include "rules/igi-notation.h"

/* South wins with e2. */
#define WIN \
  "[Position \"igisoro 0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0\"]"

static IgiMatchCursor *
new_cursor (IgiMatch *(*new_match) (IgiGame *game), const char *text)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);
  g_autoptr (IgiMatch) match = new_match (game);

  return igi_match_cursor_new (match);
}

static void
test_result_follows_the_sowing (void)
{
  IgiMatchCursor *cursor = new_cursor (igi_local_match_new, WIN);
  IgiMove move = { .pit = igi_pit_parse (IGI_RULES_STANDARD, "e2") };

  g_assert_cmpint (igi_match_cursor_get_input_state (cursor), ==, IGI_INPUT_ALLOWED);
  g_assert_true (igi_match_submit (igi_match_cursor_get_match (cursor), &move, NULL));
  g_assert_false (igi_match_cursor_is_at_result (cursor));
  g_assert_cmpuint (igi_match_cursor_get_score (cursor).wins[IGI_SOUTH], ==, 0);

  igi_match_cursor_advance (cursor, 1);
  g_assert_true (igi_match_cursor_is_at_result (cursor));
  g_assert_cmpint (igi_match_cursor_get_input_state (cursor), ==, IGI_INPUT_GAME_OVER);
  g_assert_cmpuint (igi_match_cursor_get_score (cursor).wins[IGI_SOUTH], ==, 1);
  g_assert_cmpuint (igi_match_cursor_get_score (cursor).wins[IGI_NORTH], ==, 0);

  igi_match_perform (igi_match_cursor_get_match (cursor), IGI_MATCH_REMATCH);
  g_assert_cmpuint (igi_match_cursor_get_score (cursor).wins[IGI_NORTH], ==, 1);
  g_assert_cmpint (igi_match_cursor_get_near_side (cursor), ==, IGI_NORTH);
  g_object_set (cursor, "turned", TRUE, NULL);
  g_assert_cmpint (igi_match_cursor_get_near_side (cursor), ==, IGI_SOUTH);
  g_assert_finalize_object (cursor);
}

static void
test_browsing_ends_at_the_latest_move (void)
{
  IgiMatchCursor *cursor = new_cursor (igi_local_match_new, "d2 e3 c2");

  igi_match_cursor_go_to (cursor, 1);
  g_assert_cmpint (igi_match_cursor_get_input_state (cursor), ==, IGI_INPUT_BROWSING);
  g_assert_cmpint (igi_match_cursor_get_position (cursor).side, ==, IGI_NORTH);
  igi_match_cursor_advance (cursor, 2);
  g_assert_true (igi_match_cursor_is_browsing (cursor));
  igi_match_cursor_advance (cursor, 3);
  g_assert_cmpint (igi_match_cursor_get_input_state (cursor), ==, IGI_INPUT_ALLOWED);
  g_assert_finalize_object (cursor);
}

static void
test_hint_comes_in_steps (void)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (WIN, -1, NULL);
  IgiPosition position = igi_game_get_position (game);
  IgiMoveHint *hint = igi_move_hint_new (&position);

  g_assert_finalize_object (igi_move_hint_new (&position));
  igi_move_hint_tell_more (hint);
  g_assert_cmpuint (igi_move_hint_get_step (hint), ==, 0);
  while (igi_move_hint_get_step (hint) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (igi_pit_name (position.rules, igi_move_hint_get_advice (hint)->move.pit).text,
                   ==, "e2");
  igi_move_hint_tell_more (hint);
  g_assert_cmpuint (igi_move_hint_get_step (hint), ==, 2);
  g_assert_finalize_object (hint);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cursor/result", test_result_follows_the_sowing);
  g_test_add_func ("/cursor/browsing", test_browsing_ends_at_the_latest_move);
  g_test_add_func ("/hint/steps", test_hint_comes_in_steps);
  return g_test_run ();
}
