/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks an exercise by playing it. */

#include <libintl.h>

#include "course-check.h"
#include "rules/igi-notation.h"
#include "rules/igi-turn.h"

enum
{
  MAX_HINTS = 10,
};

static void
check_screen (Check *check, IgiRunner *runner)
{
  static const char *const verdicts[] = { "open", "wrong", "right" };
  g_autofree char *words = igi_runner_word (runner);

  if (g_test_verbose ())
    g_test_message ("%s:%d: %s: %s", check->exercise->file, check->exercise->line,
                    verdicts[igi_runner_get_verdict (runner)], words);
  check_sentences (check, check->exercise->line, words != NULL ? words : "", MAX_SENTENCES);
  if (check->exercise->nameless && g_regex_match_simple (PIT_NAME "|column|nkingi", words, 0, 0))
    report (check, check->exercise->line, "A name that is not taught yet in “%s”", words);
}

static gboolean
is_open (IgiRunner *runner)
{
  return igi_runner_get_verdict (runner) == IGI_VERDICT_OPEN;
}

static IgiRunner *
start (Check *check, guint32 seed)
{
  IgiRunner *runner = igi_runner_new (check->exercise);

  igi_runner_set_seed (runner, seed);
  return runner;
}

static void
give (IgiRunner *runner, const IgiAnswer *answer)
{
  IgiInput input = igi_runner_get_exercise (runner)->input;
  IgiPitSet pits = answer->pits;

  if (input == IGI_INPUT_PITS)
    pits ^= igi_runner_get_chosen (runner);

  if (input == IGI_INPUT_MOVE)
    igi_runner_play (runner, &answer->move);
  else if (input == IGI_INPUT_NUMBER)
    igi_runner_choose_number (runner, answer->number);
  else if (input != IGI_INPUT_WATCH)
    for (int pit = 0; pit < IGI_N_PITS; pit++)
      if (pits & igi_pit_bit (pit))
        igi_runner_choose_pit (runner, pit);

  if (input == IGI_INPUT_WATCH || input == IGI_INPUT_PITS)
    igi_runner_confirm (runner);
  while (is_open (runner) && !igi_runner_awaits_answer (runner))
    g_main_context_iteration (NULL, TRUE);
}

static bool
add_move (const IgiMove *move, const IgiPosition *after, void *answers)
{
  g_array_append_vals (answers, &(IgiAnswer){ .move = *move }, 1);
  return true;
}

/* All of them, except that of the 2³² markings it takes those within one pit of right or of none.
 */
static GArray *
list_answers (IgiRunner *runner)
{
  IgiInput input = igi_runner_get_exercise (runner)->input;
  IgiPosition position = igi_game_get_position (igi_runner_get_game (runner));
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (IgiAnswer));
  IgiAnswer right = { 0 };

  if (input == IGI_INPUT_MOVE)
    igi_move_foreach (&position, add_move, answers);
  else if (input == IGI_INPUT_NUMBER)
    {
      guint count;
      const int *numbers = igi_runner_get_numbers (runner, &count);

      for (guint i = 0; i < count; i++)
        g_array_append_vals (answers, &(IgiAnswer){ .number = numbers[i] }, 1);
    }
  else if (input == IGI_INPUT_WATCH)
    g_array_append_val (answers, right);
  else
    for (int pit = 0; pit < IGI_N_PITS; pit++)
      if (igi_pit_exists (position.rules, pit))
        g_array_append_vals (answers, &(IgiAnswer){ .pits = igi_pit_bit (pit) }, 1);

  if (input == IGI_INPUT_PITS && igi_runner_find_answer (runner, &right))
    for (int pit = 0; pit <= IGI_N_PITS; pit++)
      if (pit == IGI_N_PITS || igi_pit_exists (position.rules, pit))
        g_array_append_vals (answers, &(IgiAnswer){ .pits = right.pits ^ igi_pit_bit (pit) }, 1);
  return answers;
}

/* Grows with every move played and every seed sown by hand. */
static guint64
measure_progress (IgiRunner *runner)
{
  return (guint64) igi_game_get_n_moves (igi_runner_get_game (runner)) +
         igi_runner_get_drop_limit (runner);
}

gboolean
check_response (Check *check, IgiRunner *runner, guint64 progress_before)
{
  check_screen (check, runner);
  if (igi_runner_get_tone (runner) == IGI_VERDICT_WRONG ||
      igi_runner_get_verdict (runner) == IGI_VERDICT_WRONG)
    check->failed = TRUE;
  else if (!is_open (runner))
    check->solved = TRUE;
  else if (measure_progress (runner) > progress_before)
    return TRUE;
  else
    report (check, check->exercise->line, "An answer leads nowhere");
  return FALSE;
}

static IgiRunner *
replay (Check *check, GArray *path)
{
  IgiRunner *runner = start (check, 0);

  for (guint i = 0; i < path->len; i++)
    give (runner, &g_array_index (path, IgiAnswer, i));
  return runner;
}

