/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-reasons.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"

void
igi_say_sowing_rule (IgiFeedback *feedback)
{
  IgiHand hand = igi_attempt_get_hand (feedback->attempt);
  const IgiVariant *variant = igi_rules_get_variant (feedback->rules);

  if (hand.lap.direction < 0 && !variant->chooses_direction)
    igi_say (feedback, _ ("In a reverse, each seed goes one pit backwards."));
  else if (hand.in_hand < hand.lap.seeds || hand.previous.captured == 0)
    igi_say (feedback, _ ("Each seed goes into the very next pit, round your own two rows."));
  else if (variant->captured == IGI_CAPTURED_SOWN_FROM_LANDING)
    igi_say (feedback, _ ("Eaten seeds go on from where you ate."));
  else if (!(feedback->rules & IGI_RULES_LAP))
    igi_say (feedback, _ ("You sow eaten seeds from just after the pit where your turn began."));
  else
    igi_say (feedback,
             _ ("Eaten seeds go back, and are sown from just after the pit that you emptied."));
}

/* Why lap @number ends where it does; 0 stands for the last. */
static void
say_count (IgiFeedback *feedback, const IgiPosition *position, const IgiMove *move, guint number)
{
  g_autoptr (GArray) laps = igi_list_laps (position, move);
  int seeds = g_array_index (laps, IgiLap, 0).seeds;

  if (number == 1 || laps->len == 1)
    igi_say (feedback,
             ngettext ("With %d seed to sow, the last one falls that many pits further on.",
                       "With %d seeds to sow, the last one falls that many pits further on.",
                       seeds),
             seeds);
  else
    igi_say (feedback,
             _ ("The sowing does not stop at first, so count on with the seeds that you lift."));
}

static void
say_capture (IgiFeedback *feedback, const IgiMoveReport *report)
{
  if (report->n_captures > 1)
    igi_say (feedback, _ ("That move eats more than once: first %d, then %d more."),
             report->captures[0].seeds, report->captured - report->captures[0].seeds);
  else
    igi_say (feedback,
             ngettext ("That move ends facing %d seed, and eats it.",
                       "That move ends facing %d seeds, and eats them.", report->captured),
             report->captured);
}

void
igi_say_how_to_count (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  IgiMoveReport report;

  if (!igi_goal_needs_move (&exercise->goal))
    {
      IgiPitSet counted = igi_goal_find_counted (&exercise->goal, &exercise->position);

      feedback->pits |= counted & ~igi_keep_empty (&exercise->position, counted);
      igi_say (feedback, _ ("Each seed in the highlighted pits counts once."));
      return;
    }

  report = igi_report_move (&exercise->position, &exercise->move);
  if (exercise->goal.kind == IGI_GOAL_LAP_COUNT)
    igi_say (feedback, _ ("Each time that you lift seeds counts once."));
  else if (report.captured == 0)
    igi_say (feedback, _ ("The last seed does not fall where it can eat."));
  else
    igi_say (feedback,
             _ ("You eat all the seeds in the highlighted pits, which face the last seed."));
  for (int i = 0; exercise->goal.kind == IGI_GOAL_CAPTURED && i < report.n_captures; i++)
    igi_mention_facing (feedback, report.captures[i].landing);
}

