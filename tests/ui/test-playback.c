/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/igi-test-positions.h"
#include "ui/board/igi-playback.h"
#include "ui/board/igi-preview.h"

/* South's e2 eats column c. */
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
  IgiPlayback playback;

  igi_playback_start (&playback, position, move, speed);
  do
    {
      timing.total += playback.duration;
      if (playback.step.kind == IGI_STEP_CAPTURE)
        timing.shortest_capture = MIN (timing.shortest_capture, playback.duration);
      if (playback.step.kind == IGI_STEP_DROP && timing.first_drop == 0)
        timing.first_drop = playback.duration;
      if (playback.step.kind == IGI_STEP_DROP)
        timing.last_drop = playback.duration;
    }
  while (igi_playback_next (&playback));
  timing.after = playback.shown.position;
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
  IgiPlayback playback;
  IgiGesture gesture;
  double time;

  igi_playback_start (&playback, &position, &move, IGI_SPEED_NORMAL);
  time = playback.duration + 150;
  g_assert_true (igi_playback_spend (&playback, &time));
  igi_playback_next (&playback);
  g_assert_false (igi_playback_spend (&playback, &time));

  g_assert_true (igi_playback_get_gesture (&playback, &gesture));
  g_assert_cmpint (gesture.kind, ==, IGI_GESTURE_DROP);
  g_assert_cmpstr (igi_pit_name (position.rules, gesture.to).text, ==, "d2");
  g_assert_cmpint (gesture.hand, ==, 2);
  g_assert_cmpfloat (gesture.progress, ==, 0.5);
}

static void
test_preview (void)
{
  IgiPosition position = igi_test_position (CAPTURE);
  IgiTurn turn = igi_turn_begin (&position, igi_test_move (&position, "e2").pit);
  g_autoptr (GArray) none = igi_preview_trace (&position, &turn.move, IGI_PREVIEW_NONE);
  g_autoptr (GArray) first = igi_preview_trace (&position, &turn.move, IGI_PREVIEW_FIRST_LAP);
  g_autoptr (GArray) whole = igi_preview_trace (&position, &turn.move, IGI_PREVIEW_WHOLE_PATH);
  g_autofree char *lap_words = igi_preview_describe (turn, IGI_PREVIEW_FIRST_LAP);
  g_autofree char *path_words = igi_preview_describe (turn, IGI_PREVIEW_WHOLE_PATH);

  g_assert_cmpuint (none->len, ==, 0);
  g_assert_cmpuint (first->len, ==, 1);
  g_assert_cmpint (g_array_index (first, IgiPathLap, 0).landing, ==, IGI_PATH_CAPTURE);
  g_assert_cmpstr (lap_words, ==, "The last seed falls in c2 and eats 7 seeds.");

  g_assert_cmpuint (whole->len, ==, 2);
  g_assert_cmpint (g_array_index (whole, IgiPathLap, 1).origin, ==, turn.move.pit);
  g_assert_cmpint (g_array_index (whole, IgiPathLap, 1).seeds, ==, 7);
  g_assert_cmpint (g_array_index (whole, IgiPathLap, 1).landing, ==, IGI_PATH_STOP);
  g_assert_cmpstr (path_words, ==, "This move eats 7 seeds and stops in c1.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/every-move-ends-in-time", test_every_move_ends_in_time);
  g_test_add_func ("/playback/endless-relay-speeds-up", test_endless_relay_speeds_up);
  g_test_add_func ("/playback/time-carries-over", test_time_carries_over);
  g_test_add_func ("/playback/preview", test_preview);
  return g_test_run ();
}
