/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The score of a match, its handicap, and its next game. */

#include "game/igi-handicap.h"
#include "game/igi-match-score.h"
#include "game/igi-opening.h"
#include "game/igi-rematch.h"
#include "game/igi-terms.h"
#include "support/igi-test-positions.h"

#define MIDGAME "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,0,0/4,4,4,4,4,4,4,4/8,0,0,0,0,0,0,0 s 0"

static IgiGame *
new_game (IgiTerms terms, IgiHandicap handicap)
{
  IgiPosition start = igi_handicap_lay_out (handicap, IGI_RULES_TRADITIONAL);
  IgiGame *game = igi_game_new (&start);

  igi_game_set_name (game, IGI_SOUTH, "Keza");
  igi_game_set_name (game, IGI_NORTH, "Gatete");
  igi_game_set_terms (game, &terms);
  return game;
}

static IgiSide
find_seat (IgiGame *game, const char *name)
{
  return g_str_equal (igi_game_get_name (game, IGI_SOUTH), name) ? IGI_SOUTH : IGI_NORTH;
}

/* A NULL @winner draws. */
static void
finish (IgiGame *game, const char *winner)
{
  IgiOutcome outcome = { IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT };

  if (winner != NULL)
    outcome = (IgiOutcome){ igi_result_win_for (find_seat (game, winner)), IGI_ENDING_RESIGNATION };
  igi_game_conclude (game, outcome);
}

static void
go_on (IgiGame **game)
{
  g_autoptr (IgiGame) next = igi_game_new_rematch (*game);

  g_set_object (game, next);
}

static void
assert_score (IgiGame *game, guint keza, guint gatete)
{
  IgiMatchScore score = igi_game_get_score (game);

  g_assert_cmpuint (score.wins[find_seat (game, "Keza")], ==, keza);
  g_assert_cmpuint (score.wins[find_seat (game, "Gatete")], ==, gatete);
}

static void
sow_kuvuna (IgiGame *game, IgiSide first)
{
  IgiOpening opening = { .start = igi_game_get_position (game), .first = first };

  for (int pit = 0; pit < 2 * IGI_N_PITS; pit++)
    igi_opening_play (&opening, pit % IGI_N_PITS);
  igi_game_set_opening (game, &opening);
}

static void
test_match_to_two (void)
{
  IgiTerms terms = { .wins = 2, .time = { 300, 5 } };
  g_autoptr (IgiGame) game = new_game (terms, (IgiHandicap){ 0 });
  IgiTerms kept;
  IgiSide winner;

  finish (game, "Keza");
  g_assert_true (igi_game_can_continue (game));
  go_on (&game);
  g_assert_cmpint (find_seat (game, "Keza"), ==, IGI_NORTH);
  assert_score (game, 1, 0);

  finish (game, NULL);
  go_on (&game);
  g_assert_cmpint (find_seat (game, "Keza"), ==, IGI_SOUTH);
  finish (game, "Gatete");
  go_on (&game);
  g_assert_false (igi_match_score_is_won (igi_game_get_score (game), NULL));

  finish (game, "Keza");
  assert_score (game, 2, 1);
  g_assert_true (igi_match_score_is_won (igi_game_get_score (game), &winner));
  g_assert_cmpint (winner, ==, find_seat (game, "Keza"));
  g_assert_false (igi_game_can_continue (game));

  igi_game_truncate (game, 0);
  assert_score (game, 1, 1);
  finish (game, "Keza");

  go_on (&game);
  assert_score (game, 0, 0);
  kept = igi_game_get_terms (game);
  g_assert_true (igi_terms_equal (&kept, &terms));
}

static void
test_without_end (void)
{
  g_autoptr (IgiGame) game = new_game ((IgiTerms){ 0 }, (IgiHandicap){ 0 });

  finish (game, "Keza");
  g_assert_false (igi_game_can_continue (game));
  for (guint wins = 2; wins <= IGI_MATCH_MAX_WINS + 1; wins++)
    {
      go_on (&game);
      finish (game, "Keza");
      assert_score (game, wins, 0);
      g_assert_true (igi_game_can_continue (game));
    }
}

static void
test_after_kuvuna (void)
{
  const char *winners[] = { "Gatete", NULL, "Keza", "Gatete" };
  const gboolean has_starter[] = { TRUE, FALSE, TRUE, FALSE /* a new match */ };
  g_autoptr (IgiGame) game =
      new_game ((IgiTerms){ .kuvuna = TRUE, .wins = 2 }, (IgiHandicap){ IGI_NORTH, 5 });
  IgiPosition start = igi_game_get_position (game);

  for (guint i = 0; i < G_N_ELEMENTS (winners); i++)
    {
      IgiRematch rematch;

      sow_kuvuna (game, IGI_NORTH);
      g_assert_cmpint (igi_game_get_handicap (game).seeds, ==, 5);
      finish (game, winners[i]);
      rematch = igi_game_plan_rematch (game);
      g_assert_true (igi_position_equal (&rematch.start, &start));
      g_assert_cmpint (rematch.has_starter, ==, has_starter[i]);
      if (has_starter[i])
        g_assert_cmpint (rematch.starter, ==, find_seat (game, winners[i]));
      go_on (&game);
      g_assert_cmpint (find_seat (game, "Keza"), ==, IGI_SOUTH);
    }
}

static void
test_impossible_score (void)
{
  const char *texts[] = { "3-0", "1-9", "1", "1-1-1", "-1-0", "a-b", "" };
  g_autoptr (IgiGame) game = new_game ((IgiTerms){ .wins = 3 }, (IgiHandicap){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      igi_game_set_tag (game, "MatchScore", texts[i]);
      assert_score (game, 0, 0);
    }
}

static void
test_handicap_stays_with_its_owner (void)
{
  for (int seeds = 1; seeds <= IGI_HANDICAP_MAX_SEEDS; seeds++)
    {
      g_autoptr (IgiGame) game = new_game ((IgiTerms){ 0 }, (IgiHandicap){ IGI_SOUTH, seeds });

      for (int i = 0; i < 2; i++)
        {
          IgiPosition first = igi_game_get_position (game);
          IgiHandicap handicap = igi_game_get_handicap (game);

          g_assert_cmpint (handicap.giver, ==, find_seat (game, "Keza"));
          g_assert_cmpint (handicap.seeds, ==, seeds);
          g_assert_cmpint (igi_position_count_seeds (&first, handicap.giver), ==, 32 - seeds);
          finish (game, "Keza");
          go_on (&game);
        }
    }
}

static void
test_uneven_position_is_no_handicap (void)
{
  IgiPosition position = igi_test_position (MIDGAME);
  g_autoptr (IgiGame) game = igi_game_new (&position);

  g_assert_cmpint (igi_game_get_handicap (game).seeds, ==, 0);
  igi_game_set_terms (game, &(IgiTerms){ .arranges = TRUE });
  g_assert_cmpint (igi_game_get_handicap (game).seeds, ==, 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rematch/match-to-two", test_match_to_two);
  g_test_add_func ("/rematch/without-end", test_without_end);
  g_test_add_func ("/rematch/after-kuvuna", test_after_kuvuna);
  g_test_add_func ("/rematch/impossible-score", test_impossible_score);
  g_test_add_func ("/rematch/handicap-stays-with-its-owner", test_handicap_stays_with_its_owner);
  g_test_add_func ("/rematch/uneven-position-is-no-handicap", test_uneven_position_is_no_handicap);
  return g_test_run ();
}
