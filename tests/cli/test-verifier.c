/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sound strategy, and the same spoilt in each way that one can be wrong. */

#include "cli/igi-verifier.h"
#include "support/igi-test-positions.h"

#define EMPTY "0,0,0,0,0,0,0,0"

/* South's MOVE leaves North two replies, and each loses at once. */
#define FIRST_ROWS "0,0,0,0,0,0,1,0/0,0,0,0,3,1,0,2/0,3,8,0,2,5,1,1/5,3,1,2,9,6,2,9"
#define FIRST "igisoro " FIRST_ROWS
#define MOVE "b1"
#define OTHER_MOVE "e2"
#define AFTER "igisoro 0,0,0,0,0,0,1,0/0,0,0,0,3,1,0,2/4,1,3,5,7,10,1,0/9,0,3,1,4,0,7,2"
#define REPLY_A "igisoro 0,0,0,0,0,1,2,1/0,0,0,0,0,2,1,0/4,1,3,5,7,10,1,0/9,0,3,1,4,0,7,2"
#define WIN_A "h1"
#define REPLY_B "igisoro 0,0,0,0,1,1,0,1/0,0,0,0,3,1,0,0/4,1,3,5,7,10,1,0/9,0,3,1,4,0,7,2"
#define WIN_B "a1"

#define LINE_FIRST FIRST " s 0\t" MOVE "\n"
#define LINE_A REPLY_A " s 0\t" WIN_A "\n"
#define LINE_B REPLY_B " s 0\t" WIN_B "\n"
#define STRATEGY LINE_FIRST LINE_A LINE_B

/* Each side has one move, which shifts its two pits along, for ever. */
#define ENDLESS "igisoro 0,0,0,0,0,0,1,2/" EMPTY "/" EMPTY "/2,1,0,0,0,0,0,0 s 0"

static char *
verify_bytes (const char *text, gsize length, const char *start)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text, (gssize) length, NULL);
  IgiPosition position = igi_test_position (start);
  g_autoptr (GError) error = NULL;
  IgiVerified verified;

  if (!igi_verify_strategy (stream, &position, &verified, &error))
    return g_strdup (error->message);
  return g_strdup_printf ("%s wins in %d with %u", verified.winner == IGI_SOUTH ? "South" : "North",
                          verified.longest, verified.size);
}

static void
assert_verdict (const char *text, const char *start, const char *pattern)
{
  g_autofree char *verdict = verify_bytes (text, strlen (text), start);

  if (!g_pattern_match_simple (pattern, verdict))
    g_test_fail_printf ("\"%s\" is not \"%s\"", verdict, pattern);
}

static void
test_sound (void)
{
  assert_verdict (STRATEGY, FIRST " s 0", "South wins in 3 with 3");
  assert_verdict (STRATEGY STRATEGY, FIRST " s 0", "South wins in 3 with 3");
  assert_verdict (STRATEGY, AFTER " n 1", "South wins in 2 with 2");
  assert_verdict (STRATEGY, REPLY_A " s 0", "South wins in 1 with 1");
  assert_verdict ("\n" FIRST " s 250\t" MOVE "\r\n" REPLY_B " s 7\t" WIN_B "\r\n\n" REPLY_A
                  " s 100\t" WIN_A,
                  FIRST " s 0", "South wins in 3 with 3");
}

static void
test_finished_game (void)
{
  assert_verdict ("", "igisoro 2,0,0,0,0,0,0,0/" EMPTY "/" EMPTY "/1,0,0,0,0,0,0,0 s 100",
                  "North wins in 0 with 0");
}

static void
test_missing_line (void)
{
  assert_verdict (LINE_FIRST LINE_A, FIRST " s 0", REPLY_B " s 0: *no line*");
  assert_verdict (LINE_FIRST LINE_B, FIRST " s 0", REPLY_A " s 0: *no line*");
  assert_verdict (LINE_A LINE_B, FIRST " s 0", FIRST " s 0: *no line*");
  assert_verdict ("", FIRST " s 0", FIRST " s 0: *no line*");
  assert_verdict (STRATEGY, FIRST " n 0", "*no line*");
}

