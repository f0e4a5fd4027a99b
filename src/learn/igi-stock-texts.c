/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-stock-texts.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"

static const struct
{
  IgiInput input;
  IgiGoalKind goal;
  int number;
  const char *text;
} tasks[] = {
  { IGI_INPUT_SOW, IGI_GOAL_NONE, 0, N_ ("Sow the seeds in your hand, pit by pit.") },
  { IGI_INPUT_PIT, IGI_GOAL_NEXT, 0, N_ ("Which pit comes after the highlighted one?") },
  { IGI_INPUT_PIT, IGI_GOAL_PLAYABLE, 0, N_ ("Choose a pit that you can play.") },
  { IGI_INPUT_PIT, IGI_GOAL_LANDING, 0,
    N_ ("If you play the highlighted pit, where will your turn end?") },
  { IGI_INPUT_PIT, IGI_GOAL_LANDING, 1,
    N_ ("Where will the last seed of the highlighted pit fall?") },
  { IGI_INPUT_PITS, IGI_GOAL_FACING, 0, N_ ("Mark the two pits that the highlighted pit faces.") },
  { IGI_INPUT_PITS, IGI_GOAL_PLAYABLE, 0, N_ ("Mark every pit that you can play.") },
  { IGI_INPUT_PITS, IGI_GOAL_CAPTURABLE, 0,
    N_ ("Mark the other player’s pits in every open column.") },
  { IGI_INPUT_PITS, IGI_GOAL_DANGER, 0, N_ ("Mark your pits that could be eaten next.") },
  { IGI_INPUT_NUMBER, IGI_GOAL_CAPTURED, 0,
    N_ ("If you play the highlighted pit, how many seeds will you eat?") },
  { IGI_INPUT_NUMBER, IGI_GOAL_LAP_COUNT, 0,
    N_ ("If you play the highlighted pit, how many laps will you sow?") },
  { IGI_INPUT_MOVE, IGI_GOAL_LAND, 0,
    N_ ("Choose a pit whose last seed falls in the highlighted pit.") },
  { IGI_INPUT_MOVE, IGI_GOAL_STOP, 0, N_ ("Find a move that stops in the highlighted pit.") },
  { IGI_INPUT_MOVE, IGI_GOAL_LAPS, 2, N_ ("Find a move that makes a relay.") },
  { IGI_INPUT_MOVE, IGI_GOAL_LAPS, 3, N_ ("Find a move with three laps or more.") },
  { IGI_INPUT_MOVE, IGI_GOAL_SINGLE_LAP, 0, N_ ("Find a move that stops after one lap.") },
  { IGI_INPUT_MOVE, IGI_GOAL_CAPTURE, 0, N_ ("Find a move that eats.") },
  { IGI_INPUT_MOVE, IGI_GOAL_CAPTURE_MOST, 0, N_ ("Eat as many seeds as you can.") },
  { IGI_INPUT_MOVE, IGI_GOAL_CAPTURES, 2, N_ ("Find a move that eats twice.") },
  { IGI_INPUT_MOVE, IGI_GOAL_CAPTURES, 3, N_ ("Find a move that eats three times.") },
  { IGI_INPUT_MOVE, IGI_GOAL_REVERSE, 0, N_ ("Reverse a lap to eat.") },
  { IGI_INPUT_MOVE, IGI_GOAL_SAFE, 0,
    N_ ("Find a move after which nothing of yours can be eaten.") },
  { IGI_INPUT_MOVE, IGI_GOAL_TRAP, 0, N_ ("Set a trap, then eat.") },
  { IGI_INPUT_MOVE, IGI_GOAL_WIN, 1, N_ ("Win in one move.") },
  { IGI_INPUT_MOVE, IGI_GOAL_WIN, 2, N_ ("Win in two moves.") },
  { IGI_INPUT_MOVE, IGI_GOAL_WIN, 3, N_ ("Win in three moves.") },
};

const char *
igi_stock_task (const IgiExercise *exercise)
{
  IgiRules rules = exercise->position.rules;

  /* The learner plays South, and a question about one move would have to state its choices. */
  if (exercise->position.side != IGI_SOUTH ||
      (igi_exercise_get_move (exercise) != NULL &&
       ((rules & IGI_RULES_TRADITIONAL) != 0 || igi_rules_awaits_direction (rules))))
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (tasks); i++)
    if (tasks[i].input == exercise->input && tasks[i].goal == exercise->goal.kind &&
        tasks[i].number == exercise->goal.number)
      return tasks[i].text;
  return NULL;
}

const char *
igi_stock_intro (const IgiExercise *exercise)
{
  IgiRules options = exercise->position.rules & IGI_RULES_TRADITIONAL;
  IgiCapturedRule captured = igi_rules_get_variant (exercise->position.rules)->captured;

  if (captured == IGI_CAPTURED_LEAVE_BOARD)
    return N_ ("This is Fuva, where eaten seeds leave the board.");
  if (captured == IGI_CAPTURED_SOWN_FROM_LANDING)
    return N_ ("This is Tsoro, where eaten seeds go on from where you ate.");
  if (options == IGI_RULES_TRADITIONAL)
    return N_ ("The traditional rules apply.");
  return options != 0 ? N_ ("Some of the traditional rules apply.") : NULL;
}

static const char *
teach_biggest_capture (const IgiMoveReport *report)
{
  if (report->n_captures > 1)
    return N_ ("No move eats more! Count on after you eat, because you may eat again.");
  if (report->captures[0].lap > 1)
    return N_ ("No move eats more! Follow each relay, because it may end by eating.");
  return N_ ("No move eats more! When several moves eat, count the seeds for each.");
}

static const char *
teach_escape (const IgiPosition *position, const IgiMoveReport *report)
{
  if ((igi_find_danger (position) & igi_find_capturable (&report->after, position->side)) == 0)
    return N_ ("Your seeds are safe! When two pits are in danger, emptying one saves both.");
  if (report->captured > 0)
    return N_ ("Your seeds are safe! Eating first can take away the seeds that would eat yours.");
  return N_ ("Your seeds are safe! Before you sow, look at what the other player could eat.");
}

const char *
igi_stock_teaching (const IgiExercise *puzzle)
{
  const IgiGoal *goal = &puzzle->goal;
  IgiMoveReport report;
  IgiMove move;

  if (goal->kind == IGI_GOAL_CAPTURES)
    return N_ ("You ate again! The seeds that you eat are sown too, and they can eat.");
  if (goal->kind == IGI_GOAL_REVERSE)
    return N_ ("You reversed and ate! A lap may go backwards only if it then eats.");
  if (goal->kind == IGI_GOAL_WIN && goal->number > 1)
    return N_ ("The other player cannot sow, so you win! Think of their reply before you sow.");

  if (!igi_goal_find_move (goal, &puzzle->position, &move))
    return NULL;
  report = igi_report_move (&puzzle->position, &move);
  if (goal->kind == IGI_GOAL_CAPTURE_MOST)
    return teach_biggest_capture (&report);
  if (goal->kind == IGI_GOAL_SAFE)
    return teach_escape (&puzzle->position, &report);
  return igi_position_count_seeds (&report.after, report.after.side) > 0
             ? N_ ("You win! You need not eat every seed, since single seeds cannot be sown.")
             : N_ ("You win! A player with no seeds left cannot sow.");
}
