/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "coach/igi-laps.h"
#include "learn/igi-course.h"
#include "learn/igi-exercise.h"
#include "learn/igi-practice.h"
#include "learn/igi-runner.h"
#include "learn/igi-series.h"

/* "a:xy b:z" is lesson a with the exercises x and y, then lesson b with z. */
static IgiCourse *
make_course (const char *plan)
{
  g_autoptr (GString) xml = g_string_new ("<chapter id='c'><title>C</title>");
  g_auto (GStrv) lessons = g_strsplit (plan, " ", -1);
  IgiCourse *course = igi_course_new ();

  for (char **lesson = lessons; *lesson != NULL; lesson++)
    {
      g_string_append_printf (xml, "<lesson id='%c'><title>L</title>", **lesson);
      for (const char *id = *lesson + 2; *id != '\0'; id++)
        g_string_append_printf (xml,
                                "<exercise id='%c' input='pit' goal='own' position='igisoro "
                                "2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 "
                                "s 0'><task>T.</task></exercise>",
                                *id);
      g_string_append (xml, "</lesson>");
    }
  g_string_append (xml, "</chapter>");
  g_assert_true (igi_course_add_chapter (course, "test.xml", xml->str, NULL));
  return course;
}

static void
solve (IgiSeries *series, guint mistakes)
{
  IgiRunner *runner = igi_series_get_runner (series);
  gboolean by_number = igi_runner_get_exercise (runner)->input == IGI_INPUT_NUMBER;
  IgiAnswer answer;

  igi_runner_find_answer (runner, &answer);
  for (guint i = 0; i <= mistakes; i++)
    {
      if (i > 0)
        igi_runner_retry (runner);
      if (by_number)
        igi_runner_choose_number (runner, answer.number + (i < mistakes));
      else
        igi_runner_choose_pit (runner, i < mistakes ? igi_pit_in_ring (IGI_NORTH, 0)
                                                    : igi_first_pit (answer.pits));
    }
  igi_series_skip (series);
}

/* Opens the lesson, solves one exercise and leaves. */
static void
visit (IgiLearner *learner, const char *plan, guint number, const char *exercise, guint mistakes)
{
  g_autoptr (IgiCourse) course = make_course (plan);
  g_autoptr (IgiSeries) series =
      igi_lesson_series_new (igi_course_get_lesson (course, number), learner);

  g_assert_cmpstr (igi_runner_get_exercise (igi_series_get_runner (series))->id, ==, exercise);
  solve (series, mistakes);
}

static void
assert_next (IgiLearner *learner, const char *plan, const char *id)
{
  g_autoptr (IgiCourse) course = make_course (plan);
  IgiLesson *next = igi_learner_find_next_lesson (learner, course);

  g_assert_cmpstr (next != NULL ? igi_lesson_get_id (next) : NULL, ==, id);
}

static void
test_stars (void)
{
  static const guint passes[][5] = {
    /* Mistakes in each exercise, the stars, and the best so far. */
    { 5, 5, 5, 1, 1 }, { 1, 1, 1, 2, 2 }, { 9, 0, 0, 2, 2 }, { 0, 1, 0, 3, 3 }, { 2, 2, 2, 1, 3 },
  };
  g_autoptr (IgiCourse) course = make_course ("a:xyz");
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  IgiLesson *lesson = igi_course_get_lesson (course, 1);

  for (guint i = 0; i < G_N_ELEMENTS (passes); i++)
    {
      g_autoptr (IgiSeries) series = igi_lesson_series_new (lesson, learner);

      for (int j = 0; j < 3; j++)
        {
          g_assert_cmpfloat_with_epsilon (igi_series_get_fraction (series), j / 3.0, 0.001);
          solve (series, passes[i][j]);
        }
      g_assert_null (igi_series_get_runner (series));
      g_assert_cmpuint (igi_series_get_stars (series), ==, passes[i][3]);
      g_assert_cmpuint (igi_learner_get_stars (learner, lesson), ==, passes[i][4]);
    }
}

static void
test_course_changes (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();

  g_assert_false (igi_learner_has_begun (learner));
  assert_next (learner, "a:xy b:xyz", "a");
  visit (learner, "a:xy b:xyz", 1, "x", 0);
  visit (learner, "a:xy b:xyz", 2, "x", 0);
  g_assert_true (igi_learner_has_begun (learner));
  assert_next (learner, "c:x b:xyz a:xy", "b");
  assert_next (learner, "c:x a:xy", "a");

  visit (learner, "b:xwzy", 1, "w", 0);
  visit (learner, "b:xw", 1, "w", 0);
  assert_next (learner, "a:xy b:xw", "a");
  visit (learner, "a:xy", 1, "y", 0);
  assert_next (learner, "a:xy b:xw", NULL);
  assert_next (learner, "c:x a:xy b:xw d:x", "d");
  assert_next (learner, "c:x a:xy b:xw", "c");
}

static void
count_call (int *calls)
{
  (*calls)++;
}

