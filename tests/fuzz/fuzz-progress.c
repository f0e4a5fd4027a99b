/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fuzz/igi-fuzz.h"
#include "learn/igi-course.h"
#include "learn/igi-learner.h"
#include "learn/igi-practice.h"
#include "learn/igi-register.h"
#include "learn/igi-results.h"

#define EXERCISE(id)                                                             \
  "<exercise id='" id "' input='watch' move='d2' position='igisoro "             \
  "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0'><task>T" \
  "</task></exercise>"
#define LESSON(id, exercises) "<lesson id='" id "'><title>L</title>" exercises "</lesson>"
#define LESSONS LESSON ("done", EXERCISE ("a")) LESSON ("begun", EXERCISE ("a") EXERCISE ("b"))
#define CHAPTER "<chapter id='c'><title>C</title>" LESSONS "</chapter>"
#define OTHER                                                                     \
  "[Learner]\nFormat=1\nIds=other;\n[Lesson done]\nStars=1\nSolved=a;\nSlips=1\n" \
  "[Practice]\nDay=2026-03-01;40;\nItems=1|2026-03-01|exercise done/a|;\n"

/* All that the app asks of a learner. */
static char *
describe (IgiLearner *learner, IgiCourse *course)
{
  g_auto (GStrv) puzzles = igi_learner_list_puzzles (learner);
  g_autofree char *solved = g_strjoinv ("|", puzzles);
  IgiLesson *next = igi_learner_find_next_lesson (learner, course);
  const char *name = igi_learner_get_name (learner);
  GString *text = g_string_new (name);

  if (name != NULL)
    igi_fuzz_check_words (name);
  g_string_append_printf (text, " %s %u %d %u %u %u", solved,
                          next != NULL ? igi_lesson_get_number (next) : 0,
                          igi_learner_has_begun (learner), igi_learner_get_best_streak (learner),
                          igi_learner_get_rating (learner, IGI_RULES_STANDARD),
                          igi_learner_get_rating (learner, IGI_RULES_TRADITIONAL));
  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);
      guint stars = igi_learner_get_stars (learner, lesson);

      g_assert_cmpuint (stars, <=, IGI_MAX_STARS);
      g_string_append_printf (
          text, " %u %u %d", stars, igi_learner_get_slips (learner, lesson),
          igi_learner_has_solved (learner, lesson, igi_lesson_get_exercise (lesson, 0)));
    }
  return g_string_free_and_steal (text);
}

static void
check_reads_back (IgiLearner *learner, IgiCourse *course)
{
  g_autofree char *text = igi_learner_format (learner);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiLearner) again = igi_learner_parse ("id", text, strlen (text), &error);
  g_autofree char *before = describe (learner, course);
  g_autofree char *after = NULL;

  g_assert_no_error (error);
  after = describe (again, course);
  g_assert_cmpstr (before, ==, after);
}

static void
finish_lesson (IgiLearner *learner, IgiCourse *course, guint number)
{
  IgiLesson *lesson = igi_course_get_lesson (course, number);
  g_autoptr (IgiSeries) run = igi_lesson_series_new (lesson, learner);

  for (guint done = 0; igi_series_get_runner (run) != NULL; done++)
    {
      g_assert_cmpuint (done, <, igi_lesson_get_n_exercises (lesson));
      igi_runner_confirm (igi_series_get_runner (run));
      check_reads_back (learner, course);
      igi_series_skip (run);
    }
  g_assert_cmpuint (igi_learner_get_stars (learner, lesson), >, 0);
}

static void
solve_puzzle (IgiLearner *learner, IgiExercise *puzzle)
{
  g_autoptr (GDate) day = g_date_new_dmy (2, G_DATE_MARCH, 2026);
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new ();

  g_ptr_array_add (puzzles, puzzle);
  igi_learner_record_puzzle (learner, puzzle, day);
  g_assert_cmpuint (igi_learner_count_puzzles (learner, puzzles), ==, 1);
  g_assert_true (igi_learner_has_solved_daily (learner, day));
}

/* On a computer that has never seen them, and again. */
static void
check_carries (IgiLearner *learner, IgiCourse *course)
{
  g_autofree char *text = igi_learner_format_to_carry (learner);
  g_autoptr (IgiLearner) carried = igi_learner_parse ("file", text, strlen (text), NULL);
  g_autoptr (IgiLearner) there = igi_learner_new ();
  g_autofree char *once = NULL;
  g_autofree char *twice = NULL;

  igi_learner_merge (there, carried);
  once = igi_learner_format (there);
  igi_learner_merge (there, carried);
  twice = igi_learner_format (there);
  g_assert_cmpstr (once, ==, twice);
  g_assert_true (igi_learner_is_same (there, learner));
  g_assert_cmpuint (igi_learner_count_stars (there, course), ==,
                    igi_learner_count_stars (learner, course));
  check_reads_back (there, course);
}

/* With someone who has progress of their own in the same groups. */
static void
check_merges (IgiLearner *learner, IgiCourse *course)
{
  g_autoptr (IgiLearner) other = igi_learner_parse ("other", OTHER, strlen (OTHER), NULL);
  guint stars =
      MAX (igi_learner_count_stars (learner, course), igi_learner_count_stars (other, course));

  igi_learner_merge (other, learner);
  g_assert_cmpuint (igi_learner_count_stars (other, course), >=, stars);
  check_reads_back (other, course);
}

static void
check_register (IgiLearner *learner, IgiCourse *course)
{
  g_autoptr (GPtrArray) learners = g_ptr_array_new ();
  g_autoptr (GArray) misses = NULL;
  g_autofree char *csv = NULL;

  g_ptr_array_add (learners, learner);
  csv = igi_register_format_csv (learners, course);
  igi_fuzz_check_words (csv);
  misses = igi_register_list_misses (learners, course, 1);
  if (misses->len > 0)
    g_assert_cmpuint (g_array_index (misses, IgiMiss, 0).n_wrong, ==, 1);
}

static void
practise (IgiLearner *learner, IgiCourse *course)
{
  g_autoptr (GDate) day = g_date_new_dmy (2, G_DATE_MARCH, 2026);
  g_autoptr (IgiSeries) round = igi_practice_series_new (learner, course, day, 1);

  for (int n = 0; n < 3 && igi_series_get_runner (round) != NULL; n++)
    igi_series_skip (round);
  g_assert_cmpint (igi_learner_get_opponent_skill (learner, IGI_RULES_STANDARD), >=, 0);
  g_assert_cmpint (igi_learner_get_opponent_skill (learner, IGI_RULES_STANDARD), <=, 20);
}

void
igi_fuzz_progress (const char *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiLearner) learner = igi_learner_parse ("id", data, size, &error);
  g_autoptr (IgiCourse) course = NULL;
  g_autofree char *name = NULL;

  igi_fuzz_check_error (learner != NULL, error);
  if (learner == NULL)
    return;

  course = igi_course_new ();
  g_assert_true (igi_course_add_chapter (course, "chapter.xml", CHAPTER, NULL));
  check_reads_back (learner, course);
  check_carries (learner, course);
  check_merges (learner, course);
  check_register (learner, course);
  practise (learner, course);
  finish_lesson (learner, course, 2);
  solve_puzzle (learner, igi_lesson_get_exercise (igi_course_get_lesson (course, 1), 0));
  igi_learner_record_streak (learner, igi_learner_get_best_streak (learner) + 1);

  /* Any text can be pasted as a name. */
  name = g_strndup (data + size / 2, size - size / 2);
  igi_learner_set_name (learner, name);
  check_reads_back (learner, course);
}
