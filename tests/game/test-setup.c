/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-editor.h"
#include "game/igi-setup.h"
#include "support/igi-test-positions.h"

#define EMPTY_ROW "0,0,0,0,0,0,0,0"

static const IgiTerms ARRANGED = { .arranges = TRUE };
static const IgiTerms KUVUNA = { .kuvuna = TRUE };
static const IgiTerms BOTH = { .arranges = TRUE, .kuvuna = TRUE };

static IgiGame *
new_game (const IgiTerms *terms, int south_seeds, int south_level, int north_level)
{
  IgiPosition start =
      igi_pattern_lay_out (IGI_PATTERN_USUAL, IGI_RULES_TRADITIONAL, IGI_SOUTH, south_seeds);
  IgiPosition north =
      igi_pattern_lay_out (IGI_PATTERN_USUAL, IGI_RULES_TRADITIONAL, IGI_NORTH, 64 - south_seeds);
  IgiGame *game;

  igi_position_set_half (&start, &north);
  game = igi_game_new (&start);
  igi_game_set_terms (game, terms);
  igi_game_set_level (game, IGI_SOUTH, south_level);
  igi_game_set_level (game, IGI_NORTH, north_level);
  return game;
}

static IgiSetup *
new_setup (int south_level, int north_level, guint32 seed)
{
  g_autoptr (IgiGame) game = new_game (&ARRANGED, 32, south_level, north_level);

  return igi_setup_new (game, seed);
}

static void
sow (IgiSetup *setup, const char *first, const char *second)
{
  g_assert_true (igi_setup_sow (setup, igi_pit_parse (IGI_RULES_TRADITIONAL, first)));
  g_assert_true (igi_setup_sow (setup, igi_pit_parse (IGI_RULES_TRADITIONAL, second)));
}

static void
assert_position (IgiPosition position, const char *text)
{
  IgiPositionText actual = igi_position_format (&position);

  g_assert_cmpstr (actual.text, ==, text);
}

static void
arrange (IgiSetup *setup, const char *text)
{
  IgiPosition position = igi_test_position (text);

  position.rules = IGI_RULES_TRADITIONAL;
  igi_arrangement_set_position (igi_setup_get_arrangement (setup), &position);
}

static void
test_hand_limits_a_pit (void)
{
  g_autoptr (IgiSetup) setup = new_setup (0, 0, 1);
  IgiArrangement *arrangement = igi_setup_get_arrangement (setup);

  g_assert_cmphex (igi_arrangement_get_pits (arrangement), ==, 0xffff);
  g_assert_cmpint (igi_arrangement_set_seeds (arrangement, 0, 1), ==, 0);
  g_assert_false (igi_arrangement_can_undo (arrangement));
  g_assert_cmpint (igi_arrangement_set_seeds (arrangement, 8, -1), ==, 0);
  g_assert_cmpint (igi_setup_check (setup), ==, IGI_SETUP_PROBLEM_SEEDS_IN_HAND);
  g_assert_cmpint (igi_arrangement_set_seeds (arrangement, 9, 300), ==, 8);
  g_assert_cmpint (igi_setup_check (setup), ==, IGI_SETUP_PROBLEM_NONE);
  igi_arrangement_undo (arrangement);
  g_assert_cmpint (igi_arrangement_get_hand (arrangement), ==, 4);
}

static void
test_patterns_use_every_seed (void)
{
  for (int pattern = 0; pattern < IGI_N_PATTERNS; pattern++)
    for (int seeds = 16; seeds <= 48; seeds++)
      {
        IgiPosition half = igi_pattern_lay_out (pattern, IGI_RULES_STANDARD, IGI_NORTH, seeds);

        g_assert_cmpint (igi_position_count_seeds (&half, IGI_NORTH), ==, seeds);
        g_assert_cmpint (igi_position_count_seeds (&half, IGI_SOUTH), ==, 0);
      }
}