/* No board is involved: the answer is saved before any seed has fallen, and is shown only later. */
static void
test_answer_is_recorded_at_once (void)
{
  g_autoptr (IgiCourse) course = make_course ("a:xy");
  IgiLesson *lesson = igi_course_get_lesson (course, 1);
  IgiLearner *learner = igi_learner_new ();
  IgiSeries *series = igi_lesson_series_new (lesson, learner);
  int notifications = 0;

  g_signal_connect_swapped (series, "notify", G_CALLBACK (count_call), &notifications);
  igi_runner_choose_pit (igi_series_get_runner (series), igi_pit_in_ring (IGI_SOUTH, 0));
  g_assert_true (igi_learner_has_solved (learner, lesson, igi_lesson_get_exercise (lesson, 0)));
  g_assert_cmpint (notifications, ==, 0);

  igi_series_skip (series);
  g_assert_cmpint (notifications, ==, 3);
  igi_runner_choose_pit (igi_series_get_runner (series), igi_pit_in_ring (IGI_SOUTH, 0));
  g_assert_finalize_object (series);
  g_assert_cmpuint (igi_learner_get_stars (learner, lesson), ==, IGI_MAX_STARS);
  g_assert_finalize_object (learner);
}

static void
assert_at (IgiSeries *series, const char *id)
{
  g_assert_cmpstr (igi_runner_get_exercise (igi_series_get_runner (series))->id, ==, id);
}

static void
test_skip_and_go_back (void)
{
  g_autoptr (IgiCourse) course = make_course ("a:xyz");
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  IgiLesson *lesson = igi_course_get_lesson (course, 1);
  g_autoptr (IgiSeries) series = igi_lesson_series_new (lesson, learner);
  g_auto (GStrv) missed = NULL;

  g_assert_false (igi_series_can_go_back (series));
  solve (series, 0);
  igi_series_go_back (series);
  assert_at (series, "x");
  solve (series, 5);
  igi_series_skip (series);
  assert_at (series, "z");
  solve (series, 0);
  g_assert_null (igi_series_get_runner (series));
  g_assert_cmpuint (igi_learner_get_stars (learner, lesson), ==, 0);

  missed = igi_practice_list_missed_exercises (learner);
  g_assert_cmpstrv (missed, ((const char *[]){ "a/y", NULL }));
  visit (learner, "a:xyz", 1, "y", 0);
  g_assert_cmpuint (igi_learner_get_stars (learner, lesson), ==, IGI_MAX_STARS);
}

static void
test_lost_game_finishes_its_lesson (void)
{
  g_autoptr (IgiCourse) course = igi_course_new ();
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (IgiSeries) series = NULL;
  IgiRunner *runner;

  /* South's only move leaves it single seeds. */
  g_assert_true (igi_course_add_chapter (
      course, "test.xml",
      "<chapter id='c'><title>C</title><lesson id='l'><title>L</title>"
      "<exercise id='e' input='move' goal='beat 1' position='igisoro 4,0,0,0,0,0,0,0/"
      "0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0'><task>T.</task></exercise>"
      "</lesson></chapter>",
      NULL));
  series = igi_lesson_series_new (igi_course_get_lesson (course, 1), learner);
  runner = igi_series_get_runner (series);
  igi_runner_play (runner, &(IgiMove){ .pit = igi_pit_in_ring (IGI_SOUTH, 0) });
  while (igi_runner_get_verdict (runner) == IGI_VERDICT_OPEN && !igi_runner_awaits_answer (runner))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (igi_runner_get_action (runner), ==, IGI_RUNNER_ACTION_RETRY);
  igi_series_skip (series);
  g_assert_cmpuint (igi_series_get_stars (series), ==, 1);
}

static guint
count_laps (IgiSeries *series)
{
  IgiExercise *exercise = igi_runner_get_exercise (igi_series_get_runner (series));
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, &exercise->move);

  return laps->len;
}

static void
test_drill (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (IgiSeries) drill = igi_drill_new (learner, 5);
  g_autoptr (IgiSeries) twin = igi_drill_new (learner, 5);
  g_autofree char *progress = NULL;

  g_assert_true (
      igi_position_equal (&igi_runner_get_exercise (igi_series_get_runner (drill))->position,
                          &igi_runner_get_exercise (igi_series_get_runner (twin))->position));
  g_assert_cmpuint (count_laps (drill), ==, 1);
  for (int i = 0; i < 200; i++)
    solve (drill, 0);
  g_assert_cmpuint (count_laps (drill), >=, 3);
  for (int i = 0; i < 9; i++)
    solve (drill, 1);
  g_assert_cmpuint (count_laps (drill), ==, 1);

  solve (drill, 0);
  progress = igi_series_word_progress (drill);
  g_assert_cmpstr (progress, ==, "In a row: 1 · Best: 200");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/series/stars", test_stars);
  g_test_add_func ("/series/course-changes", test_course_changes);
  g_test_add_func ("/series/recorded-at-once", test_answer_is_recorded_at_once);
  g_test_add_func ("/series/skip-and-go-back", test_skip_and_go_back);
  g_test_add_func ("/series/lost-game", test_lost_game_finishes_its_lesson);
  g_test_add_func ("/series/drill", test_drill);
  return g_test_run ();
}