static void
test_wrong_move (void)
{
  assert_verdict (LINE_FIRST LINE_A REPLY_B " s 0\ta4\n", FIRST " s 0",
                  REPLY_B " s 0: The move on line 3, a4, is illegal. *other player*");
  assert_verdict (FIRST " s 0\t" MOVE "r1\n" LINE_A LINE_B, FIRST " s 0", FIRST " s 0: *illegal*");
  assert_verdict (FIRST " s 0\t" OTHER_MOVE "\n" LINE_A LINE_B, FIRST " s 0", "*no line*");
}

static bool
take_move (const IgiMove *move, const IgiPosition *after, void *taken)
{
  *(IgiMove *) taken = *move;
  return false;
}

static void
test_cycle (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  IgiPosition position = igi_test_position (ENDLESS);

  for (int ply = 0; ply < 2 * IGI_RING_SIZE; ply++)
    {
      IgiMove move;

      igi_move_foreach (&position, take_move, &move);
      if (position.side == IGI_SOUTH)
        g_string_append_printf (text, "%s\t%s\n", igi_position_format (&position).text,
                                igi_move_format (position.rules, &move).text);
      igi_move_play (&move, &position, &position);
    }
  assert_verdict (text->str, ENDLESS, ENDLESS ": *for ever*");
}

static void
test_draw (void)
{
  assert_verdict (STRATEGY, FIRST " s 97", "South wins in 3 with 3");
  assert_verdict (STRATEGY, FIRST " s 98", "*draw*");
  assert_verdict (STRATEGY, FIRST " s 99", "*draw*");
  assert_verdict (STRATEGY, FIRST " s 100", "*draw*");
  assert_verdict (STRATEGY, AFTER " n 98", "South wins in 2 with 2");
  assert_verdict (STRATEGY, AFTER " n 100", "*draw*");
}

static void
test_wrong_rules (void)
{
  assert_verdict (STRATEGY, "igisoro+lap " FIRST_ROWS " s 0", "Line 1: *other rules*");
  assert_verdict (STRATEGY "fuva " FIRST_ROWS " s 0\ta1", FIRST " s 0", "Line 4: *other rules*");
}

static void
test_two_moves (void)
{
  assert_verdict (STRATEGY FIRST " s 5\t" OTHER_MOVE, FIRST " s 0",
                  "Line 4: *another move on line 1.");
}

static void
test_garbage (void)
{
  static const char with_nul[] = STRATEGY "\0" STRATEGY;
  g_autofree char *verdict = verify_bytes (with_nul, sizeof with_nul - 1, FIRST " s 0");
  g_autofree char *long_line = g_strnfill (1 << 20, '4');

  g_assert_true (g_str_has_prefix (verdict, "Line 4: "));
  assert_verdict (long_line, FIRST " s 0", "Line 1: *");
  assert_verdict (STRATEGY "\xff\xfe\n", FIRST " s 0", "Line 4: *tab*");
  assert_verdict (STRATEGY FIRST " s 0 " MOVE, FIRST " s 0", "Line 4: *tab*");
  assert_verdict (STRATEGY "igisoro 1,2 s 0\ta1", FIRST " s 0", "Line 4: *");
  assert_verdict (STRATEGY FIRST " s x\t" MOVE, FIRST " s 0", "Line 4: *");
  assert_verdict (STRATEGY FIRST " s 0\tz9", FIRST " s 0", "Line 4: *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verifier/sound", test_sound);
  g_test_add_func ("/verifier/finished-game", test_finished_game);
  g_test_add_func ("/verifier/missing-line", test_missing_line);
  g_test_add_func ("/verifier/wrong-move", test_wrong_move);
  g_test_add_func ("/verifier/cycle", test_cycle);
  g_test_add_func ("/verifier/draw", test_draw);
  g_test_add_func ("/verifier/wrong-rules", test_wrong_rules);
  g_test_add_func ("/verifier/two-moves", test_two_moves);
  g_test_add_func ("/verifier/garbage", test_garbage);
  return g_test_run ();
}
