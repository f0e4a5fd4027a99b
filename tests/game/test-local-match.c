/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "game/igi-local-match.h"
#include "support/igi-test-positions.h"

#define COMPUTER "[South \"Keza\"][North \"Computer 1\"]"

static IgiMatch *
new_match (const char *text)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);

  return igi_local_match_new (game);
}

static guint
n_moves (IgiMatch *match)
{
  return igi_game_get_n_moves (igi_match_get_game (match));
}

static IgiOutcome
outcome (IgiMatch *match)
{
  return igi_game_get_outcome (igi_match_get_game (match));
}

static gboolean
submit (IgiMatch *match, const char *text, GError **error)
{
  IgiPosition position = igi_game_get_position (igi_match_get_game (match));
  IgiMove move = igi_test_move (&position, text);

  return igi_match_submit (match, &move, error);
}

static void
wait_for_turn (IgiMatch *match)
{
  while (!igi_match_allows (match, IGI_MATCH_MOVE))
    g_main_context_iteration (NULL, TRUE);
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_undo_restores (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 30; round++)
    {
      IgiPosition position = igi_test_random_start (rand);
      IgiGame *game = igi_game_new (&position);
      IgiMatch *match = igi_local_match_new (game);
      g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
      guint at;

      g_ptr_array_add (texts, igi_game_text_format (game));
      while (igi_match_allows (match, IGI_MATCH_MOVE))
        {
          IgiMove move = igi_test_random_move (rand, &position);

          if (texts->len == 40)
            igi_match_perform (match, round % 2 ? IGI_MATCH_RESIGN : IGI_MATCH_OFFER_DRAW);
          else
            {
              g_assert_true (igi_match_submit (match, &move, NULL));
              igi_game_add_comment (game, "well played");
            }
          position = igi_game_get_position (game);
          g_ptr_array_add (texts, igi_game_text_format (game));
        }

      at = texts->len - 1;
      for (int step = 0; step < 100; step++)
        {
          gboolean back = at == texts->len - 1 || (at > 0 && g_rand_boolean (rand));
          g_autofree char *text = NULL;

          g_assert_cmpint (igi_match_allows (match, IGI_MATCH_UNDO), ==, at > 0);
          g_assert_cmpint (igi_match_allows (match, IGI_MATCH_REDO), ==, at < texts->len - 1);
          igi_match_perform (match, back ? IGI_MATCH_UNDO : IGI_MATCH_REDO);
          at = back ? at - 1 : at + 1;
          text = igi_game_text_format (game);
          g_assert_cmpstr (text, ==, texts->pdata[at]);
        }
      g_assert_finalize_object (match);
      g_assert_finalize_object (game);
    }
}

