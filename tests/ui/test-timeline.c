/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-clock.h"
#include "support/igi-test-positions.h"
#include "ui/board/igi-timeline.h"

/* South's e2 captures column c. */
#define CAPTURE "igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"

typedef struct
{
  double total;
  double shortest_capture;
  double first_drop;
  double last_drop;
  IgiPosition after;
} Timing;

/* Adds up the planned durations: no clock is involved. */
static Timing
plan_move (const IgiPosition *position, const IgiMove *move, IgiSpeed speed)
{
  Timing timing = { .shortest_capture = G_MAXDOUBLE };
  IgiTimeline timeline;

  igi_timeline_start (&timeline, position, move, speed);
  do
    {
      timing.total += timeline.duration;
      if (timeline.step.kind == IGI_STEP_CAPTURE)
        timing.shortest_capture = MIN (timing.shortest_capture, timeline.duration);
      if (timeline.step.kind == IGI_STEP_DROP && timing.first_drop == 0)
        timing.first_drop = timeline.duration;
      if (timeline.step.kind == IGI_STEP_DROP)
        timing.last_drop = timeline.duration;
    }
  while (igi_timeline_next (&timeline));
  timing.after = timeline.shown.position;
  return timing;
}

static void
test_every_move_ends_in_time (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 3000; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      Timing timing = plan_move (&position, &move, IGI_SPEED_NORMAL);

      igi_move_play (&move, &position, &position);
      g_assert_true (igi_position_equal (&timing.after, &position));
      g_assert_cmpfloat (timing.total, <, 20000);
      g_assert_cmpfloat (timing.shortest_capture, >=, 1000);
    }
}

static void
assert_allowed_for (const IgiPosition *position, const IgiMove *move)
{
  double allowance = (double) igi_clocks_get_allowance (position, move);
  double rest = igi_pace_get (IGI_SPEED_NORMAL)->rest;
  double before_question = 0;
  double done = 0;
  IgiTimeline timeline;

  igi_timeline_start (&timeline, position, move, IGI_SPEED_NORMAL);
  do
    {
      if (timeline.step.kind == IGI_STEP_CHOICE)
        before_question = done;
      done += timeline.duration;
    }
  while (igi_timeline_next (&timeline));

  g_assert_cmpfloat (allowance, >=, rest + done);
  g_assert_cmpfloat (allowance, <, rest + done + 2);
  g_assert_cmpfloat (igi_clocks_get_refund (position, move), >=, before_question);
}

static void
test_clocks_allow_for_every_move (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  IgiPosition position = igi_test_position (IGI_TEST_ENDLESS_RELAY);
  IgiMove move = igi_test_move (&position, "f1");

  assert_allowed_for (&position, &move);
  for (int i = 0; i < 3000; i++)
    {
      position = igi_test_random_position (rand);
      move = igi_test_random_move (rand, &position);
      assert_allowed_for (&position, &move);
    }
}

static void
test_endless_relay_speeds_up (void)
{
  IgiPosition position = igi_test_position (IGI_TEST_ENDLESS_RELAY);
  IgiMove move = igi_test_move (&position, "f1");
  Timing normal = plan_move (&position, &move, IGI_SPEED_NORMAL);

  g_assert_cmpfloat (normal.total, <, 20000);
  g_assert_cmpfloat (normal.first_drop, >, 20 * normal.last_drop);
  g_assert_cmpfloat (plan_move (&position, &move, IGI_SPEED_SLOW).total, >, normal.total);
  g_assert_cmpfloat (plan_move (&position, &move, IGI_SPEED_FAST).total, <, normal.total);
  g_assert_cmpfloat (plan_move (&position, &move, IGI_SPEED_INSTANT).total, ==, 0);
}

static void
test_time_carries_over (void)
{
  IgiPosition position = igi_test_position (CAPTURE);
  IgiMove move = igi_test_move (&position, "e2");
  IgiTimeline timeline;
  IgiGesture gesture;
  double time;

  igi_timeline_start (&timeline, &position, &move, IGI_SPEED_NORMAL);
  time = timeline.duration + 150;
  g_assert_true (igi_timeline_spend (&timeline, &time));
  igi_timeline_next (&timeline);
  g_assert_false (igi_timeline_spend (&timeline, &time));

  g_assert_true (igi_timeline_get_gesture (&timeline, &gesture));
  g_assert_cmpint (gesture.kind, ==, IGI_STEP_DROP);
  g_assert_cmpstr (igi_pit_name (position.rules, gesture.to).text, ==, "d2");
  g_assert_cmpint (gesture.hand, ==, 2);
  g_assert_cmpfloat (gesture.progress, ==, 0.5);
}

static void
test_capture_is_held (void)
{
  IgiPosition position = igi_test_position (
      "igisoro 0,0,2,0,0,0,0,3/0,0,3,0,0,2,0,0/0,0,1,0,0,3,0,0/0,0,0,0,2,0,0,0 s 0");
  IgiMove move = igi_test_move (&position, "f2");
  IgiTimeline timeline;
  IgiGesture gesture;
  double time = 2000;

  igi_timeline_start (&timeline, &position, &move, IGI_SPEED_NORMAL);
  igi_timeline_hold_captures (&timeline, TRUE);
  while (timeline.step.kind != IGI_STEP_CAPTURE)
    g_assert_true (igi_timeline_next (&timeline));

  g_assert_false (igi_timeline_spend (&timeline, &time));
  g_assert_true (igi_timeline_get_gesture (&timeline, &gesture));
  g_assert_cmpfloat (gesture.progress, ==, 0);

  time = G_MAXINT;
  g_assert_true (igi_timeline_spend (&timeline, &time));
  g_assert_true (igi_timeline_get_gesture (&timeline, &gesture));
  g_assert_cmpfloat_with_epsilon (gesture.progress, 1, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timeline/every-move-ends-in-time", test_every_move_ends_in_time);
  g_test_add_func ("/timeline/clocks-allow-for-every-move", test_clocks_allow_for_every_move);
  g_test_add_func ("/timeline/endless-relay-speeds-up", test_endless_relay_speeds_up);
  g_test_add_func ("/timeline/time-carries-over", test_time_carries_over);
  g_test_add_func ("/timeline/capture-is-held", test_capture_is_held);
  return g_test_run ();
}
