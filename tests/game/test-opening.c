/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-game-text.h"
#include "game/igi-opening.h"
#include "game/igi-terms.h"
#include "rules/igi-notation.h"

static IgiOpening
open_with (const IgiPosition *start, const char *moves)
{
  IgiOpening opening = { .start = *start };
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    g_assert_true (igi_opening_play (&opening, igi_pit_parse (start->rules, names[i])));
  return opening;
}

static IgiGame *
save_and_load (IgiGame *game)
{
  g_autofree char *text = igi_game_text_format (game);

  g_assert_true (g_str_has_prefix (text, "[Format \"1\"]"));
  return igi_game_text_parse (text, -1, NULL);
}

static void
test_halves_never_meet (void)
{
  IgiPosition start = igi_position_start (IGI_RULES_TRADITIONAL);
  IgiOpening opening = open_with (&start, "a2 h3 c2 f3");
  IgiPosition first;

  opening.first = IGI_NORTH;
  first = igi_opening_get_position (&opening);
  g_assert_cmpstr (igi_position_format (&first).text, ==,
                   "igisoro+reverse+pass+lap "
                   "0,0,1,1,0,2,0,2/4,4,4,4,4,0,5,1/1,5,0,4,4,4,4,4/2,0,2,0,1,1,0,0 n 0");
  g_assert_false (igi_opening_play (&opening, igi_pit_parse (start.rules, "e2")));
  g_assert_false (igi_opening_play (&opening, IGI_NO_PIT));
}

static void
test_there_are_52_halves (void)
{
  g_autoptr (GHashTable) halves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int pair = 0; pair < IGI_RING_SIZE * IGI_RING_SIZE; pair++)
    {
      IgiOpening opening = { .start = igi_position_start (IGI_RULES_STANDARD) };
      IgiPosition half;

      if (!igi_opening_play (&opening, pair / IGI_RING_SIZE) ||
          !igi_opening_play (&opening, pair % IGI_RING_SIZE))
        continue;
      half = igi_opening_get_half (&opening, IGI_SOUTH, IGI_KUVUNA_MOVES);
      g_hash_table_add (halves, g_strdup (igi_position_format (&half).text));
    }
  g_assert_cmpuint (g_hash_table_size (halves), ==, 52);
}

static void
test_no_pair_ends_kuvuna (void)
{
  IgiPosition start = { .seeds = { [0] = 2, [IGI_RING_SIZE] = 2 } };
  IgiOpening opening = open_with (&start, "a1");

  g_assert_cmpuint (igi_opening_playable_pits (&opening, IGI_SOUTH), ==, 0);
  g_assert_cmpuint (igi_opening_playable_pits (&opening, IGI_NORTH), !=, 0);
}

static void
test_saved_game_keeps_it (void)
{
  IgiPosition start = igi_position_start (IGI_RULES_STANDARD);
  g_autoptr (IgiGame) game = igi_game_new (&start);
  g_autoptr (IgiGame) loaded = NULL;
  IgiOpening opening, read;

  start.seeds[0] = 4;
  start.seeds[8] = 0;
  opening = open_with (&start, "a1 g2 b3 c3");
  opening.first = IGI_NORTH;
  opening.by_lot = TRUE;
  igi_game_set_opening (game, &opening);
  loaded = save_and_load (game);

  g_assert_true (igi_game_get_opening (loaded, &read));
  g_assert_true (igi_position_equal (&read.start, &start));
  g_assert_cmpmem (read.moves, sizeof read.moves, opening.moves, sizeof opening.moves);
  g_assert_true (read.by_lot && read.first == IGI_NORTH);

  igi_game_set_tag (loaded, "Kuvuna", "a1 f2 b3 c3");
  g_assert_false (igi_game_get_opening (loaded, &read));
  g_assert_cmpuint (read.n_moves[IGI_SOUTH], ==, 0);
}

static void
test_saved_game_keeps_terms (void)
{
  IgiPosition start = igi_position_start (IGI_RULES_STANDARD);
  const IgiTerms cases[] = {
    { 0 },
    { .kuvuna = TRUE, .wins = 7 },
    { .arranges = TRUE, .time = { 10, 0 } },
    { .arranges = TRUE, .kuvuna = TRUE, .wins = 1, .time = { 300, 5 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiGame) game = igi_game_new (&start);
      g_autoptr (IgiGame) loaded = NULL;
      IgiTerms terms;

      igi_game_set_terms (game, &cases[i]);
      loaded = save_and_load (game);
      terms = igi_game_get_terms (loaded);
      g_assert_true (igi_terms_equal (&terms, &cases[i]));
      g_assert_cmpint (igi_terms_are_ordinary (&terms), ==, i == 0);
    }
}

static void
test_strange_terms_are_absent (void)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (
      "[Opening \"Sicilian\"] [MatchLength \"4\"] [TimeControl \"9+1\"] d2", -1, NULL);
  IgiTerms terms = igi_game_get_terms (game);

  g_assert_true (igi_terms_are_ordinary (&terms));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opening/halves-never-meet", test_halves_never_meet);
  g_test_add_func ("/opening/there-are-52-halves", test_there_are_52_halves);
  g_test_add_func ("/opening/no-pair-ends-kuvuna", test_no_pair_ends_kuvuna);
  g_test_add_func ("/opening/saved-game-keeps-it", test_saved_game_keeps_it);
  g_test_add_func ("/terms/saved-game-keeps-them", test_saved_game_keeps_terms);
  g_test_add_func ("/terms/strange-ones-are-absent", test_strange_terms_are_absent);
  return g_test_run ();
}
