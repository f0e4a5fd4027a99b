/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-hints.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "coach/igi-move-words.h"

/* The sentences that depend on where a variant captures, by IgiCaptureRule. */
static const struct
{
  const char *end_of_turn;
  const char *next_lap;
  const char *capture;
} capture_rules[] = {
  [IGI_CAPTURE_FROM_OCCUPIED_PIT] = {
    N_ ("Count one pit for each seed. A turn ends when the last seed finds an empty pit."),
    N_ ("When the last seed falls into a pit with seeds, another lap begins."),
    N_ ("To eat, end a lap in an inner pit with seeds that faces two pits with seeds."),
  },
  [IGI_CAPTURE_FROM_ANY_PIT] = {
    N_ ("A turn ends in an empty outer pit. It also ends in your inner row, if you cannot eat."),
    N_ ("Another lap begins when you eat, or land in an outer pit with seeds."),
    N_ ("To eat, end a lap in your inner row, facing an inner pit with seeds."),
  },
};

static const char *const win_rules[] = {
  [IGI_WIN_BY_NO_MOVE] = N_ ("You win when the other player has no pit with two or more seeds."),
  [IGI_WIN_BY_NO_SEEDS] = N_ ("You win when you hold all the seeds."),
};

static const char *
word_rule (const IgiGoal *goal, const IgiVariant *variant)
{
  switch (goal->kind)
    {
    case IGI_GOAL_PITS:
      break;
    case IGI_GOAL_REVERSE_PITS:
      return _ ("Look for the small U-turn arrows in your own two rows.");
    case IGI_GOAL_OWN:
      return _ ("Your pits are in the two rows beside the card that says “You”.");
    case IGI_GOAL_INNER:
      return _ ("Your inner row is your row next to the middle of the board.");
    case IGI_GOAL_OUTER:
      return _ ("Your outer row is your row at the edge of the board.");
    case IGI_GOAL_OPPONENT:
      return _ ("The other player’s pits are in the two rows across the middle line.");
    case IGI_GOAL_NONE:
    case IGI_GOAL_NEXT:
      return _ ("Seeds go round your own two rows, one into each pit.");
    case IGI_GOAL_FACING:
      return _ ("A pit faces the other player’s two pits in the same column.");
    case IGI_GOAL_PLAYABLE:
    case IGI_GOAL_ANY:
      return variant->min_to_sow > 1
                 ? _ ("You can sow from any of your pits with two or more seeds.")
                 : _ ("You can sow from any of your pits that is not empty.");
    case IGI_GOAL_LAND:
      return _ ("Count one pit for each seed, starting in the next pit.");
    case IGI_GOAL_LANDING:
    case IGI_GOAL_STOP:
    case IGI_GOAL_SINGLE_LAP:
      return _ (capture_rules[variant->capture].end_of_turn);
    case IGI_GOAL_LAP_COUNT:
    case IGI_GOAL_LAPS:
      return _ (capture_rules[variant->capture].next_lap);
    case IGI_GOAL_CAPTURABLE:
      return variant->capture_needs_outer
                 ? _ ("A column can be eaten when both of its pits hold seeds.")
                 : _ ("A column can be eaten when its inner pit holds seeds.");
    case IGI_GOAL_DANGER:
    case IGI_GOAL_SAFE:
      return variant->capture_needs_outer
                 ? _ ("Look for your columns with seeds in both pits. Can the other player reach them?")
                 : _ ("Look for your inner pits with seeds. Can the other player reach them?");
    case IGI_GOAL_SEEDS:
    case IGI_GOAL_OWN_SEEDS:
    case IGI_GOAL_ALL_SEEDS:
      return __builtin_popcount (goal->pits) == 1
                 ? _ ("The number at a pit says how many seeds it holds.")
                 : _ ("Count the seeds one pit at a time, and add them up.");
    case IGI_GOAL_CAPTURED:
      return _ ("Find where the last seed falls. If it eats, add up the two facing pits.");
    case IGI_GOAL_CAPTURE:
      return _ (capture_rules[variant->capture].capture);
    case IGI_GOAL_CAPTURE_MOST:
      return _ ("Find every move that eats, and count the seeds for each.");
    case IGI_GOAL_CAPTURES:
      return _ ("The seeds that you eat are sown too, and their last seed can eat again.");
    case IGI_GOAL_REVERSE:
      return _ ("A lap from a1, h1, b2 or g2 may go clockwise, if it then eats.");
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
  igi_say (feedback, "%s", word_rule (goal, igi_rules_get_variant (feedback->rules)));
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
    igi_say (feedback, _ ("You can eat in column %c: look for the move."),
             igi_mention_facing_column (feedback, report.captures[0].landing));
  igi_say (feedback,
           ngettext ("Try a pit that holds %d seed.", "Try a pit that holds %d seeds.", seeds),
           seeds);
}

/* Says where the lap in question starts, and leaves its counting to the learner. */
static void
say_lap_clue (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, &exercise->move);
  guint number = exercise->goal.number > 0 ? (guint) exercise->goal.number : laps->len;
  const IgiLap *lap = &g_array_index (laps, IgiLap, number - 1);

  if (number > 1)
    igi_say (feedback, _ ("Lap %u starts from %s."), number,
             igi_mention (feedback, lap->origin).text);
  igi_say (
      feedback,
      ngettext ("Count %d pit, starting with %s.", "Count %d pits, starting with %s.", lap->seeds),
      lap->seeds,
      igi_mention (feedback, igi_pit_advance (feedback->rules, lap->origin, lap->direction)).text);
}

