/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-nameless.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "learn/igi-mistakes.h"
#include "learn/igi-reasons.h"

static void
say_why_no_capture (IgiFeedback *feedback, const GArray *laps)
{
  const IgiLap *lap = igi_find_nearest_miss (laps);

  igi_mention (feedback, lap->last_pit);
  if (lap->landing == IGI_LANDING_PASSED || lap->landing == IGI_LANDING_LAP_LIMIT ||
      lap->landing == IGI_LANDING_OCCUPIED_PIT)
    igi_say (feedback, _ ("That move eats nothing."));
  else if (!igi_pit_is_inner (feedback->rules, lap->last_pit))
    igi_say (feedback, _ ("The last seed fell in your outer row, where it cannot eat."));
  else if (lap->landing == IGI_LANDING_EMPTY_PIT)
    igi_say (feedback, _ ("The last seed fell into an empty pit, so it cannot eat."));
  else
    {
      feedback->pits = lap->gaps;
      igi_say (feedback, _ ("A facing pit was empty, so the last seed could not eat."));
    }
}

static void
say_landing (IgiFeedback *feedback, IgiPit pit)
{
  igi_mention (feedback, pit);
  igi_say (feedback, _ ("The last seed fell into the highlighted pit."));
}

static void
say_wrong_step (IgiFeedback *feedback, IgiPit from, int direction, IgiPit chosen)
{
  igi_say_wrong_step (feedback, from, direction, chosen);
  if (chosen != from)
    {
      igi_mention (feedback, from);
      igi_say (feedback, _ ("The seed goes into the pit right after the highlighted one."));
    }
}

static void
say_wrong_drop (IgiFeedback *feedback, IgiPit chosen)
{
  IgiHand hand = igi_attempt_get_hand (feedback->attempt);

  if (hand.in_hand < hand.lap.seeds || hand.previous.captured == 0)
    igi_say_wrong_step (feedback, hand.at, hand.lap.direction, chosen);
  else
    igi_say_sowing_rule (feedback);
  feedback->pits = igi_pit_bit (hand.next);
  igi_say (feedback, _ ("The seed goes into the highlighted pit."));
}

static void
say_wrong_landing (IgiFeedback *feedback, IgiPit chosen)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, &exercise->move);
  const IgiLap *first = &g_array_index (laps, IgiLap, 0);

  if (igi_pit_side (chosen) != exercise->position.side)
    igi_say (feedback, _ ("Seeds never cross to the other side of the board."));
  else if (chosen == first->last_pit)
    igi_say (feedback, _ ("That pit had seeds, so the sowing went on."));
  else
    igi_say (feedback, _ ("Count again, one pit for each seed."));
  say_landing (feedback, igi_first_pit (igi_exercise_find_pits (exercise)));
}

static const char *
word_wrong_pit (const IgiExercise *exercise, IgiPit pit)
{
  const IgiPosition *position = &exercise->position;
  IgiGoalKind kind = exercise->goal.kind;
  gboolean own = igi_pit_side (pit) == IGI_SOUTH;

  if (kind == IGI_GOAL_PITS)
    return _ ("That is not the pit to find. Look again.");
  if (kind == IGI_GOAL_FACING)
    return _ ("That pit does not face the highlighted one: look straight across.");
  if (kind == IGI_GOAL_OPPONENT || (kind == IGI_GOAL_CAPTURABLE && own))
    return _ ("That pit is one of yours.");
  if (!own && kind != IGI_GOAL_CAPTURABLE)
    return _ ("That pit belongs to the other player.");
  if (kind == IGI_GOAL_INNER)
    return _ ("That pit is in your outer row, at the edge.");
  if (kind == IGI_GOAL_OUTER)
    return _ ("That pit is in your inner row, next to the middle.");
  if (kind == IGI_GOAL_REVERSE_PITS)
    return _ ("That pit has no U-turn arrow.");
  if (position->seeds[pit] == 0)
    return _ ("That pit is empty.");
  if (kind == IGI_GOAL_PLAYABLE)
    return _ ("That pit has only one seed, and you need two or more to sow.");
  if (igi_find_capturable (position, igi_pit_side (pit)) & igi_pit_bit (pit))
    return _ ("No move of the other player eats that pit.");
  return _ ("That pit cannot be eaten, because both facing pits must hold seeds.");
}

