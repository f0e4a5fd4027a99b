/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes every exercise and puzzle, and puts the result through the runner. */

#include "coach/igi-captures.h"
#include "coach/igi-lookahead.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-stock-texts.h"
#include "learn/igi-variation.h"
#include "support/igi-test-positions.h"

enum
{
  N_SEEDS = 2
};

typedef struct
{
  guint tried;
  guint changed;
  guint other_answer;
  clock_t slowest;
} Tally;

static IgiAnswer
find_answer (IgiExercise *exercise)
{
  g_autoptr (IgiRunner) runner = igi_runner_new (exercise);
  IgiAnswer answer;

  g_assert_true (igi_runner_find_answer (runner, &answer));
  return answer;
}

static void
give_answer (IgiRunner *runner, const IgiAnswer *answer)
{
  IgiInput input = igi_runner_get_exercise (runner)->input;

  if (input == IGI_INPUT_MOVE)
    igi_runner_play (runner, &answer->move);
  else if (input == IGI_INPUT_NUMBER)
    igi_runner_choose_number (runner, answer->number);
  else
    for (IgiPitSet pits = answer->pits; pits != 0; pits &= pits - 1)
      igi_runner_choose_pit (runner, igi_first_pit (pits));
  if (input == IGI_INPUT_PITS)
    igi_runner_confirm (runner);
}

static void
assert_has_words (IgiRunner *runner)
{
  g_autofree char *words = igi_runner_word (runner);

  g_assert_cmpstr (words, !=, "");
}

static void
assert_hints_solve (IgiExercise *exercise)
{
  g_autoptr (IgiRunner) runner = igi_runner_new (exercise);
  IgiAnswer answer;

  while (igi_runner_awaits_answer (runner))
    {
      assert_has_words (runner);
      while (!igi_runner_shows_answer (runner))
        {
          igi_runner_ask_hint (runner);
          assert_has_words (runner);
        }
      g_assert_true (igi_runner_find_answer (runner, &answer));
      give_answer (runner, &answer);
    }
  g_assert_cmpint (igi_runner_get_verdict (runner), ==, IGI_VERDICT_RIGHT);
  g_assert_cmpuint (igi_runner_count_mistakes (runner), ==, 0);
  assert_has_words (runner);
}

static void
assert_can_fail (IgiExercise *exercise)
{
  g_autoptr (IgiRunner) runner = igi_runner_new (exercise);
  g_autoptr (GArray) moves = igi_list_moves (&exercise->position);
  IgiAnswer wrong = find_answer (exercise);

  wrong.number++;
  if (exercise->input == IGI_INPUT_PIT)
    wrong.pits = igi_exercise_find_pits (exercise);
  /* A press on the seeds in the hand is no mistake. */
  if (exercise->input == IGI_INPUT_SOW)
    wrong.pits |= igi_pit_bit (exercise->move.pit);
  wrong.pits = igi_pit_bit (igi_first_pit (~wrong.pits));
  for (guint i = 0; i < moves->len && exercise->input == IGI_INPUT_MOVE; i++)
    if (!igi_goal_accepts (&exercise->goal, &exercise->position,
                           &g_array_index (moves, IgiMove, i)))
      wrong.move = g_array_index (moves, IgiMove, i);
  give_answer (runner, &wrong);
  g_assert_cmpuint (igi_runner_count_mistakes (runner), ==, 1);
  assert_has_words (runner);
}

static gboolean
says (const char *text, const char *words)
{
  return strstr (text, words) != NULL;
}