static void
say_move_reason (IgiFeedback *feedback, const IgiMove *move)
{
  IgiGame *game = feedback->attempt->game;
  IgiGoal aim = igi_attempt_get_aim (feedback->attempt, igi_game_get_n_moves (game));
  IgiPosition position = igi_game_get_position (game);
  IgiMoveReport report = igi_report_move (&position, move);
  gboolean open_ended = aim.kind == IGI_GOAL_BEAT || aim.kind == IGI_GOAL_BETTER;

  if (aim.kind == IGI_GOAL_ANY)
    igi_say (feedback, "%s", igi_word_plain_rule (IGI_GOAL_ANY, feedback->rules));
  else if (aim.kind == IGI_GOAL_LAND || aim.kind == IGI_GOAL_STOP)
    say_count (feedback, &position, move, aim.kind == IGI_GOAL_LAND);
  else if (aim.kind == IGI_GOAL_LAPS)
    igi_say (feedback, _ ("Its last seed falls where the sowing goes on."));
  else if (aim.kind == IGI_GOAL_SINGLE_LAP)
    igi_say (feedback, _ ("Its last seed falls where the sowing stops."));
  else if ((aim.kind == IGI_GOAL_WIN || open_ended) &&
           igi_position_result (&report.after) == igi_result_win_for (position.side))
    igi_say (feedback, _ ("That move leaves the other player nothing to sow."));
  else if (aim.kind == IGI_GOAL_WIN ||
           igi_attempt_consult_proof (feedback->attempt).outcome == IGI_PROVED_WIN)
    igi_say (feedback, _ ("Whatever the other player does after that move, you can win."));
  else if (feedback->exercise->follows_proof)
    igi_say (feedback, _ ("This is only a guess, because the sure win is gone."));
  else if (aim.kind == IGI_GOAL_TRAP)
    igi_say (feedback, _ ("Whatever the other player does after that move, you can eat."));
  else if (aim.kind != IGI_GOAL_SAFE && report.captured > 0)
    say_capture (feedback, &report);
  else if (igi_find_biggest_capture (&report.after).seeds == 0)
    igi_say (feedback, _ ("That move leaves the other player nothing to eat."));
  else
    igi_say (feedback, _ ("That move may lose some seeds, but it does best later on."));
}

const char *
igi_word_plain_rule (IgiGoalKind kind, IgiRules rules)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);

  switch (kind)
    {
    case IGI_GOAL_OWN:
      return _ ("Your pits are in the two rows beside the card that says “You”.");
    case IGI_GOAL_INNER:
      return _ ("Your inner row is your row next to the middle of the board.");
    case IGI_GOAL_OUTER:
      return _ ("Your outer row is your row at the edge of the board.");
    case IGI_GOAL_OPPONENT:
      return _ ("The other player’s pits are in the two rows across the middle line.");
    case IGI_GOAL_NEXT:
      return _ ("Each seed goes into the very next pit, round your own two rows.");
    case IGI_GOAL_FACING:
      return _ ("A pit faces the other player’s two pits straight across from it.");
    case IGI_GOAL_PLAYABLE:
    case IGI_GOAL_ANY:
      if (variant->moves_single_seeds)
        return _ (
            "Sow from a pit with two or more seeds, or else move one seed into an empty pit.");
      return variant->min_to_sow > 1
                 ? _ ("You can sow from any of your pits with two or more seeds.")
                 : _ ("You can sow from any of your pits that is not empty.");
    case IGI_GOAL_CAPTURABLE:
      return variant->capture_needs_outer
                 ? _ ("Two facing pits can be eaten when both hold seeds.")
                 : _ ("A column can be eaten when its inner pit holds seeds.");
    case IGI_GOAL_DANGER:
      return _ ("The other player has a move that eats those seeds.");
    case IGI_GOAL_REVERSE_PITS:
      return _ ("Only a pit with a U-turn arrow lets you reverse.");
    default:
      return _ ("Nothing else fits the question.");
    }
}

void
igi_say_reason (IgiFeedback *feedback, const IgiAnswer *answer)
{
  const IgiExercise *exercise = feedback->exercise;

  if (exercise->input == IGI_INPUT_MOVE)
    say_move_reason (feedback, &answer->move);
  else if (exercise->input == IGI_INPUT_NUMBER)
    igi_say_how_to_count (feedback);
  else if (exercise->input == IGI_INPUT_SOW)
    igi_say_sowing_rule (feedback);
  else if (exercise->goal.kind == IGI_GOAL_LANDING)
    say_count (feedback, &exercise->position, &exercise->move, exercise->goal.number);
  /* Only the author knows why a list of pits is the answer. */
  else if (exercise->goal.kind != IGI_GOAL_PITS || !igi_say_text (feedback, IGI_TEXT_HINT))
    igi_say (feedback, "%s", igi_word_plain_rule (exercise->goal.kind, feedback->rules));
}