static void
test_two_people (void)
{
  g_autoptr (IgiSetup) setup = new_setup (0, 0, 1);

  igi_setup_use_pattern (setup, IGI_PATTERN_OUTER_ROW);
  igi_setup_confirm (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_PASSING);
  assert_position (igi_arrangement_get_position (igi_setup_get_arrangement (setup)),
                   "igisoro+reverse+pass+lap " EMPTY_ROW "/4,4,4,4,4,4,4,4/" EMPTY_ROW "/" EMPTY_ROW
                   " n 0");
  igi_setup_take_screen (setup);
  igi_setup_confirm (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_DONE);
  assert_position (igi_game_get_position (igi_setup_get_game (setup)),
                   "igisoro+reverse+pass+lap " EMPTY_ROW "/4,4,4,4,4,4,4,4/" EMPTY_ROW
                   "/4,4,4,4,4,4,4,4 s 0");
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_doubled_presses (void)
{
  IgiSetup *setup = new_setup (0, 0, 1);
  guint stages = 0;

  g_signal_connect_swapped (setup, "notify::stage", G_CALLBACK (count), &stages);
  igi_setup_confirm (setup);
  igi_setup_confirm (setup);
  igi_setup_clear (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_PASSING);
  g_assert_true (igi_setup_is_modified (setup));

  igi_setup_take_screen (setup);
  igi_setup_take_screen (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_ARRANGING);
  g_assert_cmpint (igi_arrangement_get_hand (igi_setup_get_arrangement (setup)), ==, 0);

  igi_setup_confirm (setup);
  igi_setup_confirm (setup);
  g_assert_cmpuint (stages, ==, 3);
  g_assert_finalize_object (setup);
}

static void
test_typed_digits (void)
{
  IgiSetup *setup = new_setup (0, 0, 1);
  IgiArrangement *arrangement = igi_setup_get_arrangement (setup);

  igi_setup_clear (setup);
  g_assert_cmpint (igi_arrangement_type_digit (arrangement, 0, 1, 0), ==, 1);
  g_assert_cmpint (igi_arrangement_type_digit (arrangement, 0, 2, 999), ==, 12);
  g_assert_cmpint (igi_arrangement_type_digit (arrangement, 0, 3, 1999), ==, 3);
  g_assert_cmpint (igi_arrangement_type_digit (arrangement, 9, 4, 2000), ==, 4);
  igi_arrangement_set_seeds (arrangement, 9, 5);
  g_assert_cmpint (igi_arrangement_type_digit (arrangement, 9, 6, 2001), ==, 6);
  g_assert_cmpint (igi_arrangement_type_digit (arrangement, 9, 7, 2002), ==, 67);
  assert_position (igi_arrangement_get_position (arrangement),
                   "igisoro+reverse+pass+lap 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/"
                   "0,0,0,0,0,0,29,0/3,0,0,0,0,0,0,0 s 0");
  g_assert_finalize_object (setup);
}

static void
test_handicap (void)
{
  g_autoptr (IgiGame) game = new_game (&ARRANGED, 48, 3, 0);
  g_autoptr (IgiSetup) setup = igi_setup_new (game, 1);
  IgiPosition first;

  g_assert_false (igi_setup_is_modified (setup));
  igi_setup_use_pattern (setup, IGI_PATTERN_USUAL);
  g_assert_false (igi_setup_is_modified (setup));
  igi_setup_use_pattern (setup, IGI_PATTERN_EVEN);
  g_assert_cmpint (igi_setup_check (setup), ==, IGI_SETUP_PROBLEM_CANNOT_MOVE);
  igi_setup_confirm (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_ARRANGING);

  igi_setup_use_pattern (setup, IGI_PATTERN_ZIGZAG);
  igi_setup_confirm (setup);
  first = igi_game_get_position (game);
  g_assert_cmpint (igi_position_count_seeds (&first, IGI_SOUTH), ==, 48);
  g_assert_cmpint (igi_position_count_seeds (&first, IGI_NORTH), ==, 16);
}

static void
test_warning_ignores_the_other_half (void)
{
  for (int pattern = 0; pattern < IGI_N_PATTERNS; pattern++)
    {
      g_autoptr (IgiSetup) setup = new_setup (0, 0, 1);

      igi_setup_use_pattern (setup, pattern);
      igi_setup_confirm (setup);
      igi_setup_take_screen (setup);
      arrange (setup, "igisoro 16,0,0,0,0,0,0,0/16,0,0,0,0,0,0,0/" EMPTY_ROW "/" EMPTY_ROW " s 0");
      g_assert_cmpint (igi_setup_check (setup), ==, IGI_SETUP_PROBLEM_ONE_COLUMN);
      arrange (setup, "igisoro 16,0,0,0,0,0,0,0/14,2,0,0,0,0,0,0/" EMPTY_ROW "/" EMPTY_ROW " s 0");
      g_assert_cmpint (igi_setup_check (setup), ==, IGI_SETUP_PROBLEM_NONE);
    }
}

static void
test_kuvuna_at_one_screen (void)
{
  g_autoptr (IgiGame) game = new_game (&KUVUNA, 32, 0, 0);
  g_autoptr (IgiSetup) setup = igi_setup_new (game, 1);
  IgiOpening opening;

  g_assert_false (igi_setup_can_take_back (setup));
  g_assert_false (igi_setup_sow (setup, igi_pit_parse (IGI_RULES_TRADITIONAL, "b3")));
  sow (setup, "g2", "a2");
  g_assert_false (igi_setup_sow (setup, igi_pit_parse (IGI_RULES_TRADITIONAL, "f2")));
  igi_setup_take_back (setup);
  igi_setup_confirm (setup);
  g_assert_cmpint (igi_setup_check (setup), ==, IGI_SETUP_PROBLEM_MOVES_LEFT);
  igi_setup_take_back (setup);
  sow (setup, "g2", "f2");
  igi_setup_confirm (setup);

  igi_setup_take_back (setup);
  g_assert_false (igi_setup_sow (setup, igi_pit_parse (IGI_RULES_TRADITIONAL, "b3")));
  igi_setup_take_screen (setup);
  opening = igi_setup_get_opening (setup);
  g_assert_cmpint (igi_position_count_seeds (&opening.start, IGI_SOUTH), ==, 0);
  g_assert_cmpuint (opening.n_moves[IGI_SOUTH], ==, 0);

  sow (setup, "h3", "f3");
  igi_setup_confirm (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_REVEALING);
  g_assert_true (igi_game_get_opening (game, &opening));
  g_assert_true (opening.by_lot);
  g_assert_cmpstr (igi_game_get_tag (game, "Kuvuna"), ==, "g2 f2 h3 f3");
  igi_setup_finish (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_DONE);
}

static IgiOpening
open_against_computer (guint32 seed, int level, const char *first_move, int winner)
{
  g_autoptr (IgiGame) game = new_game (&KUVUNA, 32, 0, level);
  g_autoptr (IgiSetup) setup = igi_setup_new (game, seed);

  if (winner >= 0)
    igi_setup_set_last_winner (setup, winner);
  sow (setup, first_move, "f2");
  igi_setup_confirm (setup);
  return igi_setup_get_opening (setup);
}

static void
test_who_moves_first (void)
{
  int north_first = 0;

  for (guint32 seed = 0; seed < 200; seed++)
    {
      IgiOpening won = open_against_computer (seed, 4, "g2", seed % 2 ? IGI_NORTH : IGI_SOUTH);

      g_assert_false (won.by_lot);
      g_assert_cmpint (won.first, ==, seed % 2 ? IGI_NORTH : IGI_SOUTH);
      north_first += open_against_computer (seed, 4, "g2", -1).first == IGI_NORTH;
    }
  g_assert_cmpint (ABS (north_first - 100), <, 25);
}

static void
test_computers_kuvuna_is_blind (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      IgiOpening one = open_against_computer (seed, 1 + (int) seed % 5, "g2", -1);
      IgiOpening other = open_against_computer (seed, 1 + (int) seed % 5, "a2", -1);

      g_assert_cmpuint (one.n_moves[IGI_NORTH], ==, IGI_KUVUNA_MOVES);
      g_assert_cmpmem (one.moves[IGI_NORTH], sizeof one.moves[0], other.moves[IGI_NORTH],
                       sizeof one.moves[0]);
      g_assert_cmpint (one.first, ==, other.first);
    }
}

