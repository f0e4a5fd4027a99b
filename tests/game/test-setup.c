/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-editor.h"
#include "game/igi-setup.h"
#include "support/igi-test-positions.h"

#define EMPTY_ROW "0,0,0,0,0,0,0,0"

static IgiSetup *
new_setup (int south_level, int north_level, guint32 seed)
{
  IgiPosition start = igi_position_start_igisoro (IGI_RULES_TRADITIONAL);
  g_autoptr (IgiGame) game = igi_game_new (&start);

  igi_game_set_level (game, IGI_SOUTH, south_level);
  igi_game_set_level (game, IGI_NORTH, north_level);
  return igi_setup_new (game, seed);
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
  g_assert_cmpint (igi_setup_judge (setup), ==, IGI_VERDICT_SEEDS_IN_HAND);
  g_assert_cmpint (igi_arrangement_set_seeds (arrangement, 9, 300), ==, 8);
  g_assert_cmpint (igi_setup_judge (setup), ==, IGI_VERDICT_SOUND);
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
  igi_setup_advance (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_PASSING);
  assert_position (igi_arrangement_get_position (igi_setup_get_arrangement (setup)),
                   "igisoro+reverse+pass+lap " EMPTY_ROW "/4,4,4,4,4,4,4,4/" EMPTY_ROW "/" EMPTY_ROW
                   " s 0");
  igi_setup_advance (setup);
  g_assert_false (igi_setup_can_hand_over (setup));
  igi_setup_advance (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_DONE);
  assert_position (igi_game_get_position (igi_setup_get_game (setup)),
                   "igisoro+reverse+pass+lap " EMPTY_ROW "/4,4,4,4,4,4,4,4/" EMPTY_ROW
                   "/4,4,4,4,4,4,4,4 s 0");
}

static void
test_handicap (void)
{
  g_autoptr (IgiSetup) setup = new_setup (3, 0, 1);
  IgiPosition first;

  igi_setup_hand_over (setup, IGI_NORTH, IGI_SETUP_MAX_HANDICAP);
  g_assert_cmpint (igi_setup_judge (setup), ==, IGI_VERDICT_SOUND);
  igi_setup_use_pattern (setup, IGI_PATTERN_EVEN);
  g_assert_cmpint (igi_setup_judge (setup), ==, IGI_VERDICT_CANNOT_MOVE);

  igi_setup_hand_over (setup, IGI_SOUTH, 5);
  g_assert_cmpint (igi_arrangement_get_hand (igi_setup_get_arrangement (setup)), ==, 21);
  g_assert_false (igi_arrangement_can_undo (igi_setup_get_arrangement (setup)));
  igi_setup_use_pattern (setup, IGI_PATTERN_USUAL);
  igi_setup_advance (setup);
  first = igi_game_get_position (igi_setup_get_game (setup));
  g_assert_cmpint (igi_position_count_seeds (&first, IGI_SOUTH), ==, 27);
  g_assert_cmpint (igi_position_count_seeds (&first, IGI_NORTH), ==, 37);
}

static void
test_loss_to_the_first_move (void)
{
  g_autoptr (IgiSetup) setup = new_setup (0, 0, 1);

  igi_setup_advance (setup);
  igi_setup_advance (setup);
  arrange (setup, "igisoro 16,0,0,0,0,0,0,0/16,0,0,0,0,0,0,0/" EMPTY_ROW "/" EMPTY_ROW " s 0");
  g_assert_cmpint (igi_setup_judge (setup), ==, IGI_VERDICT_LOSES_AT_ONCE);
  arrange (setup, "igisoro 16,0,0,0,0,0,0,0/14,2,0,0,0,0,0,0/" EMPTY_ROW "/" EMPTY_ROW " s 0");
  g_assert_cmpint (igi_setup_judge (setup), ==, IGI_VERDICT_SOUND);
}

static IgiPosition
computers_half (guint32 seed, IgiPattern users_pattern)
{
  g_autoptr (IgiSetup) setup = new_setup (0, 3, seed);
  IgiPosition first;

  igi_setup_use_pattern (setup, users_pattern);
  igi_setup_advance (setup);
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
  igi_editor_set_rules (editor, IGI_RULES_PASS);
  assert_position (igi_editor_get_position (editor),
                   "igisoro+pass " EMPTY_ROW "/" EMPTY_ROW "/" EMPTY_ROW "/0,0,0,0,0,0,0,64 s 0");
  igi_editor_set_rules (editor, IGI_RULES_TSORO);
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
  igi_editor_set_rules (editor, IGI_RULES_TSORO);
  igi_editor_set_side (editor, IGI_NORTH);
  g_assert_cmpint (igi_editor_check (editor), ==, IGI_FAULT_NO_DIRECTION);
  igi_editor_set_direction (editor, IGI_RULES_CLOCKWISE);
  g_assert_cmpint (igi_editor_check (editor), ==, IGI_FAULT_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/setup/hand-limits-a-pit", test_hand_limits_a_pit);
  g_test_add_func ("/setup/patterns-use-every-seed", test_patterns_use_every_seed);
  g_test_add_func ("/setup/two-people", test_two_people);
  g_test_add_func ("/setup/handicap", test_handicap);
  g_test_add_func ("/setup/loss-to-the-first-move", test_loss_to_the_first_move);
  g_test_add_func ("/setup/computer-follows-its-seed-alone", test_computer_follows_its_seed_alone);
  g_test_add_func ("/setup/computer-survives-the-first-move",
                   test_computer_survives_the_first_move);
  g_test_add_func ("/editor/keeps-both-boards", test_editor_keeps_both_boards);
  g_test_add_func ("/editor/checks", test_editor_checks);
  return g_test_run ();
}