/* Tries every way on from the answers in @path; in a whole game, only the first moves. */
static void
explore (Check *check, GArray *path)
{
  g_autoptr (IgiRunner) here = replay (check, path);
  g_autoptr (GArray) answers = list_answers (here);

  for (guint i = 0; i < answers->len; i++)
    {
      g_autoptr (IgiRunner) runner = NULL;

      /* Choosing the same pit again is explained, but is no mistake. */
      if (check->exercise->input == IGI_INPUT_SOW && path->len > 0 &&
          g_array_index (path, IgiAnswer, path->len - 1).pits ==
              g_array_index (answers, IgiAnswer, i).pits)
        continue;

      g_array_append_val (path, g_array_index (answers, IgiAnswer, i));
      runner = replay (check, path);
      if (check_response (check, runner, measure_progress (here)) &&
          check->exercise->goal.kind != IGI_GOAL_BEAT)
        explore (check, path);
      g_array_set_size (path, path->len - 1);
    }
}

static void
play_at_random (Check *check, guint32 seed)
{
  g_autoptr (IgiRunner) runner = start (check, seed);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint64 progress;

  do
    {
      g_autoptr (GArray) answers = list_answers (runner);
      int choice = g_rand_int_range (random, 0, (int) answers->len);

      progress = measure_progress (runner);
      give (runner, &g_array_index (answers, IgiAnswer, choice));
    }
  while (check_response (check, runner, progress));
}

static gboolean
names_answer (IgiExercise *exercise, const char *words, const IgiAnswer *answer)
{
  g_autofree char *number = g_strdup_printf ("%d", answer->number);
  g_auto (GStrv) numbers = find_all (NUMBER, words);
  IgiPitSet pits =
      exercise->input == IGI_INPUT_MOVE ? igi_pit_bit (answer->move.pit) : answer->pits;

  if (exercise->input == IGI_INPUT_WATCH)
    return TRUE;
  if (exercise->input == IGI_INPUT_NUMBER)
    return g_strv_contains ((const char *const *) numbers, number);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if ((pits & igi_pit_bit (pit)) &&
        strstr (words, igi_pit_name (exercise->position.rules, pit).text) == NULL)
      return FALSE;
  return TRUE;
}

/* The last hint names one button: pressing it whenever it is offered must make the move. */
static gboolean
is_one_way (IgiRunner *runner, const IgiMove *move)
{
  IgiPosition position = igi_game_get_position (igi_runner_get_game (runner));
  IgiTurn turn = igi_turn_begin (&position, move->pit);
  IgiStep step;

  while (igi_turn_next (&turn, &step))
    if (step.kind == IGI_STEP_CHOICE && move->n_choices > 0 && step.choice == move->choices[0].kind)
      igi_turn_depart (&turn);
  return igi_move_equal (&turn.move, move);
}

/* At each step, asks for every hint and does what the last one says. */
static gboolean
follow_hints (Check *check)
{
  g_autoptr (IgiRunner) runner = start (check, 0);
  IgiAnswer answer = { 0 };
  guint64 progress;

  check_screen (check, runner);
  do
    {
      g_autofree char *words = NULL;

      if (!igi_runner_find_answer (runner, &answer))
        return FALSE;
      for (int i = 0; i < MAX_HINTS && igi_runner_has_hint (runner); i++)
        {
          igi_runner_ask_hint (runner);
          check_screen (check, runner);
        }
      words = igi_runner_word_speech (runner);
      if (!names_answer (check->exercise, words, &answer))
        return FALSE;
      if (check->exercise->input == IGI_INPUT_MOVE && !is_one_way (runner, &answer.move))
        report (check, check->exercise->line, "One button does not make the answer’s choices");

      progress = measure_progress (runner);
      give (runner, &answer);
    }
  while (check_response (check, runner, progress));
  return igi_runner_get_verdict (runner) == IGI_VERDICT_RIGHT;
}

void
check_exercise (IgiExercise *exercise, GString *faults)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (IgiAnswer));
  Check check = { .exercise = exercise, .faults = faults };

  for (IgiTextRole role = 0; role < IGI_N_TEXTS; role++)
    if (exercise->texts[role].text != NULL)
      check_text (&check, role, dgettext (IGI_LESSONS_DOMAIN, exercise->texts[role].text));

  check_badges (&check);
  check_win (&check);
  explore (&check, path);
  if (exercise->goal.kind == IGI_GOAL_BEAT)
    play_at_random (&check, 0);
  else if (!check.failed && exercise->input != IGI_INPUT_WATCH &&
           exercise->goal.kind != IGI_GOAL_ANY)
    report (&check, exercise->line, "It cannot be failed");
  if (!follow_hints (&check))
    report (&check, exercise->line, "Its hints do not solve it");
  if (!check.solved)
    report (&check, exercise->line, "It cannot be solved");
}