/* A puzzle has one solution, and what it is said to teach is true of that. */
static void
assert_teaches (const IgiExercise *puzzle, const char *text)
{
  const IgiPosition *position = &puzzle->position;
  g_autoptr (GArray) moves = igi_list_moves (position);
  IgiMoveReport solution = { 0 };
  IgiPitSet capturing = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);
      IgiMoveReport report = igi_report_move (position, move);

      if (report.captured > 0)
        capturing |= igi_pit_bit (move->pit);
      if (!igi_goal_accepts (&puzzle->goal, position, move))
        continue;
      g_assert_true (solution.laps == 0 || igi_position_equal (&solution.after, &report.after));
      if (solution.laps == 0 || report.drops < solution.drops)
        solution = report;
    }

  g_assert_true (says (text, "No move eats more") == (puzzle->goal.kind == IGI_GOAL_CAPTURE_MOST));
  g_assert_true (says (text, "are safe") == (puzzle->goal.kind == IGI_GOAL_SAFE));
  g_assert_true (says (text, "win!") == (puzzle->goal.kind == IGI_GOAL_WIN));
  g_assert_true (says (text, "reversed") == (puzzle->goal.kind == IGI_GOAL_REVERSE));
  if (says (text, "again"))
    g_assert_cmpint (solution.n_captures, >, 1);
  if (says (text, "relay"))
    g_assert_cmpint (solution.captures[0].lap, >, 1);
  if (says (text, "several moves"))
    g_assert_cmpint (__builtin_popcount (capturing), >, 1);
  if (says (text, "emptying"))
    g_assert_cmpuint (igi_keep_empty (&solution.after, igi_find_danger (position)), !=, 0);
  if (says (text, "Eating first"))
    g_assert_cmpint (solution.captured, >, 0);
  if (says (text, "single seeds") || says (text, "no seeds left"))
    g_assert_true ((igi_position_count_seeds (&solution.after, IGI_NORTH) == 0) ==
                   says (text, "no seeds left"));
}

static void
assert_same_kind (IgiExercise *original, IgiExercise *changed)
{
  IgiMove before = find_answer (original).move, after = find_answer (changed).move;

  g_assert_false (igi_position_equal (&changed->position, &original->position));
  g_assert_cmpint (igi_position_check (&changed->position), ==, IGI_FAULT_NONE);
  g_assert_cmpint (changed->input, ==, original->input);
  g_assert_cmpint (changed->goal.kind, ==, original->goal.kind);
  g_assert_cmpint (changed->goal.number, ==, original->goal.number);
  if (before.pit != IGI_NO_PIT)
    {
      IgiMoveReport a = igi_report_move (&original->position, &before);
      IgiMoveReport b = igi_report_move (&changed->position, &after);

      g_assert_cmpint (a.laps, ==, b.laps);
      g_assert_cmpint (a.n_captures, ==, b.n_captures);
    }
  if (original->goal.kind == IGI_GOAL_WIN)
    g_assert_cmpint (igi_find_forced_win (&changed->position, changed->goal.number, &after), ==,
                     igi_find_forced_win (&original->position, original->goal.number, &before));
}

static void
assert_words_fit (const IgiExercise *changed)
{
  const char *task = changed->texts[IGI_TEXT_TASK].text;

  /* No digit means no pit's name either. */
  for (int role = 0; role < IGI_N_TEXTS; role++)
    if (changed->texts[role].text != NULL)
      g_assert_null (strpbrk (changed->texts[role].text, "0123456789"));
  g_assert_null (changed->texts[IGI_TEXT_HINT].text);
  /* Sowing by hand starts with the seeds already lifted, so no pit is pointed out. */
  if (changed->input != IGI_INPUT_SOW)
    g_assert_cmpint (__builtin_popcount (changed->shown | igi_pit_bit (changed->move.pit)), ==,
                     says (task, "highlighted"));
  if (changed->nameless)
    g_assert_false (says (task, "column") || says (task, "lap"));
  if (changed->grade > 0)
    assert_teaches (changed, changed->texts[IGI_TEXT_PRAISE].text);
  else
    g_assert_null (changed->texts[IGI_TEXT_PRAISE].text);
}