static void
say_wrong_pits (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  IgiPitSet wanted = igi_exercise_find_pits (exercise);
  IgiPit extra = igi_first_pit (feedback->attempt->chosen & ~wanted);

  if (extra == IGI_NO_PIT)
    {
      igi_mention (feedback, igi_first_pit (wanted & ~feedback->attempt->chosen));
      igi_say (feedback, _ ("You missed the highlighted pit."));
    }
  else if (exercise->goal.kind == IGI_GOAL_LANDING)
    say_wrong_landing (feedback, extra);
  else if (exercise->goal.kind == IGI_GOAL_NEXT)
    say_wrong_step (feedback, igi_first_pit (exercise->goal.pits),
                    feedback->rules & IGI_RULES_CLOCKWISE ? -1 : 1, extra);
  else
    {
      feedback->pits =
          exercise->goal.kind == IGI_GOAL_FACING ? exercise->goal.pits : exercise->shown;
      igi_say (feedback, "%s", word_wrong_pit (exercise, extra));
    }
}

static void
say_wrong_move (IgiFeedback *feedback)
{
  IgiGame *game = feedback->attempt->game;
  guint ply = igi_attempt_get_last_ply (feedback->attempt);
  IgiGoal aim = igi_attempt_get_aim (feedback->attempt, ply);
  IgiPosition position = igi_game_get_position_at (game, ply);
  IgiMove move = igi_game_get_move (game, ply);
  IgiMoveReport report = igi_report_move (&position, &move);
  IgiResult result = igi_game_get_outcome (game).result;
  g_autoptr (GArray) laps = igi_list_laps (&position, &move);
  IgiPit first_landing = g_array_index (laps, IgiLap, 0).last_pit;

  switch (aim.kind)
    {
    case IGI_GOAL_LAND:
    case IGI_GOAL_STOP:
      say_landing (feedback, aim.kind == IGI_GOAL_LAND ? first_landing : report.last_pit);
      igi_say (feedback, _ ("Count again, one pit for each seed."));
      break;
    case IGI_GOAL_SINGLE_LAP:
      igi_mention (feedback, first_landing);
      igi_say (feedback, _ ("The highlighted pit had seeds, so the sowing went on."));
      break;
    case IGI_GOAL_LAPS:
      igi_mention (feedback, report.last_pit);
      igi_say (feedback, _ ("The sowing stopped too soon, in the highlighted pit."));
      igi_say (feedback, _ ("To go on, the last seed must fall into a pit with seeds."));
      break;
    case IGI_GOAL_CAPTURE:
    case IGI_GOAL_CAPTURE_MOST:
    case IGI_GOAL_CAPTURES:
      if (report.captured > 0)
        igi_say_small_capture (feedback, &aim, report.captured);
      else
        say_why_no_capture (feedback, laps);
      break;
    default:
      if (result != IGI_RESULT_NONE && aim.kind != IGI_GOAL_SAFE)
        igi_say_game_over (feedback, result);
      else if (aim.kind == IGI_GOAL_SAFE)
        igi_say_lost (feedback, ply + 1);
      else if (aim.kind == IGI_GOAL_WIN)
        {
          igi_mention (feedback, igi_game_get_move (game, ply + 1).pit);
          igi_say (
              feedback,
              _ ("The other player could still sow from the highlighted pit, so you have not won yet."));
        }
      else
        igi_say (feedback, _ ("Another move does better later on."));
    }
}

void
igi_say_nameless_mistake (IgiFeedback *feedback)
{
  IgiInput input = feedback->exercise->input;

  if (input == IGI_INPUT_SOW)
    say_wrong_drop (feedback, igi_first_pit (feedback->attempt->chosen));
  else if (input == IGI_INPUT_NUMBER)
    {
      igi_say_how_far_off (feedback);
      igi_say_how_to_count (feedback);
    }
  else if (input == IGI_INPUT_MOVE)
    say_wrong_move (feedback);
  else
    say_wrong_pits (feedback);
}
