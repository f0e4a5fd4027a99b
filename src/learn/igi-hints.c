/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-hints.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "coach/igi-move-words.h"
#include "learn/igi-reasons.h"

/* The sentences that depend on where a variant captures, by IgiCaptureRule. */
static const struct
{
  const char *end_of_turn;
  const char *next_lap;
  const char *capture;
} capture_rules[] = {
  [IGI_CAPTURE_FROM_OCCUPIED_PIT] = {
    N_ ("Count one pit for each seed. A turn ends when the last seed finds an empty pit."),
    N_ ("When the last seed falls into a pit with seeds, you lift them all and sow on."),
    N_ ("To eat, your last seed must join seeds in your inner row, facing two pits with seeds."),
  },
  [IGI_CAPTURE_FROM_ANY_PIT] = {
    N_ ("A turn ends in an empty outer pit. It also ends in your inner row, if you cannot eat."),
    N_ ("Another lap begins when you eat, or land in an outer pit with seeds."),
    N_ ("To eat, end a lap in your inner row, facing an inner pit with seeds."),
  },
  [IGI_CAPTURE_FROM_EMPTY_PIT] = {
    N_ ("Count one pit for each seed. A turn ends when the last seed finds an empty pit."),
    N_ ("When the last seed falls into a pit with seeds, you lift them all and sow on."),
    N_ ("To eat, end in an empty pit of your inner row, facing an inner pit with seeds."),
  },
};

static const char *const win_rules[] = {
  [IGI_WIN_BY_NO_MOVE] = N_ ("You win when the other player has no pit with two or more seeds."),
  [IGI_WIN_BY_NO_SEEDS] = N_ ("You win when you hold all the seeds."),
  [IGI_WIN_BY_NO_SEEDS_OR_MOVE] = N_ ("You win when the other player has no seeds left."),
};

static const char *
word_rule (const IgiGoal *goal, IgiRules rules)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);

  switch (goal->kind)
    {
    case IGI_GOAL_PITS:
      break;
    case IGI_GOAL_REVERSE_PITS:
      return _ ("Look for the small U-turn arrows in your own two rows.");
    case IGI_GOAL_NONE:
      return igi_word_plain_rule (IGI_GOAL_NEXT, rules);
    case IGI_GOAL_OWN:
    case IGI_GOAL_INNER:
    case IGI_GOAL_OUTER:
    case IGI_GOAL_OPPONENT:
    case IGI_GOAL_NEXT:
    case IGI_GOAL_FACING:
    case IGI_GOAL_PLAYABLE:
    case IGI_GOAL_CAPTURABLE:
    case IGI_GOAL_ANY:
      return igi_word_plain_rule (goal->kind, rules);
    case IGI_GOAL_LAND:
      return _ ("Count one pit for each seed, starting in the next pit.");
    case IGI_GOAL_LANDING:
    case IGI_GOAL_STOP:
    case IGI_GOAL_SINGLE_LAP:
      return _ (capture_rules[variant->capture].end_of_turn);
    case IGI_GOAL_LAP_COUNT:
    case IGI_GOAL_LAPS:
      return _ (capture_rules[variant->capture].next_lap);
    case IGI_GOAL_DANGER:
    case IGI_GOAL_SAFE:
      return variant->capture_needs_outer
                 ? _ ("Your seeds can be eaten where an inner pit and the pit behind it both hold some.")
                 : _ ("Your seeds can be eaten wherever an inner pit holds some.");
    case IGI_GOAL_SEEDS:
    case IGI_GOAL_OWN_SEEDS:
    case IGI_GOAL_ALL_SEEDS:
      return _ ("Count the seeds one pit at a time, and add them up.");
    case IGI_GOAL_CAPTURED:
      return _ ("Find where the last seed falls. If it eats, add up the two facing pits.");
    case IGI_GOAL_CAPTURE:
      return _ (capture_rules[variant->capture].capture);
    case IGI_GOAL_CAPTURE_MOST:
      return _ ("Find every move that eats, and count the seeds for each.");
    case IGI_GOAL_CAPTURES:
      return _ ("The seeds that you eat are sown too, and their last seed can eat again.");
    case IGI_GOAL_REVERSE:
      return _ ("From a U-turn arrow, a lap may go backwards to eat.");
    case IGI_GOAL_TRAP:
      return _ ("Get ready to eat in a way that one move cannot stop.");
    case IGI_GOAL_WIN:
      return _ (win_rules[variant->win]);
    case IGI_GOAL_BEAT:
    case IGI_GOAL_BETTER:
      return _ ("First look for seeds to eat, then check that your own are safe.");
    }
  g_return_val_if_reached ("");
}

static void
say_rule (IgiFeedback *feedback, const IgiGoal *goal)
{
  igi_say (feedback, "%s", word_rule (goal, feedback->rules));
  if ((feedback->rules & IGI_RULES_REVERSE) &&
      (goal->kind == IGI_GOAL_CAPTURE || goal->kind == IGI_GOAL_CAPTURE_MOST ||
       goal->kind == IGI_GOAL_CAPTURES))
    igi_say (feedback, _ ("From a U-turn arrow, a lap may go backwards to eat."));
}

