/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-practice.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-schedule.h"
#include "support/igi-test-positions.h"

#define POSITION "igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,3,0,0,0,0,0,0 s 0"

typedef struct
{
  IgiCourse *course;
  IgiLearner *learner;
  GDate today;
  IgiLesson *lesson;
  IgiExercise *exercise; /* asks for a move that eats */
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->course = igi_course_load (NULL);
  f->learner = igi_learner_new ();
  g_date_set_dmy (&f->today, 1, G_DATE_MARCH, 2027);
  for (guint number = 1; f->exercise == NULL; number++)
    {
      f->lesson = igi_course_get_lesson (f->course, number);
      for (guint i = 0; i < igi_lesson_get_n_exercises (f->lesson); i++)
        if (igi_lesson_get_exercise (f->lesson, i)->goal.kind == IGI_GOAL_CAPTURE)
          f->exercise = igi_lesson_get_exercise (f->lesson, i);
    }
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->course);
  g_assert_finalize_object (f->learner);
}

static void
restart (Fixture *f)
{
  g_autofree char *text = igi_learner_format (f->learner);

  g_object_unref (f->learner);
  f->learner = igi_learner_parse ("copy", text, strlen (text), NULL);
}

static guint
count_due (Fixture *f)
{
  return igi_practice_count_due (f->learner, f->course, &f->today);
}

static guint
count_items (Fixture *f)
{
  g_autoptr (GPtrArray) items = igi_schedule_list (f->learner);

  return items->len;
}

static IgiSeries *
open_practice (Fixture *f)
{
  return igi_practice_series_new (f->learner, f->course, &f->today, g_date_get_julian (&f->today));
}

static IgiExercise *
current (IgiSeries *series)
{
  return igi_runner_get_exercise (igi_series_get_runner (series));
}

static void
answer (IgiSeries *series, IgiRecall recall)
{
  IgiRunner *runner = igi_series_get_runner (series);
  IgiAnswer right;

  if (recall != IGI_RECALL_RIGHT)
    igi_runner_ask_hint (runner);
  while (recall == IGI_RECALL_MISSED && !igi_runner_shows_answer (runner))
    igi_runner_ask_hint (runner);
  while (igi_runner_awaits_answer (runner) && igi_runner_find_answer (runner, &right))
    igi_runner_play (runner, &right.move);
  igi_series_skip (series);
}

/* Returns how many exercises there were. */
static guint
practise (Fixture *f, IgiRecall recall)
{
  g_autoptr (IgiSeries) series = open_practice (f);
  guint count = 0;

  for (; igi_series_get_runner (series) != NULL; count++)
    answer (series, recall);
  return count;
}

/* Returns the days until something is due. */
static int
wait_for_item (Fixture *f)
{
  int days = 0;

  restart (f);
  for (; count_due (f) == 0 && days < 40; days++)
    g_date_add_days (&f->today, 1);
  return days;
}

static void
miss_exercise (Fixture *f)
{
  igi_practice_note_missed_exercise (f->learner, f->lesson, f->exercise);
}

static void
miss_puzzles (Fixture *f, guint count)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (IGI_RULES_STANDARD);

  for (guint i = 0; i < count; i++)
    igi_practice_note_missed_puzzle (f->learner, puzzles->pdata[i]);
}

static void
assert_title (IgiSeries *series, const char *expected)
{
  g_autofree char *title = igi_series_word_title (series);

  g_assert_cmpstr (title, ==, expected);
}

static void
test_intervals_grow (Fixture *f, gconstpointer data)
{
  static const int waits[] = { 0, 1, 3, 7, 14 };
  g_autofree char *id = g_strconcat (igi_lesson_get_id (f->lesson), "/", f->exercise->id, NULL);
  g_auto (GStrv) missed = NULL;

  miss_exercise (f);
  miss_exercise (f);
  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    {
      g_assert_cmpint (wait_for_item (f), ==, waits[i]);
      g_assert_false (igi_practice_has_begun (f->learner, &f->today));
      g_assert_cmpuint (practise (f, IGI_RECALL_RIGHT), ==, 1);
      g_assert_true (igi_practice_has_begun (f->learner, &f->today));
    }
  g_assert_cmpuint (count_items (f), ==, 0);
  missed = igi_practice_list_missed_exercises (f->learner);
  g_assert_cmpstrv (missed, ((const char *[]){ id, NULL }));
}

