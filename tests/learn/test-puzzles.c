/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Proves every puzzle by plain exhaustive search on the stepper. Neither the miner's code nor the
 * runner's judgement has any part in the proofs. */

#include "learn/igi-exercise.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-runner.h"
#include "rules/igi-turn.h"

typedef struct
{
  IgiMove move;
  IgiPosition after;
  int captured;
  int captures;
  int laps;
  int last_capture_lap;
  gboolean reversed;
} Outcome;

static void
finish_turn (IgiTurn turn, Outcome outcome, GArray *outcomes)
{
  IgiStep step;

  while (igi_turn_next (&turn, &step))
    if (step.kind == IGI_STEP_CAPTURE)
      {
        outcome.captured += step.seeds;
        outcome.captures++;
        outcome.last_capture_lap = step.lap;
      }
    else if (step.kind == IGI_STEP_CHOICE)
      {
        IgiTurn other_turn = turn;
        Outcome other = outcome;

        igi_turn_depart (&other_turn);
        other.reversed |= step.choice == IGI_CHOICE_REVERSE;
        finish_turn (other_turn, other, outcomes);
      }
  outcome.move = turn.move;
  outcome.after = turn.position;
  outcome.laps = turn.lap;
  g_array_append_val (outcomes, outcome);
}

static GArray *
list_outcomes (const IgiPosition *position)
{
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));
  IgiPitSet pits = igi_position_playable_pits (position);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      finish_turn (igi_turn_begin (position, pit), (Outcome){ 0 }, outcomes);
  return outcomes;
}

static int
most_captured (const IgiPosition *position)
{
  g_autoptr (GArray) outcomes = list_outcomes (position);
  int most = 0;

  for (guint i = 0; i < outcomes->len; i++)
    most = MAX (most, g_array_index (outcomes, Outcome, i).captured);
  return most;
}

static gboolean
south_wins_within (const IgiPosition *position, int plies)
{
  IgiResult result = igi_position_result (position);
  gboolean souths_turn = position->side == IGI_SOUTH;
  g_autoptr (GArray) outcomes = NULL;

  if (result != IGI_RESULT_NONE || plies <= 0)
    return result == IGI_RESULT_SOUTH_WINS;
  outcomes = list_outcomes (position);
  for (guint i = 0; i < outcomes->len; i++)
    if (south_wins_within (&g_array_index (outcomes, Outcome, i).after, plies - 1) == souths_turn)
      return souths_turn;
  return !souths_turn;
}

static gboolean
reaches_goal (const IgiExercise *puzzle, const Outcome *outcome)
{
  switch (puzzle->goal.kind)
    {
    case IGI_GOAL_CAPTURE_MOST:
      return outcome->captured > 0 && outcome->captured == most_captured (&puzzle->position);
    case IGI_GOAL_CAPTURES:
      return outcome->captures >= puzzle->goal.number;
    case IGI_GOAL_REVERSE:
      return outcome->reversed && outcome->captured > 0;
    case IGI_GOAL_SAFE:
      return most_captured (&outcome->after) == 0;
    case IGI_GOAL_WIN:
      return south_wins_within (&outcome->after, 2 * puzzle->goal.number - 2);
    default:
      g_assert_not_reached ();
    }
}

static Outcome
prove_only_solution (const IgiExercise *puzzle)
{
  g_autoptr (GArray) outcomes = list_outcomes (&puzzle->position);
  const Outcome *solution = NULL;

  g_test_message ("Puzzle %s", puzzle->id);
  for (guint i = 0; i < outcomes->len; i++)
    {
      const Outcome *outcome = &g_array_index (outcomes, Outcome, i);

      if (!reaches_goal (puzzle, outcome))
        continue;
      if (solution == NULL)
        solution = outcome;
      g_assert_true (igi_position_equal (&outcome->after, &solution->after));
    }
  g_assert_nonnull (solution);
  return *solution;
}

static void
test_proofs (gconstpointer rules)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (GPOINTER_TO_INT (rules));

  for (guint i = 0; i < puzzles->len; i++)
    {
      const IgiExercise *puzzle = puzzles->pdata[i];
      const IgiPosition *position = &puzzle->position;
      Outcome solution = prove_only_solution (puzzle);
      IgiPosition if_north_moved = *position;

      g_assert_cmpint (position->rules, ==, GPOINTER_TO_INT (rules));
      g_assert_cmpint (position->side, ==, IGI_SOUTH);
      g_assert_cmpint (__builtin_popcount (igi_position_playable_pits (position)), >=, 3);
      g_assert_cmpint (solution.laps, <=, 6);

      if_north_moved.side = IGI_NORTH;
      if (puzzle->goal.kind == IGI_GOAL_SAFE)
        g_assert_cmpint (most_captured (&if_north_moved), >, 0);
      if (puzzle->goal.kind == IGI_GOAL_WIN)
        g_assert_false (south_wins_within (position, 2 * puzzle->goal.number - 3));
      if (puzzle->grade == 1)
        {
          g_assert_cmpint (solution.last_capture_lap, ==, 1);
          g_assert_cmpint (position->seeds[solution.move.pit], <=, 5);
          g_assert_cmpint (igi_position_count_seeds (position, IGI_SOUTH), <=, 20);
        }
    }
}

