/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The stepper: the order of its steps, the lap limit, and the report made from them. */

#include "rules/igi-turn.h"
#include "support/igi-test-positions.h"

#define CAPTURE "igisoro+pass 0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"
#define REVERSAL \
  "igisoro+reverse 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0"

/* A drop is written as its pit alone, and any other step as KIND(PIT SEEDS LAP). */
static void
assert_steps_from_lap (int first_lap,
                       const char *before,
                       const char *move_text,
                       const char *expected)
{
  static const char *const kinds[] = {
    [IGI_STEP_LIFT] = "lift",       [IGI_STEP_RELAY] = "relay",   [IGI_STEP_CAPTURE] = "capture",
    [IGI_STEP_RETREAT] = "retreat", [IGI_STEP_CHOICE] = "choice", [IGI_STEP_END] = "end",
  };
  g_autoptr (GString) steps = g_string_new (NULL);
  IgiPosition position = igi_test_position (before);
  IgiMove move = igi_test_move (&position, move_text);
  IgiTurn turn = igi_turn_begin (&position, move.pit);
  IgiStep step;

  /* No small position reaches a chosen event on lap 1000, so the count is wound on. */
  turn.lap = first_lap - 1;
  while (igi_turn_follow (&turn, &move, &step))
    {
      IgiPitName pit = igi_pit_name (position.rules, step.pit);

      if (step.kind == IGI_STEP_DROP)
        g_string_append_printf (steps, "%s ", pit.text);
      else
        g_string_append_printf (steps, "%s(%s %d %d) ", kinds[step.kind], pit.text, step.seeds,
                                step.lap);
    }
  g_assert_cmpstr (g_strchomp (steps->str), ==, expected);
}

static void
test_capture_steps (void)
{
  assert_steps_from_lap (1, CAPTURE, "e2",
                         "lift(e2 2 1) d2 c2 choice(c2 0 1) capture(c2 3 1) d2 c2 b2 end(b2 0 2)");
}

static void
test_pass_steps (void)
{
  assert_steps_from_lap (
      1, CAPTURE, "e2p1",
      "lift(e2 2 1) d2 c2 choice(c2 0 1) retreat(c2 2 1) relay(c2 2 1) b2 a2 end(a2 0 2)");
}

static void
test_reverse_steps (void)
{
  assert_steps_from_lap (1, REVERSAL, "b2r1",
                         "lift(b2 2 1) choice(b2 2 1) c2 d2 capture(d2 2 1) a2 a1 end(a1 0 2)");
}

static void
test_last_lap_does_not_capture (void)
{
  assert_steps_from_lap (1000, CAPTURE, "e2", "lift(e2 2 1000) d2 c2 end(c2 0 1000)");
}

static void
test_last_lap_is_not_reversed (void)
{
  assert_steps_from_lap (
      999, REVERSAL, "b2r999",
      "lift(b2 2 999) choice(b2 2 999) c2 d2 capture(d2 2 999) a2 a1 end(a1 0 1000)");
  assert_steps_from_lap (1000, REVERSAL, "b2r1000", "lift(b2 2 1000) a2 a1 end(a1 0 1000)");
}

static IgiMoveReport
report_move (const char *before, const char *move_text)
{
  IgiPosition position = igi_test_position (before);
  IgiMove move = igi_test_move (&position, move_text);
  IgiMoveReport report = { 0 };

  g_assert_cmpint (igi_move_report (&move, &position, &report), ==, IGI_FAULT_NONE);
  return report;
}

static void
test_endless_relay_stops (void)
{
  IgiMoveReport report = report_move (IGI_TEST_ENDLESS_RELAY, "f1");

  g_assert_cmpint (report.laps, ==, 1000);
  g_assert_cmpint (report.stop, ==, IGI_STOP_LAP_LIMIT);
  g_assert_cmpint (report.after.seeds[report.last_pit], >, 1);
  g_assert_cmpint (report.after.side, ==, IGI_NORTH);
}

static void
test_report (void)
{
  IgiMoveReport report = report_move (CAPTURE, "e2");

  g_assert_cmpint (report.laps, ==, 2);
  g_assert_cmpint (report.drops, ==, 5);
  g_assert_cmpint (report.captured, ==, 3);
  g_assert_cmpint (report.n_captures, ==, 1);
  g_assert_cmpint (report.captures[0].landing, ==, igi_pit_parse (IGI_RULES_PASS, "c2"));
  g_assert_cmpint (report.captures[0].seeds, ==, 3);
  g_assert_cmpint (report.captures[0].lap, ==, 1);
  g_assert_cmpint (report.last_pit, ==, igi_pit_parse (IGI_RULES_PASS, "b2"));
  g_assert_cmpint (report.stop, ==, IGI_STOP_EMPTY_PIT);

  report =
      report_move ("tsoro+acw 0,0,5,0,0,0,0/0,0,0,0,0,0,0/0,0,3,1,0,0,0/0,0,0,0,0,0,0 s 2", "d2");
  g_assert_cmpint (report.stop, ==, IGI_STOP_NOTHING_FACING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/steps/capture", test_capture_steps);
  g_test_add_func ("/rules/steps/pass", test_pass_steps);
  g_test_add_func ("/rules/steps/reverse", test_reverse_steps);
  g_test_add_func ("/rules/lap-limit/no-capture", test_last_lap_does_not_capture);
  g_test_add_func ("/rules/lap-limit/no-reversal", test_last_lap_is_not_reversed);
  g_test_add_func ("/rules/lap-limit/endless-relay", test_endless_relay_stops);
  g_test_add_func ("/rules/report", test_report);
  return g_test_run ();
}
