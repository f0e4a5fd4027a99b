/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The texts of pits, positions and moves, and why a bad one is refused. */

#include "support/igi-test-positions.h"

#define EMPTY_ROWS "0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/"
#define BOARD " " EMPTY_ROWS "2,0,0,0,0,0,0,0"
#define TSORO_ROWS " 0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/"
#define TSORO_BOARD " 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0"

static void
assert_position_text (IgiPosition position, const char *expected)
{
  IgiPositionText text = igi_position_format (&position);

  g_assert_cmpstr (text.text, ==, expected);
}

static void
test_starts (void)
{
  assert_position_text (
      igi_position_start_igisoro (IGI_RULES_STANDARD),
      "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0");
  assert_position_text (igi_position_start_tsoro (3),
                        "tsoro 3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3 s 0");
}

static void
test_case_and_spaces (void)
{
  assert_position_text (igi_test_position (" Igisoro+PASS \t" BOARD "  N 3\r\n"),
                        "igisoro+pass" BOARD " n 3");
}

static void
test_refused_positions (void)
{
  static const struct
  {
    const char *text;
    IgiFault fault;
  } rows[] = {
    { "", IGI_FAULT_UNKNOWN_RULES },
    { "oware" BOARD " s 0", IGI_FAULT_UNKNOWN_RULES },
    { "igisoro+pass+reverse" BOARD " s 0", IGI_FAULT_UNKNOWN_RULES },
    { "igisoro+cw" BOARD " s 0", IGI_FAULT_UNKNOWN_RULES },
    { "tsoro+lap" TSORO_BOARD " s 0", IGI_FAULT_UNKNOWN_RULES },
    { "tsoro+acw+cw" TSORO_BOARD " s 0", IGI_FAULT_UNKNOWN_RULES },
    { "igisoro", IGI_FAULT_BAD_ROWS },
    { "igisoro" TSORO_BOARD " s 0", IGI_FAULT_BAD_ROWS },
    { "tsoro" BOARD " s 0", IGI_FAULT_BAD_ROWS },
    { "igisoro" BOARD ",0 s 0", IGI_FAULT_BAD_ROWS },
    { "igisoro " EMPTY_ROWS "-2,0,0,0,0,0,0,0 s 0", IGI_FAULT_BAD_ROWS },
    { "igisoro" BOARD, IGI_FAULT_BAD_SIDE },
    { "igisoro" BOARD " south 0", IGI_FAULT_BAD_SIDE },
    { "igisoro" BOARD " s", IGI_FAULT_BAD_CLOCK },
    { "igisoro" BOARD " s -1", IGI_FAULT_BAD_CLOCK },
    { "igisoro" BOARD " s 0 a1", IGI_FAULT_TRAILING_TEXT },
    { "igisoro " EMPTY_ROWS "64,1,0,0,0,0,0,0 s 0", IGI_FAULT_TOO_MANY_SEEDS },
    { "igisoro " EMPTY_ROWS "4294967298,0,0,0,0,0,0,0 s 0", IGI_FAULT_TOO_MANY_SEEDS },
    { "tsoro+cw" TSORO_ROWS "252,1,0,0,0,0,0 n 1", IGI_FAULT_TOO_MANY_SEEDS },
    { "igisoro " EMPTY_ROWS "0,0,0,0,0,0,0,0 s 0", IGI_FAULT_EMPTY_BOARD },
    { "igisoro" BOARD " s 101", IGI_FAULT_CLOCK_PAST_DRAW },
    { "tsoro+cw" TSORO_BOARD " s 201", IGI_FAULT_CLOCK_PAST_DRAW },
    { "tsoro" TSORO_BOARD " n 0", IGI_FAULT_NO_DIRECTION },
    { "tsoro" TSORO_BOARD " s 1", IGI_FAULT_NO_DIRECTION },
    { "tsoro+cw" TSORO_ROWS "1,0,0,0,0,0,0 s 2", IGI_FAULT_WAITING_SIDE_EMPTY },
  };
  const IgiPosition start = igi_position_start_igisoro (IGI_RULES_STANDARD);

  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      IgiPosition position = start;

      g_test_message ("%s", rows[i].text);
      g_assert_cmpint (igi_position_parse (rows[i].text, &position), ==, rows[i].fault);
      g_assert_true (igi_position_equal (&position, &start));
    }
}

static void
test_refused_moves (void)
{
  static const char *const texts[] = {
    "",
    "c",
    "i1",
    "a0",
    "a5",
    "2c",
    "c2 ",
    "c2r",
    "c2r0",
    "c2r01",
    "c2p1001",
    "c2x1",
    "c2r1r2r3r4r5r6r7r8r9",
  };
  IgiMove move;

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_test_message ("%s", texts[i]);
      g_assert_cmpint (igi_move_parse (IGI_RULES_TRADITIONAL, texts[i], &move), ==,
                       IGI_FAULT_NOT_A_MOVE);
    }
  g_assert_cmpint (igi_move_parse (IGI_RULES_TSORO, "h1", &move), ==, IGI_FAULT_NOT_A_MOVE);
}

static void
test_longest_move (void)
{
  const char *longest = "h4r1000p1000r1000p1000r1000p1000r1000p1000";
  IgiPosition start = igi_position_start_igisoro (IGI_RULES_TRADITIONAL);
  IgiMove move = igi_test_move (&start, longest);
  IgiMoveText text = igi_move_format (start.rules, &move);

  g_assert_cmpstr (text.text, ==, longest);
}

static void
assert_ring (IgiRules rules, IgiSide side, const char *expected)
{
  g_auto (GStrv) names = g_strsplit (expected, " ", -1);

  for (int place = 0; names[place] != NULL; place++)
    {
      IgiPit pit = igi_pit_in_ring (side, place);
      IgiPitName name = igi_pit_name (rules, pit);

      g_assert_cmpstr (name.text, ==, names[place]);
      g_assert_cmpint (igi_pit_parse (rules, names[place]), ==, pit);
    }
}

static void
test_pit_names (void)
{
  assert_ring (IGI_RULES_STANDARD, IGI_SOUTH, "a1 b1 c1 d1 e1 f1 g1 h1 h2 g2 f2 e2 d2 c2 b2 a2");
  assert_ring (IGI_RULES_STANDARD, IGI_NORTH, "h4 g4 f4 e4 d4 c4 b4 a4 a3 b3 c3 d3 e3 f3 g3 h3");
  assert_ring (IGI_RULES_TSORO, IGI_SOUTH, "a1 b1 c1 d1 e1 f1 g1 g2 f2 e2 d2 c2 b2 a2");
  assert_ring (IGI_RULES_TSORO, IGI_NORTH, "g4 f4 e4 d4 c4 b4 a4 a3 b3 c3 d3 e3 f3 g3");
  g_assert_cmpint (igi_pit_parse (IGI_RULES_STANDARD, "a11"), ==, IGI_NO_PIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/notation/starts", test_starts);
  g_test_add_func ("/rules/notation/case-and-spaces", test_case_and_spaces);
  g_test_add_func ("/rules/notation/refused-positions", test_refused_positions);
  g_test_add_func ("/rules/notation/refused-moves", test_refused_moves);
  g_test_add_func ("/rules/notation/longest-move", test_longest_move);
  g_test_add_func ("/rules/notation/pit-names", test_pit_names);
  return g_test_run ();
}