static void
test_miss_starts_again (Fixture *f, gconstpointer data)
{
  miss_exercise (f);
  practise (f, IGI_RECALL_RIGHT);
  wait_for_item (f);
  practise (f, IGI_RECALL_RIGHT);
  g_assert_cmpint (wait_for_item (f), ==, 3);
  practise (f, IGI_RECALL_HELPED);
  g_assert_cmpint (wait_for_item (f), ==, 3);
  practise (f, IGI_RECALL_MISSED);
  g_assert_cmpint (wait_for_item (f), ==, 1);
  practise (f, IGI_RECALL_RIGHT);
  miss_exercise (f);
  g_assert_cmpint (wait_for_item (f), ==, 0);
}

static void
test_board_is_changed (Fixture *f, gconstpointer data)
{
  g_autoptr (IgiSeries) series = NULL;
  g_autofree char *praise = NULL;
  IgiAnswer right;

  miss_exercise (f);
  series = open_practice (f);
  g_assert_cmpint (current (series)->goal.kind, ==, IGI_GOAL_CAPTURE);
  g_assert_false (igi_position_equal (&current (series)->position, &f->exercise->position));
  g_assert_true (igi_runner_find_answer (igi_series_get_runner (series), &right));
  igi_runner_play (igi_series_get_runner (series), &right.move);
  praise = igi_runner_word (igi_series_get_runner (series));
  g_assert_cmpstr (praise, ==, "Well done! That is all for today. Come back tomorrow!");
}

static void
test_day_is_bounded_and_resumes (Fixture *f, gconstpointer data)
{
  g_autoptr (IgiSeries) series = NULL;
  guint due;

  miss_puzzles (f, IGI_SCHEDULE_MAX_ITEMS + 20);
  g_assert_cmpuint (count_items (f), ==, IGI_SCHEDULE_MAX_ITEMS);
  due = count_due (f);
  g_assert_true (due >= 3 && due <= 6);

  series = open_practice (f);
  answer (series, IGI_RECALL_MISSED);
  g_clear_object (&series);
  restart (f);
  g_assert_cmpuint (count_due (f), ==, due - 1);
  g_assert_cmpuint (practise (f, IGI_RECALL_RIGHT), ==, due - 1);
  g_assert_cmpint (wait_for_item (f), ==, 1);
}

static void
test_skip_and_go_back (Fixture *f, gconstpointer data)
{
  g_autoptr (IgiSeries) series = NULL;
  IgiPosition first;

  miss_puzzles (f, 2);
  practise (f, IGI_RECALL_RIGHT);
  wait_for_item (f);

  series = open_practice (f);
  first = current (series)->position;
  g_assert_false (igi_series_can_go_back (series));
  igi_series_skip (series);
  igi_series_go_back (series);
  g_assert_true (igi_position_equal (&current (series)->position, &first));
  g_assert_cmpuint (count_due (f), ==, 1);
  answer (series, IGI_RECALL_RIGHT);
  answer (series, IGI_RECALL_RIGHT);
  g_assert_null (igi_series_get_runner (series));
  g_clear_object (&series);

  /* The skipped one has started again. */
  g_assert_cmpint (wait_for_item (f), ==, 1);
  g_assert_cmpuint (count_due (f), ==, 1);
}

static void
test_wrong_clock (Fixture *f, gconstpointer data)
{
  miss_exercise (f);
  g_date_add_years (&f->today, 30);
  practise (f, IGI_RECALL_RIGHT);
  g_date_subtract_years (&f->today, 57);
  g_assert_cmpuint (count_due (f), ==, 1);
  practise (f, IGI_RECALL_RIGHT);
  g_date_add_years (&f->today, 27);
  g_assert_cmpuint (count_due (f), ==, 1);
  practise (f, IGI_RECALL_RIGHT);
  g_assert_cmpint (wait_for_item (f), ==, 7);
}

