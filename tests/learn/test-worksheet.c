/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "game/igi-game-text.h"
#include "learn/igi-course.h"
#include "learn/igi-worksheet-words.h"
#include "learn/igi-worksheet.h"
#include "rules/igi-notation.h"

static IgiExercise *
new_exercise (const char *text, const char *aim)
{
  IgiPosition position;
  IgiExercise *exercise;

  g_assert_cmpint (igi_position_parse (text, &position), ==, IGI_FAULT_NONE);
  exercise = igi_exercise_new ("test", &position, IGI_INPUT_MOVE);
  g_assert_true (igi_goal_parse (aim, IGI_FAMILY_AIM, position.rules, &exercise->goal, NULL));
  return exercise;
}

static void
assert_answer (const char *position, const char *aim, const char *expected)
{
  g_autoptr (IgiExercise) exercise = new_exercise (position, aim);
  IgiPitSet pits;
  g_autofree char *answer = igi_worksheet_word_answer (exercise, &pits);

  g_assert_cmpstr (answer, ==, expected);
}

static void
test_answers_give_every_move_and_choice (void)
{
  assert_answer ("igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,3,0,0/0,0,0,0,0,0,0,2 s 0",
                 "eat", "f2\nFrom f2, the laps end in c2, b1. That eats 7 seeds.\nAlso right: e2.");
  assert_answer (
      "igisoro+reverse 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "eat",
      "b2 (reverse in lap 1)\nFrom b2, the laps end in d2, b1. That eats 3 seeds.");
}

/* Plays the lines of @answer that have @indent against every reply in @position. */
static void
follow_replies (const IgiPosition *position, char ***line, gsize indent, int moves_left)
{
  g_autoptr (GArray) replies = igi_list_moves (position);

  if (igi_position_result (position) != IGI_RESULT_NONE)
    {
      g_assert_cmpint (igi_position_result (position), ==, IGI_RESULT_SOUTH_WINS);
      return;
    }
  g_assert_cmpint (moves_left, >, 0);
  for (guint i = 0; i < replies->len; i++)
    {
      const IgiMove *reply = &g_array_index (replies, IgiMove, i);
      g_autofree char *start = g_strdup_printf ("%*sIf they play %s, play ", (int) indent, "",
                                                igi_pit_name (position->rules, reply->pit).text);
      g_autofree char *pit = NULL;
      IgiPosition after = igi_report_move (position, reply).after;
      IgiMove move;

      g_assert_true (g_str_has_prefix (**line, start));
      pit = g_strndup (*(*line)++ + strlen (start), 2);
      g_assert_cmpint (igi_move_parse (after.rules, pit, &move), ==, IGI_FAULT_NONE);
      g_assert_cmpint (igi_move_play (&move, &after, &after), ==, IGI_FAULT_NONE);
      follow_replies (&after, line, indent + 4, moves_left - 1);
    }
}

static void
test_a_printed_win_beats_every_reply (void)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load_theme (IGI_THEME_WIN_LATER);

  for (guint i = 0; i < puzzles->len; i++)
    {
      const IgiExercise *puzzle = puzzles->pdata[i];
      IgiPitSet pits;
      g_autofree char *answer = igi_worksheet_word_answer (puzzle, &pits);
      g_auto (GStrv) lines = g_strsplit (answer, "\n", -1);
      char **line = lines + 2;
      IgiPosition after;
      IgiMove move;

      g_assert_cmpint (igi_move_parse (IGI_RULES_STANDARD, lines[0], &move), ==, IGI_FAULT_NONE);
      g_assert_cmpint (igi_move_play (&move, &puzzle->position, &after), ==, IGI_FAULT_NONE);
      follow_replies (&after, &line, 0, puzzle->goal.number - 1);
    }
}

static void
test_every_chapter_has_tasks_with_answers (void)
{
  g_autoptr (IgiCourse) course = igi_course_load (NULL);

  for (guint i = 0; i < igi_course_get_n_chapters (course); i++)
    {
      g_autoptr (GPtrArray) sheet = igi_worksheet_from_chapter (igi_course_get_chapter (course, i));

      g_assert_cmpuint (sheet->len, >=, 3);
      for (guint j = 0; j < sheet->len; j++)
        {
          const IgiExercise *exercise = sheet->pdata[j];
          IgiPitSet pits;
          g_autofree char *task = igi_worksheet_word_task (exercise);
          g_autofree char *answer = igi_worksheet_word_answer (exercise, &pits);

          g_assert_null (strstr (task, "(null)"));
          g_assert_true (g_ascii_isalnum (*answer));
          g_assert_cmpint (pits == 0, ==,
                           exercise->input == IGI_INPUT_SOW || exercise->input == IGI_INPUT_NUMBER);
        }
    }
}

static void
test_difficulties_rise_and_fill_a_sheet (void)
{
  for (int theme = 0; theme < IGI_N_THEMES; theme++)
    {
      g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      int grade = 0;

      for (int difficulty = 0; difficulty < IGI_N_DIFFICULTIES; difficulty++)
        {
          g_autoptr (GPtrArray) sheet = igi_worksheet_from_puzzles (theme, difficulty, 7);
          g_autoptr (GPtrArray) again = igi_worksheet_from_puzzles (theme, difficulty, 7);

          g_assert_cmpuint (sheet->len, ==, IGI_WORKSHEET_PUZZLES);
          for (guint i = 0; i < sheet->len; i++)
            {
              const IgiExercise *puzzle = sheet->pdata[i];

              g_assert_cmpstr (puzzle->id, ==, ((IgiExercise *) again->pdata[i])->id);
              g_assert_true (g_hash_table_add (ids, g_strdup (puzzle->id)));
              g_assert_cmpint (puzzle->grade, >=, grade);
              grade = puzzle->grade;
            }
        }
    }
}

static void
test_a_study_gives_its_annotated_positions (void)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (
      "[Format \"2\"]\n"
      "[Position \"igisoro 0,0,1,0,0,0,0,1/0,0,3,0,0,1,0,0/0,0,1,0,2,0,0,0/0,2,0,0,0,0,0,0 s 0\"]\n"
      "1. e2! (1. b1 {Slow.} c3? {About the move.} 2. e2)",
      -1, NULL);
  g_autoptr (IgiMoveTree) tree = igi_game_make_tree (game);
  g_autoptr (GArray) nodes = igi_worksheet_list_annotated (tree);
  g_autoptr (GPtrArray) sheet = igi_worksheet_from_study (tree, nodes, NULL);
  const IgiExercise *win, *best;

  g_assert_cmpuint (sheet->len, ==, 2);
  win = sheet->pdata[0];
  best = sheet->pdata[1];
  g_assert_cmpint (win->goal.kind, ==, IGI_GOAL_WIN);
  g_assert_cmpint (win->goal.number, ==, 1);
  g_assert_cmpint (best->position.side, ==, IGI_NORTH);
  g_assert_cmpint (best->goal.kind, ==, IGI_GOAL_BETTER);
  g_assert_cmpstr (
      igi_move_format (IGI_RULES_STANDARD, &g_array_index (best->goal.moves, IgiMove, 0)).text, ==,
      "c3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/every-move", test_answers_give_every_move_and_choice);
  g_test_add_func ("/worksheet/wins", test_a_printed_win_beats_every_reply);
  g_test_add_func ("/worksheet/chapters", test_every_chapter_has_tasks_with_answers);
  g_test_add_func ("/worksheet/difficulties", test_difficulties_rise_and_fill_a_sheet);
  g_test_add_func ("/worksheet/study", test_a_study_gives_its_annotated_positions);
  return g_test_run ();
}