static void
test_stranded_by_kuvuna (void)
{
  g_autoptr (IgiGame) game = new_game (&BOTH, 16, 0, 5);
  g_autoptr (IgiSetup) setup = igi_setup_new (game, 1);

  igi_setup_set_last_winner (setup, IGI_SOUTH);
  igi_setup_confirm (setup);
  igi_setup_take_back (setup);
  arrange (setup, "igisoro " EMPTY_ROW "/" EMPTY_ROW "/" EMPTY_ROW "/16,0,0,0,0,0,0,0 s 0");
  igi_setup_confirm (setup);
  g_assert_true (igi_setup_sow (setup, 0));
  g_assert_cmpint (igi_setup_check (setup), ==, IGI_SETUP_PROBLEM_STRANDED);
  igi_setup_confirm (setup);
  g_assert_cmpint (igi_game_get_outcome (game).result, ==, IGI_RESULT_NORTH_WINS);
}

static void
test_seat (void)
{
  g_autoptr (IgiGame) game = new_game (&KUVUNA, 32, 0, 0);
  g_autoptr (IgiSetup) setup = igi_setup_new_for_seat (game, IGI_NORTH);
  g_autoptr (IgiSetup) resumed = igi_setup_new_for_seat (game, IGI_NORTH);
  IgiOpening whole = open_against_computer (1, 1, "g2", -1);
  IgiOpening sent;

  sow (setup, "h3", "f3");
  igi_setup_confirm (setup);
  igi_setup_finish (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_WAITING);
  sent = igi_setup_get_opening (setup);
  igi_setup_wait (resumed, &sent);
  g_assert_cmpint (igi_setup_get_stage (resumed), ==, IGI_SETUP_WAITING);
  g_assert_cmpuint (igi_setup_get_opening (resumed).n_moves[IGI_NORTH], ==, 2);

  igi_setup_reveal (setup, &whole);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_REVEALING);
  g_assert_cmpuint (igi_setup_get_opening (setup).n_moves[IGI_SOUTH], ==, 2);
  g_assert_null (igi_game_get_tag (game, "Kuvuna"));
}