/* This is also all that a learner gets whose clock shows the same date at every start. */
static void
test_extra_round (Fixture *f, gconstpointer data)
{
  g_autoptr (IgiSeries) series = open_practice (f);

  assert_title (series, "Counting Drill");
  g_clear_object (&series);

  miss_exercise (f);
  practise (f, IGI_RECALL_RIGHT);
  series = open_practice (f);
  assert_title (series, "Extra Practice");
  answer (series, IGI_RECALL_RIGHT);
  g_assert_cmpint (wait_for_item (f), ==, 1);
}

static void
test_extra_round_of_lessons (Fixture *f, gconstpointer data)
{
  g_autoptr (IgiSeries) series = NULL;

  for (guint number = 1; number <= igi_course_get_n_lessons (f->course); number++)
    igi_learner_record_lesson (f->learner, igi_course_get_lesson (f->course, number), 1);
  series = open_practice (f);
  assert_title (series, "Extra Practice");
  while (!igi_runner_shows_answer (igi_series_get_runner (series)))
    igi_runner_ask_hint (igi_series_get_runner (series));
  g_assert_cmpint (wait_for_item (f), ==, 1);
}

static void
test_missed_move (Fixture *f, gconstpointer data)
{
  IgiPosition position = igi_test_position (POSITION);
  IgiMove played = igi_test_move (&position, "b1"), good = igi_test_move (&position, "e2");
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof good);
  g_autoptr (IgiSeries) series = NULL;

  igi_practice_note_missed_move (f->learner, &position, &played, g_array_append_val (moves, good));
  restart (f);
  series = open_practice (f);
  g_assert_true (igi_position_equal (&current (series)->position, &position));
  g_assert_true (igi_move_equal (&current (series)->played, &played));
  answer (series, IGI_RECALL_RIGHT);
  g_clear_object (&series);

  g_assert_cmpint (wait_for_item (f), ==, 1);
  series = open_practice (f);
  g_assert_false (igi_position_equal (&current (series)->position, &position));
}

static void
test_missed_puzzles (Fixture *f, gconstpointer data)
{
  g_autoptr (IgiSeries) daily = igi_daily_series_new (&f->today, f->learner);
  g_autoptr (IgiSeries) theme = igi_theme_series_new (IGI_THEME_REVERSE, f->learner, 1);

  answer (theme, IGI_RECALL_RIGHT);
  g_assert_cmpuint (count_due (f), ==, 0);
  answer (theme, IGI_RECALL_MISSED);
  answer (daily, IGI_RECALL_MISSED);
  g_assert_cmpuint (count_due (f), ==, 2);
}

static void
test_damage_is_passed_over (Fixture *f, gconstpointer data)
{
  static const char *const entries[] = {
    "",
    "|||",
    "9|2027-01-01|puzzle x|",
    "0||puzzle |",
    "0||puzzle gone|",
    "1|2027-02-31|exercise gone/too|",
    "0||exercise gone|",
    "0||song|",
    "0||move igisoro|e2 e2",
    ("0||move " POSITION "|b1 a1"),
    NULL,
  };

  igi_learner_set_strings (f->learner, IGI_PRACTICE_GROUP, "Items", entries);
  igi_learner_set_strings (f->learner, IGI_PRACTICE_GROUP, "Day",
                           (const char *[]){ "2027-03-01", "-5", NULL });
  g_assert_cmpuint (count_due (f), ==, 0);
  miss_exercise (f);
  g_assert_cmpuint (count_due (f), ==, 1);
  g_assert_cmpuint (practise (f, IGI_RECALL_RIGHT), ==, 1);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/practice/intervals-grow", test_intervals_grow);
  add ("/practice/miss-starts-again", test_miss_starts_again);
  add ("/practice/board-is-changed", test_board_is_changed);
  add ("/practice/day-is-bounded-and-resumes", test_day_is_bounded_and_resumes);
  add ("/practice/skip-and-go-back", test_skip_and_go_back);
  add ("/practice/wrong-clock", test_wrong_clock);
  add ("/practice/extra-round", test_extra_round);
  add ("/practice/extra-round-of-lessons", test_extra_round_of_lessons);
  add ("/practice/missed-move", test_missed_move);
  add ("/practice/missed-puzzles", test_missed_puzzles);
  add ("/practice/damage-is-passed-over", test_damage_is_passed_over);
  return g_test_run ();
}