static void
check_variations (IgiExercise *original, Tally *tally)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      clock_t start = clock ();
      g_autoptr (IgiExercise) changed = igi_vary_exercise (original, tally->tried++);
      IgiAnswer before, after;

      tally->slowest = MAX (tally->slowest, clock () - start);
      if (changed == NULL)
        continue;
      assert_same_kind (original, changed);
      assert_words_fit (changed);
      assert_hints_solve (changed);
      assert_can_fail (changed);

      before = find_answer (original);
      after = find_answer (changed);
      tally->changed++;
      tally->other_answer += changed->input == IGI_INPUT_MOVE
                                 ? before.move.pit != after.move.pit
                                 : before.pits != after.pits || before.number != after.number;
    }
}

static void
report (const Tally *tally)
{
  g_test_message ("Of %u, %.0f%% changed and %.0f%% have another answer; the slowest took %.1f ms",
                  tally->tried / N_SEEDS, 100.0 * tally->changed / tally->tried,
                  100.0 * tally->other_answer / tally->tried,
                  1000.0 * tally->slowest / CLOCKS_PER_SEC);
}

static void
test_course (void)
{
  g_autoptr (IgiCourse) course = igi_course_load (NULL);
  Tally tally = { 0 };

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      for (guint i = 0; i < igi_lesson_get_n_exercises (lesson); i++)
        {
          IgiExercise *exercise = igi_lesson_get_exercise (lesson, i);
          guint changed = tally.changed;

          if (exercise->input == IGI_INPUT_WATCH || exercise->goal.kind == IGI_GOAL_ANY ||
              exercise->goal.kind == IGI_GOAL_BEAT)
            continue;
          check_variations (exercise, &tally);
          if (tally.changed == changed)
            g_test_message ("Unchanged: %s/%s", igi_lesson_get_id (lesson), exercise->id);
        }
    }
  report (&tally);
  g_assert_cmpuint (tally.other_answer, >, tally.tried / 2);
}

static void
test_puzzles (gconstpointer rules)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (GPOINTER_TO_INT (rules));
  Tally tally = { 0 };

  for (guint i = 0; i < puzzles->len; i++)
    {
      assert_teaches (puzzles->pdata[i], igi_stock_teaching (puzzles->pdata[i]));
      check_variations (puzzles->pdata[i], &tally);
    }
  report (&tally);
  g_assert_cmpuint (tally.changed, >, tally.tried * 9 / 10);
  g_assert_cmpuint (tally.other_answer, >, tally.tried / 2);
}

static IgiExercise *
vary_missed_move (const char *played, const char *good)
{
  IgiPosition position = igi_test_position (
      "igisoro 0,0,0,0,0,0,3,0/0,0,0,2,0,1,0,0/0,0,0,0,0,5,0,0/3,0,0,0,0,2,0,0 n 0");
  g_autoptr (IgiExercise) exercise = igi_exercise_new ("move", &position, IGI_INPUT_MOVE);
  IgiMove move = igi_test_move (&position, good);

  exercise->played = igi_test_move (&position, played);
  exercise->goal.kind = IGI_GOAL_BETTER;
  exercise->goal.moves = g_array_append_val (g_array_new (FALSE, FALSE, sizeof move), move);
  return igi_vary_exercise (exercise, 1);
}

static void
test_missed_move (void)
{
  g_autoptr (IgiExercise) changed = vary_missed_move ("g4", "d3");

  g_assert_cmpint (changed->goal.kind, ==, IGI_GOAL_CAPTURE_MOST);
  g_assert_cmpint (changed->position.side, ==, IGI_SOUTH);
  assert_words_fit (changed);
  assert_hints_solve (changed);
  assert_can_fail (changed);

  /* No plain aim prefers the move that eats nothing. */
  g_assert_null (vary_missed_move ("d3", "g4"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/variation/course", test_course);
  g_test_add_data_func ("/variation/standard-puzzles", GINT_TO_POINTER (IGI_RULES_STANDARD),
                        test_puzzles);
  g_test_add_data_func ("/variation/traditional-puzzles", GINT_TO_POINTER (IGI_RULES_TRADITIONAL),
                        test_puzzles);
  g_test_add_func ("/variation/missed-move", test_missed_move);
  return g_test_run ();
}
