/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is read both as a chapter and as a line of the puzzles. */

#include "coach/igi-captures.h"
#include "fuzz/igi-fuzz.h"
#include "learn/igi-course.h"
#include "learn/igi-exercise.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-runner.h"

enum
{
  MOST_ANSWERS = 6
};

static void
check_words (IgiRunner *runner)
{
  g_autofree char *words = igi_runner_word (runner);

  igi_fuzz_check_words (words);
}

static void
give (IgiRunner *runner, const IgiAnswer *answer)
{
  IgiInput input = igi_runner_get_exercise (runner)->input;

  if (input == IGI_INPUT_NUMBER)
    igi_runner_choose_number (runner, answer->number);
  else if (input == IGI_INPUT_MOVE)
    igi_runner_play (runner, &answer->move);
  else if (input != IGI_INPUT_WATCH)
    for (int pit = 0; pit < IGI_N_PITS; pit++)
      if (answer->pits & igi_pit_bit (pit))
        igi_runner_choose_pit (runner, pit);

  if (input == IGI_INPUT_WATCH || input == IGI_INPUT_PITS)
    igi_runner_confirm (runner);
  check_words (runner);
}

/* An answer that is most often wrong, and must then be explained. */
static void
guess (IgiExercise *exercise)
{
  g_autoptr (IgiRunner) runner = igi_runner_new (exercise);
  IgiPitSet playable = igi_position_playable_pits (&exercise->position);
  IgiPit pit = playable != 0 ? igi_first_pit (playable) : igi_pit_in_ring (IGI_SOUTH, 0);

  give (runner, &(IgiAnswer){ .pits = igi_pit_bit (pit), .number = 1, .move = { .pit = pit } });
}

static void
follow_hints (IgiRunner *runner)
{
  IgiAnswer answer;

  for (int i = 0; i < MOST_ANSWERS && igi_runner_awaits_answer (runner); i++)
    {
      g_assert_true (igi_runner_find_answer (runner, &answer));
      while (igi_runner_has_hint (runner))
        {
          igi_runner_ask_hint (runner);
          check_words (runner);
        }
      give (runner, &answer);
      g_assert_cmpint (igi_runner_get_verdict (runner), !=, IGI_VERDICT_WRONG);
    }
}

static gboolean
needs_long_search (const IgiGoal *goal)
{
  return goal->kind == IGI_GOAL_BEAT || (goal->kind == IGI_GOAL_WIN && goal->number > 2);
}

static void
check_exercise (IgiExercise *exercise)
{
  g_autoptr (IgiRunner) runner = igi_runner_new (exercise);
  IgiAnswer answer;

  check_words (runner);
  if (needs_long_search (&exercise->goal))
    return;

  for (int role = 0; role < IGI_N_TEXTS; role++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) numbers =
          igi_exercise_check_facts (exercise, exercise->texts[role].facts, &error);

      igi_fuzz_check_error (numbers != NULL, error);
    }

  /* Whether an aim can be reached takes a search, which the tests of the content make. */
  if (exercise->input == IGI_INPUT_MOVE && !igi_runner_find_answer (runner, &answer))
    return;
  guess (exercise);
  follow_hints (runner);
}

static void
try_chapter (const char *text)
{
  g_autoptr (IgiCourse) course = igi_course_new ();
  g_autoptr (GError) error = NULL;
  gboolean accepted = igi_course_add_chapter (course, "chapter.xml", text, &error);

  igi_fuzz_check_error (accepted, error);
  g_assert_cmpint (accepted, ==, igi_course_get_n_lessons (course) > 0);
  g_assert_true (accepted || g_str_has_prefix (error->message, "chapter.xml:"));

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      igi_fuzz_check_words (igi_lesson_get_chapter_title (lesson));
      igi_fuzz_check_words (igi_lesson_get_title (lesson));
      g_assert_cmpuint (igi_lesson_get_n_exercises (lesson), >, 0);
      for (guint i = 0; i < igi_lesson_get_n_exercises (lesson); i++)
        check_exercise (igi_lesson_get_exercise (lesson, i));
    }
}

static void
try_puzzle (const char *text)
{
  g_autoptr (IgiExercise) puzzle = igi_puzzle_parse (text);

  if (puzzle == NULL)
    return;
  g_assert_true (puzzle->grade >= 1 && puzzle->grade <= IGI_PUZZLE_GRADES);
  check_exercise (puzzle);
}

void
igi_fuzz_lessons (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);

  try_chapter (text);
  try_puzzle (g_strchomp (text));
}