static void
test_moves (void)
{
  IgiMatch *match = new_match ("d2 e3");
  g_autoptr (GError) error = NULL;
  guint changes = 0;

  g_signal_connect_swapped (match, "changed", G_CALLBACK (count), &changes);
  igi_match_perform (match, IGI_MATCH_UNDO);
  g_assert_false (submit (match, "a2", &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_MOVE);
  g_assert_true (igi_match_allows (match, IGI_MATCH_REDO));
  g_assert_cmpuint (changes, ==, 1);

  g_assert_true (submit (match, "a3", NULL));
  g_assert_false (igi_match_allows (match, IGI_MATCH_REDO));
  g_assert_cmpuint (changes, ==, 2);
  g_assert_finalize_object (match);
}

static void
test_undo_against_computer (void)
{
  IgiMatch *match = new_match (COMPUTER "d2 e3");

  igi_match_perform (match, IGI_MATCH_UNDO);
  g_assert_cmpuint (n_moves (match), ==, 0);
  igi_match_perform (match, IGI_MATCH_REDO);
  g_assert_cmpuint (n_moves (match), ==, 2);
  g_assert_true (igi_match_allows (match, IGI_MATCH_MOVE));
  g_assert_finalize_object (match);
}

static void
test_undo_while_thinking (void)
{
  IgiMatch *match = new_match (COMPUTER "d2");
  guint changes = 0;

  g_assert_false (submit (match, "e3", NULL));
  igi_match_perform (match, IGI_MATCH_UNDO);
  g_assert_cmpuint (n_moves (match), ==, 0);
  igi_match_perform (match, IGI_MATCH_REDO);

  g_signal_connect_swapped (match, "changed", G_CALLBACK (count), &changes);
  wait_for_turn (match);
  g_assert_cmpuint (n_moves (match), ==, 2);
  g_assert_cmpuint (changes, ==, 1);
  g_assert_finalize_object (match);
}

static void
test_computer_starts (void)
{
  IgiMatch *match = new_match ("[South \"Computer 1\"]");

  g_assert_finalize_object (new_match ("[South \"Computer 5\"]"));
  g_assert_false (igi_match_is_played_here (match, IGI_SOUTH));
  wait_for_turn (match);
  g_assert_cmpuint (n_moves (match), ==, 1);
  g_assert_false (igi_match_allows (match, IGI_MATCH_UNDO));
  g_assert_finalize_object (match);
}

static void
test_resign_while_thinking (void)
{
  IgiMatch *match = new_match (COMPUTER "d2");

  igi_match_perform (match, IGI_MATCH_RESIGN);
  g_assert_cmpint (outcome (match).result, ==, IGI_RESULT_NORTH_WINS);
  igi_match_perform (match, IGI_MATCH_UNDO);
  g_assert_cmpuint (n_moves (match), ==, 0);
  igi_match_perform (match, IGI_MATCH_REDO);
  g_assert_cmpuint (n_moves (match), ==, 1);
  g_assert_cmpint (outcome (match).ending, ==, IGI_ENDING_RESIGNATION);
  g_assert_finalize_object (match);
}

static void
test_draw_offers (void)
{
  IgiMatch *level = new_match (COMPUTER);
  IgiMatch *behind = new_match (
      COMPUTER
      "[Position \"igisoro 3,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0\"]");
  guint refusals = 0;

  igi_match_perform (level, IGI_MATCH_OFFER_DRAW);
  g_assert_cmpint (outcome (level).ending, ==, IGI_ENDING_AGREEMENT);

  g_signal_connect_swapped (behind, "draw-declined", G_CALLBACK (count), &refusals);
  igi_match_perform (behind, IGI_MATCH_OFFER_DRAW);
  g_assert_cmpuint (refusals, ==, 1);
  g_assert_cmpint (outcome (behind).result, ==, IGI_RESULT_NONE);
  g_assert_finalize_object (level);
  g_assert_finalize_object (behind);
}

static void
test_rematch (void)
{
  IgiMatch *match = new_match (COMPUTER "[MatchScore \"2-0\"] d2 e3");
  g_autofree char *saved = NULL;

  g_assert_false (igi_match_allows (match, IGI_MATCH_REMATCH));
  igi_match_perform (match, IGI_MATCH_RESIGN);
  igi_match_perform (match, IGI_MATCH_REMATCH);
  wait_for_turn (match);
  saved = igi_game_text_format (igi_match_get_game (match));
  g_assert_finalize_object (match);

  match = new_match (saved);
  g_assert_cmpuint (n_moves (match), ==, 1);
  g_assert_cmpstr (igi_game_get_name (igi_match_get_game (match), IGI_NORTH), ==, "Keza");
  g_assert_nonnull (igi_game_get_tag (igi_match_get_game (match), "Date"));
  g_assert_cmpuint (igi_match_get_wins (match, IGI_NORTH), ==, 2);
  g_assert_cmpuint (igi_match_get_wins (match, IGI_SOUTH), ==, 1);
  g_assert_finalize_object (match);
}

static void
assert_rematch_starts_from (const char *first, const char *expected)
{
  g_autofree char *text = g_strdup_printf ("[Position \"%s\"]", first);
  IgiMatch *match = new_match (text);
  IgiPosition position;

  igi_match_perform (match, IGI_MATCH_RESIGN);
  igi_match_perform (match, IGI_MATCH_REMATCH);
  position = igi_game_get_position (igi_match_get_game (match));
  g_assert_cmpstr (igi_position_format (&position).text, ==, expected);
  g_assert_cmpint (igi_game_get_home_side (igi_match_get_game (match)), ==, IGI_NORTH);
  g_assert_finalize_object (match);
}

static void
test_rematch_keeps_the_handicap (void)
{
  const char *unplayable =
      "igisoro 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/9,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0";

  assert_rematch_starts_from (
      "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,24,0/40,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0",
      "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,40/0,24,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0");
  assert_rematch_starts_from (unplayable, unplayable);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/local-match/undo-restores", test_undo_restores);
  g_test_add_func ("/local-match/moves", test_moves);
  g_test_add_func ("/local-match/undo-against-computer", test_undo_against_computer);
  g_test_add_func ("/local-match/undo-while-thinking", test_undo_while_thinking);
  g_test_add_func ("/local-match/computer-starts", test_computer_starts);
  g_test_add_func ("/local-match/resign-while-thinking", test_resign_while_thinking);
  g_test_add_func ("/local-match/draw-offers", test_draw_offers);
  g_test_add_func ("/local-match/rematch", test_rematch);
  g_test_add_func ("/local-match/rematch-keeps-the-handicap", test_rematch_keeps_the_handicap);
  return g_test_run ();
}
