/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "learn/igi-speech.h"

/* NULL where Tsoro's rule is Igisoro's. */
static const char *
word_tsoro_rule (IgiGoalKind kind)
{
  switch (kind)
    {
    case IGI_GOAL_PLAYABLE:
      return _ ("You can sow from any of your pits that is not empty.");
    case IGI_GOAL_LANDING:
    case IGI_GOAL_STOP:
    case IGI_GOAL_SINGLE_LAP:
      return _ (
          "A turn ends in an empty outer pit. It also ends in your inner row, if you cannot eat.");
    case IGI_GOAL_LAP_COUNT:
    case IGI_GOAL_LAPS:
      return _ ("Another lap begins when you eat, or land in an outer pit with seeds.");
    case IGI_GOAL_CAPTURABLE:
      return _ ("A column can be eaten when its inner pit holds seeds.");
    case IGI_GOAL_DANGER:
    case IGI_GOAL_SAFE:
      return _ ("Look for your inner pits with seeds. Can the other player reach them?");
    case IGI_GOAL_CAPTURE:
      return _ ("To eat, end a lap in your inner row, facing an inner pit with seeds.");
    case IGI_GOAL_WIN:
      return _ ("You win when you hold all the seeds.");
    default:
      return NULL;
    }
}

static const char *
word_rule (const IgiGoal *goal)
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
      return _ ("You can sow from any of your pits with two or more seeds.");
    case IGI_GOAL_LAND:
      return _ ("Count one pit for each seed, starting in the next pit.");
    case IGI_GOAL_LANDING:
    case IGI_GOAL_STOP:
    case IGI_GOAL_SINGLE_LAP:
      return _ ("Count one pit for each seed. A turn ends when the last seed finds an empty pit.");
    case IGI_GOAL_LAP_COUNT:
    case IGI_GOAL_LAPS:
      return _ ("When the last seed falls into a pit with seeds, another lap begins.");
    case IGI_GOAL_CAPTURABLE:
      return _ ("A column can be eaten when both of its pits hold seeds.");
    case IGI_GOAL_DANGER:
    case IGI_GOAL_SAFE:
      return _ ("Look for your columns with seeds in both pits. Can the other player reach them?");
    case IGI_GOAL_SEEDS:
    case IGI_GOAL_OWN_SEEDS:
    case IGI_GOAL_ALL_SEEDS:
      return __builtin_popcount (goal->pits) == 1
                 ? _ ("The number at a pit says how many seeds it holds.")
                 : _ ("Count the seeds one pit at a time, and add them up.");
    case IGI_GOAL_CAPTURED:
      return _ ("Find where the last seed falls. If it eats, add up the two facing pits.");
    case IGI_GOAL_CAPTURE:
      return _ ("To eat, end a lap in an inner pit with seeds that faces two pits with seeds.");
    case IGI_GOAL_CAPTURE_MOST:
      return _ ("Find every move that eats, and count the seeds for each.");
    case IGI_GOAL_CAPTURES:
      return _ ("The seeds that you eat are sown too, and their last seed can eat again.");
    case IGI_GOAL_REVERSE:
      return _ ("A lap from a1, h1, b2 or g2 may go clockwise, if it then eats.");
    case IGI_GOAL_TRAP:
      return _ ("Get ready to eat in a way that one move cannot stop.");
    case IGI_GOAL_WIN:
      return _ ("You win when the other player has no pit with two or more seeds.");
    case IGI_GOAL_BEAT:
    case IGI_GOAL_BETTER:
      return _ ("First look for seeds to eat, then check that your own are safe.");
    }
  g_return_val_if_reached ("");
}

static void
say_rule (IgiSpeech *speech, const IgiGoal *goal)
{
  IgiRules rules = speech->attempt->exercise->position.rules;
  const char *rule = igi_rules_is_tsoro (rules) ? word_tsoro_rule (goal->kind) : NULL;

  igi_say (speech, "%s", rule != NULL ? rule : word_rule (goal));
  if ((rules & IGI_RULES_REVERSE) &&
      (goal->kind == IGI_GOAL_CAPTURE || goal->kind == IGI_GOAL_CAPTURE_MOST ||
       goal->kind == IGI_GOAL_CAPTURES))
    igi_say (speech, _ ("From a U-turn arrow, a lap may go backwards to eat."));
}

static void
say_move_clue (IgiSpeech *speech, const IgiMove *move)
{
  IgiPosition position = igi_game_get_position (speech->attempt->game);
  int seeds = position.seeds[move->pit];
  IgiMoveReport report = { 0 };

  igi_move_report (move, &position, &report);
  if (report.captured > 0)
    igi_say (speech, _ ("You can eat in column %c: look for the move."),
             igi_mention_column (
                 speech, igi_pit_facing_inner (position.rules, report.captures[0].landing)));
  igi_say (speech,
           g_dngettext (GETTEXT_PACKAGE, "Try a pit that holds %d seed.",
                        "Try a pit that holds %d seeds.", seeds),
           seeds);
}

/* Does the counting up to the lap that decides, and leaves that one to the learner. */
static void
say_lap_clue (IgiSpeech *speech)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, &exercise->move);
  guint number = exercise->goal.number > 0 ? (guint) exercise->goal.number : laps->len;
  const IgiLap *lap = &g_array_index (laps, IgiLap, number - 1);

  if (number > 1)
    igi_say (speech, _ ("Lap %u starts from %s."), number, igi_mention (speech, lap->origin).text);
  igi_say (
      speech,
      g_dngettext (GETTEXT_PACKAGE, "Count %d pit, starting with %s.",
                   "Count %d pits, starting with %s.", lap->seeds),
      lap->seeds,
      igi_mention (speech, igi_pit_advance (exercise->position.rules, lap->origin, lap->direction))
          .text);
}