static IgiPosition
computers_half (guint32 seed, IgiPattern users_pattern)
{
  g_autoptr (IgiSetup) setup = new_setup (0, 3, seed);
  IgiPosition first;

  igi_setup_use_pattern (setup, users_pattern);
  igi_setup_confirm (setup);
  first = igi_game_get_position (igi_setup_get_game (setup));
  memset (&first.seeds[igi_pit_in_ring (IGI_SOUTH, 0)], 0, IGI_RING_SIZE);
  return first;
}

static void
test_computer_follows_its_seed_alone (void)
{
  IgiPosition half = computers_half (1, IGI_PATTERN_USUAL);
  IgiPosition against_heap = computers_half (1, IGI_PATTERN_HEAP);
  IgiPosition reseeded = computers_half (2, IGI_PATTERN_USUAL);

  g_assert_true (igi_position_equal (&half, &against_heap));
  g_assert_false (igi_position_equal (&half, &reseeded));
}

static bool
captures_nothing (const IgiMove *move, const IgiPosition *after, void *north_seeds)
{
  return igi_position_count_seeds (after, IGI_NORTH) == *(int *) north_seeds &&
         igi_position_result (after) == IGI_RESULT_NONE;
}

static void
test_computer_survives_the_first_move (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int rules = IGI_RULES_STANDARD; rules <= IGI_RULES_TRADITIONAL; rules++)
    for (int trial = 0; trial < 500; trial++)
      {
        int seeds = g_rand_int_range (rand, 16, 49);
        int heap = g_rand_int_range (rand, 1, 20);
        IgiPosition first = igi_pattern_invent (rand, rules, IGI_NORTH, seeds);

        g_assert_cmpint (igi_position_count_seeds (&first, IGI_NORTH), ==, seeds);
        for (int hand = 64 - seeds; hand > 0; hand -= heap)
          first.seeds[g_rand_int_range (rand, 0, IGI_RING_SIZE)] += MIN (hand, heap);
        g_assert_true (igi_move_foreach (&first, captures_nothing, &seeds));
      }
}

static void
test_editor_keeps_both_boards (void)
{
  IgiPosition game =
      igi_test_position ("tsoro+cw 200,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,9 n 77");
  g_autoptr (IgiEditor) editor = igi_editor_new (&game);
  IgiArrangement *arrangement = igi_editor_get_arrangement (editor);

  igi_editor_start_from (editor, IGI_EDITOR_START_EMPTY);
  g_assert_cmpint (igi_arrangement_set_seeds (arrangement, 7, 99), ==, 64);
  igi_editor_start_from (editor, IGI_EDITOR_START_GAME);
  g_assert_cmpint (igi_arrangement_set_seeds (arrangement, 0, 99), ==, 43);
  g_object_set (editor, "rules", IGI_RULES_PASS, NULL);
  assert_position (igi_editor_get_position (editor),
                   "igisoro+pass " EMPTY_ROW "/" EMPTY_ROW "/" EMPTY_ROW "/0,0,0,0,0,0,0,64 s 0");
  g_object_set (editor, "rules", IGI_RULES_TSORO, NULL);
  assert_position (igi_editor_get_position (editor),
                   "tsoro+cw 200,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/43,0,0,0,0,0,9 n 0");
}