static void
say_number_clue (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autoptr (GArray) laps = NULL;
  IgiPitSet captured = 0;

  if (!igi_goal_needs_move (&exercise->goal))
    {
      feedback->pits = igi_goal_find_counted (&exercise->goal, &exercise->position);
      feedback->pits &= ~igi_keep_empty (&exercise->position, feedback->pits);
      igi_say (feedback, _ ("Count the highlighted seeds."));
      return;
    }

  laps = igi_list_laps (&exercise->position, &exercise->move);
  igi_say (feedback, _ ("The first lap ends in %s."),
           igi_mention (feedback, g_array_index (laps, IgiLap, 0).last_pit).text);
  if (exercise->goal.kind != IGI_GOAL_CAPTURED)
    return;
  for (guint i = 0; i < laps->len; i++)
    if (g_array_index (laps, IgiLap, i).captured > 0)
      captured |= igi_facing_pits (feedback->rules, g_array_index (laps, IgiLap, i).last_pit);
  feedback->pits |= captured;
  if (captured != 0)
    igi_say (feedback, _ ("You eat the other player’s highlighted pits."));
}

static void
say_pits_clue (IgiFeedback *feedback, IgiPitSet pits)
{
  const IgiExercise *exercise = feedback->exercise;
  IgiPit first = igi_first_pit (pits);
  int count = __builtin_popcount (pits);

  if (exercise->nameless)
    {
      feedback->pits = igi_pit_bit (first);
      if (exercise->input == IGI_INPUT_PITS && count > 1)
        igi_say (feedback,
                 ngettext ("There is %d pit to mark, such as the highlighted one.",
                           "There are %d pits to mark, such as the highlighted one.", count),
                 count);
      else
        {
          igi_mention_column (feedback, first);
          igi_say (feedback, _ ("Try one of the highlighted pits."));
        }
    }
  else if (exercise->input == IGI_INPUT_PITS && count > 1)
    igi_say (feedback,
             ngettext ("There is %d pit to mark, such as %s.",
                       "There are %d pits to mark, such as %s.", count),
             count, igi_mention (feedback, first).text);
  else
    igi_say (feedback, _ ("Look in column %c."), igi_mention_column (feedback, first));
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
    igi_say (feedback, _ ("The seed goes into the pit right after %s."),
             igi_mention (feedback, igi_attempt_get_hand (feedback->attempt).at).text);
  else if (exercise->goal.kind == IGI_GOAL_LANDING)
    say_lap_clue (feedback);
  else
    say_pits_clue (feedback, answer->pits);
}

static char *
list_pits (IgiFeedback *feedback, IgiPitSet pits)
{
  IgiRules rules = feedback->rules;
  GString *list = g_string_new (NULL);

  for (int row = 0; row < IGI_ROWS; row++)
    for (int column = 0; column < igi_rules_columns (rules); column++)
      {
        IgiPit pit = igi_pit_at (rules, row, column);

        if (pits & igi_pit_bit (pit))
          g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                                  igi_mention (feedback, pit).text);
      }
  return g_string_free_and_steal (list);
}

static void
say_answer (IgiFeedback *feedback, const IgiAnswer *answer)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autofree char *text = NULL;

  if (exercise->input == IGI_INPUT_MOVE)
    {
      feedback->pits = igi_pit_bit (answer->move.pit);
      igi_say (feedback, _ ("Answer: sow from %s."),
               igi_pit_name (feedback->rules, answer->move.pit).text);
      if (answer->move.n_choices > 0)
        /* Translators: %s is a button's label. Keep the quotation marks. */
        igi_say (feedback, _ ("Choose “%s” when asked."),
                 igi_word_choice_button (answer->move.choices[0].kind));
      return;
    }
  text = exercise->input == IGI_INPUT_NUMBER ? g_strdup_printf ("%d", answer->number)
                                             : list_pits (feedback, answer->pits);
  /* Translators: %s is a number, a pit or a list of pits. */
  igi_say (feedback, _ ("Answer: %s."), text);
}

void
igi_say_hint (IgiFeedback *feedback, IgiHint hint, const IgiAnswer *answer)
{
  const IgiAttempt *attempt = feedback->attempt;
  guint ply = igi_game_get_n_moves (attempt->game);
  IgiGoal aim = igi_attempt_get_aim (attempt, ply);

  /* A hint takes the task's place, so it keeps the task's pits in view. */
  if (ply == 0 && hint != IGI_HINT_ANSWER)
    feedback->pits = igi_pit_bit (attempt->exercise->move.pit) |
                     (hint == IGI_HINT_CLUE ? 0 : attempt->exercise->shown);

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
}