static void
say_number_clue (IgiSpeech *speech)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  g_autoptr (GArray) laps = NULL;
  IgiPitSet captured = 0;

  if (!igi_goal_needs_move (&exercise->goal))
    {
      speech->pits = igi_goal_find_counted (&exercise->goal, &exercise->position);
      speech->pits &= ~igi_keep_empty (&exercise->position, speech->pits);
      igi_say (speech, _ ("Count the highlighted seeds."));
      return;
    }

  laps = igi_list_laps (&exercise->position, &exercise->move);
  igi_say (speech, _ ("The first lap ends in %s."),
           igi_mention (speech, g_array_index (laps, IgiLap, 0).last_pit).text);
  if (exercise->goal.kind != IGI_GOAL_CAPTURED)
    return;
  for (guint i = 0; i < laps->len; i++)
    if (g_array_index (laps, IgiLap, i).captured > 0)
      captured |=
          igi_facing_pits (exercise->position.rules, g_array_index (laps, IgiLap, i).last_pit);
  speech->pits |= captured;
  if (captured != 0)
    igi_say (speech, _ ("You eat the other player’s highlighted pits."));
}

static void
say_pits_clue (IgiSpeech *speech, IgiPitSet pits)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  IgiPit first = igi_first_pit (pits);
  int count = __builtin_popcount (pits);

  if (exercise->nameless)
    {
      speech->pits = igi_pit_bit (first);
      if (exercise->input == IGI_INPUT_PITS && count > 1)
        igi_say (speech,
                 g_dngettext (GETTEXT_PACKAGE,
                              "There is %d pit to mark, such as the highlighted one.",
                              "There are %d pits to mark, such as the highlighted one.", count),
                 count);
      else
        {
          igi_mention_column (speech, first);
          igi_say (speech, _ ("Try one of the highlighted pits."));
        }
    }
  else if (exercise->input == IGI_INPUT_PITS && count > 1)
    igi_say (speech,
             g_dngettext (GETTEXT_PACKAGE, "There is %d pit to mark, such as %s.",
                          "There are %d pits to mark, such as %s.", count),
             count, igi_mention (speech, first).text);
  else
    igi_say (speech, _ ("Look in column %c."), igi_mention_column (speech, first));
}

static void
say_clue (IgiSpeech *speech, const IgiAnswer *answer)
{
  const IgiExercise *exercise = speech->attempt->exercise;

  if (exercise->input == IGI_INPUT_MOVE)
    say_move_clue (speech, &answer->move);
  else if (exercise->input == IGI_INPUT_NUMBER)
    say_number_clue (speech);
  else if (exercise->input == IGI_INPUT_SOW)
    igi_say (speech, _ ("The seed goes into the pit right after %s."),
             igi_mention (speech, igi_attempt_get_hand (speech->attempt).at).text);
  else if (exercise->goal.kind == IGI_GOAL_LANDING)
    say_lap_clue (speech);
  else
    say_pits_clue (speech, answer->pits);
}

static char *
list_pits (IgiSpeech *speech, IgiPitSet pits)
{
  IgiRules rules = speech->attempt->exercise->position.rules;
  GString *list = g_string_new (NULL);

  for (int row = 0; row < IGI_ROWS; row++)
    for (int column = 0; column < igi_rules_columns (rules); column++)
      {
        IgiPit pit = igi_pit_at (rules, row, column);

        if (pits & igi_pit_bit (pit))
          g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                                  igi_mention (speech, pit).text);
      }
  return g_string_free_and_steal (list);
}

static void
say_answer (IgiSpeech *speech, const IgiAnswer *answer)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  g_autofree char *text = NULL;

  if (exercise->input == IGI_INPUT_MOVE)
    {
      speech->pits = igi_pit_bit (answer->move.pit);
      igi_say (speech, _ ("Answer: sow from %s."),
               igi_pit_name (exercise->position.rules, answer->move.pit).text);
      igi_say_way (speech, &answer->move);
      return;
    }
  text = exercise->input == IGI_INPUT_NUMBER ? g_strdup_printf ("%d", answer->number)
                                             : list_pits (speech, answer->pits);
  /* Translators: %s is a number, a pit or a list of pits. */
  igi_say (speech, _ ("Answer: %s."), text);
}

void
igi_say_hint (IgiSpeech *speech, IgiHint hint, const IgiAnswer *answer)
{
  const IgiAttempt *attempt = speech->attempt;
  guint ply = igi_game_get_n_moves (attempt->game);
  IgiGoal aim = igi_attempt_get_aim (attempt, ply);

  /* A hint takes the task's place, so it keeps the task's pits in view. */
  if (ply == 0 && hint != IGI_HINT_ANSWER)
    speech->pits = igi_pit_bit (attempt->exercise->move.pit) |
                   (hint == IGI_HINT_CLUE ? 0 : attempt->exercise->shown);

  switch (hint)
    {
    case IGI_HINT_AUTHORS:
      igi_say_text (speech, IGI_TEXT_HINT);
      break;
    case IGI_HINT_RULE:
      say_rule (speech, &aim);
      break;
    case IGI_HINT_CLUE:
      say_clue (speech, answer);
      break;
    case IGI_HINT_ANSWER:
      say_answer (speech, answer);
      break;
    }
}