static void
say_move_clue (IgiFeedback *feedback, const IgiMove *move)
{
  IgiPosition position = igi_game_get_position (feedback->attempt->game);
  int seeds = position.seeds[move->pit];
  IgiMoveReport report = igi_report_move (&position, move);

  if (report.captured > 0)
    feedback->danger = igi_facing_pits (feedback->rules, report.captures[0].landing);
  igi_say (feedback,
           ngettext ("Try a pit that holds %d seed.", "Try a pit that holds %d seeds.", seeds),
           seeds);
}

/* Shows where the lap in question starts, and leaves its counting to the learner. */
static void
say_lap_clue (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, &exercise->move);
  guint number = exercise->goal.number > 0 ? (guint) exercise->goal.number : laps->len;
  const IgiLap *lap = &g_array_index (laps, IgiLap, number - 1);

  feedback->pits = igi_pit_bit (igi_pit_advance (feedback->rules, lap->origin, lap->direction));
  igi_say (feedback,
           ngettext ("Count %d pit, starting with the highlighted one.",
                     "Count %d pits, starting with the highlighted one.", lap->seeds),
           lap->seeds);
}

static void
say_number_clue (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autoptr (GArray) laps = NULL;

  if (exercise->goal.kind != IGI_GOAL_LAP_COUNT)
    {
      igi_say (feedback, exercise->goal.kind == IGI_GOAL_CAPTURED
                             ? _ ("Follow the seeds to where the last one falls.")
                             : _ ("Count the highlighted seeds."));
      return;
    }
  laps = igi_list_laps (&exercise->position, &exercise->move);
  feedback->pits = 0;
  for (guint i = 0; i < laps->len; i++)
    igi_mention (feedback, g_array_index (laps, IgiLap, i).origin);
  igi_say (feedback, _ ("The sowing starts from each highlighted pit."));
}

static void
say_pits_clue (IgiFeedback *feedback, IgiPitSet pits)
{
  int count = __builtin_popcount (pits);

  if (feedback->exercise->input == IGI_INPUT_PITS && count > 1)
    {
      igi_mention (feedback, igi_first_pit (pits));
      igi_say (feedback,
               ngettext ("There is %d pit to mark, such as the highlighted one.",
                         "There are %d pits to mark, such as the highlighted one.", count),
               count);
      return;
    }
  igi_mention_column (feedback, igi_first_pit (pits));
  igi_say (feedback, _ ("Try one of the highlighted pits."));
}

static void
say_clue (IgiFeedback *feedback, const IgiAnswer *answer)
{
  const IgiExercise *exercise = feedback->exercise;

  if (exercise->input == IGI_INPUT_MOVE)
    say_move_clue (feedback, &answer->move);
  else if (exercise->input == IGI_INPUT_NUMBER)
    say_number_clue (feedback);
  else if (exercise->input == IGI_INPUT_SOW)
    {
      igi_mention (feedback, igi_attempt_get_hand (feedback->attempt).next);
      igi_say (feedback, _ ("The seed goes into the highlighted pit."));
    }
  else if (exercise->goal.kind == IGI_GOAL_LANDING)
    say_lap_clue (feedback);
  else
    say_pits_clue (feedback, answer->pits);
}

static void
say_answer (IgiFeedback *feedback, const IgiAnswer *answer)
{
  const IgiExercise *exercise = feedback->exercise;
  gboolean is_move = exercise->input == IGI_INPUT_MOVE;
  IgiPitSet pits = is_move ? igi_pit_bit (answer->move.pit) : answer->pits;
  g_autofree char *text = exercise->input == IGI_INPUT_NUMBER
                              ? g_strdup_printf ("%d", answer->number)
                              : igi_mention_all (feedback, pits);

  if (exercise->nameless && pits != 0)
    igi_say (feedback, _ ("Answer: choose where the lamp is."));
  else if (is_move && answer->move.n_choices > 0)
    /* Translators: the first %s is a pit, the second a button's label. Keep the quotation marks. */
    igi_say (feedback, _ ("Answer: sow from %s, and choose “%s” when asked."), text,
             igi_word_choice_button (answer->move.choices[0].kind, TRUE));
  else if (is_move)
    igi_say (feedback, _ ("Answer: sow from %s."), text);
  else
    /* Translators: %s is a number, a pit or a list of pits. */
    igi_say (feedback, _ ("Answer: %s."), text);
}

void
igi_say_hint (IgiFeedback *feedback, IgiHint hint, const IgiAnswer *answer)
{
  const IgiAttempt *attempt = feedback->attempt;
  guint ply = igi_game_get_n_moves (attempt->game);
  IgiGoal aim = igi_attempt_get_aim (attempt, ply);

  /* The task's pits stay in view, unless the hint speaks of others. */
  if (ply == 0 && hint < IGI_HINT_CLUE && attempt->exercise->input != IGI_INPUT_SOW)
    igi_mention_subject (feedback);

  switch (hint)
    {
    case IGI_HINT_AUTHORS:
      igi_say_text (feedback, IGI_TEXT_HINT);
      break;
    case IGI_HINT_RULE:
      say_rule (feedback, &aim);
      break;
    case IGI_HINT_CLUE:
      say_clue (feedback, answer);
      break;
    case IGI_HINT_ANSWER:
      say_answer (feedback, answer);
      break;
    }
  if (hint >= IGI_HINT_CLUE)
    igi_say_reason (feedback, answer);
}