static void
test_editor_checks (void)
{
  g_autoptr (IgiEditor) editor = igi_editor_new (NULL);

  g_assert_cmpint (igi_editor_check (editor), ==, IGI_FAULT_NONE);
  igi_editor_start_from (editor, IGI_EDITOR_START_EMPTY);
  g_assert_cmpint (igi_editor_check (editor), ==, IGI_FAULT_EMPTY_BOARD);
  igi_arrangement_set_seeds (igi_editor_get_arrangement (editor), 0, 1);
  g_assert_cmpint (igi_editor_check (editor), ==, IGI_FAULT_GAME_OVER);
  g_object_set (editor, "rules", IGI_RULES_TSORO, NULL);
  g_object_set (editor, "side", IGI_NORTH, NULL);
  g_assert_cmpint (igi_editor_check (editor), ==, IGI_FAULT_NO_DIRECTION);
  g_object_set (editor, "direction", IGI_RULES_CLOCKWISE, NULL);
  g_assert_cmpint (igi_editor_check (editor), ==, IGI_FAULT_NONE);
}

static void
test_editor_properties (void)
{
  IgiPosition game =
      igi_test_position ("tsoro+cw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,9 n 7");
  IgiEditor *editor = igi_editor_new (&game);
  guint rules, direction, side;
  guint changes = 0;

  g_signal_connect_swapped (editor, "notify", G_CALLBACK (count), &changes);
  igi_editor_start_from (editor, IGI_EDITOR_START_GAME);
  g_object_get (editor, "rules", &rules, "direction", &direction, "side", &side, NULL);
  g_assert_cmpuint (rules, ==, IGI_RULES_TSORO);
  g_assert_cmpuint (direction, ==, IGI_RULES_CLOCKWISE);
  g_assert_cmpuint (side, ==, IGI_NORTH);
  g_assert_false (igi_editor_is_modified (editor));

  igi_arrangement_set_seeds (igi_editor_get_arrangement (editor), 0, 2);
  g_object_set (editor, "rules", IGI_RULES_TSORO, NULL);
  g_assert_cmpuint (changes, ==, 3);

  /* The board that is out of sight still counts. */
  g_object_set (editor, "rules", IGI_RULES_LAP, "direction", IGI_RULES_CLOCKWISE, NULL);
  g_assert_cmpuint (igi_editor_get_position (editor).rules, ==, IGI_RULES_LAP);
  g_assert_true (igi_editor_is_modified (editor));
  g_assert_finalize_object (editor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/setup/hand-limits-a-pit", test_hand_limits_a_pit);
  g_test_add_func ("/setup/patterns-use-every-seed", test_patterns_use_every_seed);
  g_test_add_func ("/setup/two-people", test_two_people);
  g_test_add_func ("/setup/doubled-presses", test_doubled_presses);
  g_test_add_func ("/setup/typed-digits", test_typed_digits);
  g_test_add_func ("/setup/handicap", test_handicap);
  g_test_add_func ("/setup/warning-ignores-the-other-half", test_warning_ignores_the_other_half);
  g_test_add_func ("/setup/kuvuna-at-one-screen", test_kuvuna_at_one_screen);
  g_test_add_func ("/setup/who-moves-first", test_who_moves_first);
  g_test_add_func ("/setup/computers-kuvuna-is-blind", test_computers_kuvuna_is_blind);
  g_test_add_func ("/setup/stranded-by-kuvuna", test_stranded_by_kuvuna);
  g_test_add_func ("/setup/seat", test_seat);
  g_test_add_func ("/setup/computer-follows-its-seed-alone", test_computer_follows_its_seed_alone);
  g_test_add_func ("/setup/computer-survives-the-first-move",
                   test_computer_survives_the_first_move);
  g_test_add_func ("/editor/keeps-both-boards", test_editor_keeps_both_boards);
  g_test_add_func ("/editor/checks", test_editor_checks);
  g_test_add_func ("/editor/properties", test_editor_properties);
  return g_test_run ();
}