static void
assert_speaks (IgiRunner *runner)
{
  g_autofree char *words = igi_runner_word (runner);

  g_assert_cmpstr (words, !=, "");
}

static void
test_hints_solve (gconstpointer rules)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (GPOINTER_TO_INT (rules));

  for (guint i = 0; i < puzzles->len; i++)
    {
      g_autoptr (IgiRunner) runner = igi_runner_new (puzzles->pdata[i]);
      g_autofree char *task = igi_runner_word (runner);

      g_assert_cmpint (strstr (task, "traditional") != NULL, ==,
                       GPOINTER_TO_INT (rules) == IGI_RULES_TRADITIONAL);
      while (igi_runner_awaits_answer (runner))
        {
          IgiAnswer answer;

          while (igi_runner_has_hint (runner))
            {
              igi_runner_ask_hint (runner);
              assert_speaks (runner);
            }
          g_assert_true (igi_runner_find_answer (runner, &answer));
          g_assert_true (igi_runner_get_marks (runner).answer & igi_pit_bit (answer.move.pit));
          igi_runner_play (runner, &answer.move);
          assert_speaks (runner);
        }
      g_assert_cmpint (igi_runner_get_verdict (runner), ==, IGI_VERDICT_RIGHT);
    }
}

static void
test_runner_agrees (gconstpointer rules)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (GPOINTER_TO_INT (rules));

  for (guint i = 0; i < puzzles->len; i++)
    {
      IgiExercise *puzzle = puzzles->pdata[i];
      g_autoptr (GArray) outcomes = list_outcomes (&puzzle->position);

      for (guint j = 0; j < outcomes->len; j++)
        {
          const Outcome *outcome = &g_array_index (outcomes, Outcome, j);
          g_autoptr (IgiRunner) runner = igi_runner_new (puzzle);

          igi_runner_play (runner, &outcome->move);
          g_assert_cmpint (igi_runner_get_verdict (runner) != IGI_VERDICT_WRONG, ==,
                           reaches_goal (puzzle, outcome));
          assert_speaks (runner);
        }
    }
}

static void
assert_unlike (const IgiExercise *a, const IgiExercise *b)
{
  int difference = 0;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    difference += ABS (a->position.seeds[pit] - b->position.seeds[pit]);
  g_assert_cmpint (difference, >=, 24);
}

static void
test_variety (gconstpointer rules)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (GPOINTER_TO_INT (rules));
  g_autoptr (GHashTable) themes = g_hash_table_new (NULL, NULL);
  gboolean standard = GPOINTER_TO_INT (rules) == IGI_RULES_STANDARD;
  guint grades = 0;

  g_assert_cmpuint (puzzles->len, >=, standard ? 200 : 40);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const IgiExercise *puzzle = puzzles->pdata[i];
      int depth = puzzle->goal.kind == IGI_GOAL_WIN ? puzzle->goal.number : 0;

      g_hash_table_add (themes, GINT_TO_POINTER (puzzle->goal.kind * 10 + depth));
      grades |= 1U << (puzzle->grade - 1);
      for (guint j = 0; j < i; j++)
        assert_unlike (puzzle, puzzles->pdata[j]);
    }
  g_assert_cmpuint (g_hash_table_size (themes), ==, standard ? 6 : 7);
  g_assert_cmpuint (grades, ==, (1U << IGI_PUZZLE_GRADES) - 1);
}

static void
test_ids_differ (void)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (IGI_RULES_STANDARD);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  g_ptr_array_extend_and_steal (puzzles, igi_puzzles_load (IGI_RULES_TRADITIONAL));
  for (guint i = 0; i < puzzles->len; i++)
    g_assert_true (g_hash_table_add (ids, ((IgiExercise *) puzzles->pdata[i])->id));
}

static void
add_for_both_rules (const char *name, GTestDataFunc test)
{
  g_autofree char *standard = g_strconcat ("/puzzles/standard/", name, NULL);
  g_autofree char *traditional = g_strconcat ("/puzzles/traditional/", name, NULL);

  g_test_add_data_func (standard, GINT_TO_POINTER (IGI_RULES_STANDARD), test);
  g_test_add_data_func (traditional, GINT_TO_POINTER (IGI_RULES_TRADITIONAL), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both_rules ("proofs", test_proofs);
  add_for_both_rules ("hints-solve", test_hints_solve);
  add_for_both_rules ("runner-agrees", test_runner_agrees);
  add_for_both_rules ("variety", test_variety);
  g_test_add_func ("/puzzles/ids-differ", test_ids_differ);
  return g_test_run ();
}
