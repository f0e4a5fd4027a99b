/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "learn/igi-speech.h"

static IgiRules
rules_of (const IgiSpeech *speech)
{
  return speech->attempt->exercise->position.rules;
}

static void
say_row (IgiSpeech *speech, IgiPit pit)
{
  IgiPitName name = igi_mention (speech, pit);

  if (igi_pit_side (pit) == IGI_NORTH)
    /* Translators: in all of this file's sentences, %s is a pit and %c a column's letter. */
    igi_say (speech, _ ("%s is one of the other player’s pits."), name.text);
  else if (igi_pit_is_inner (rules_of (speech), pit))
    igi_say (speech, _ ("%s is in your inner row, next to the middle."), name.text);
  else
    igi_say (speech, _ ("%s is in your outer row, at the edge."), name.text);
}

static void
say_wrong_step (IgiSpeech *speech, IgiPit from, int direction, IgiPit chosen)
{
  IgiPitName name = igi_mention (speech, from);

  if (igi_pit_side (chosen) != igi_pit_side (from))
    igi_say (speech, _ ("Seeds never cross to the other side of the board."));
  else if (chosen == from)
    igi_say (speech, _ ("Go on by one pit, the way the arrows point."));
  else if (chosen == igi_pit_advance (rules_of (speech), from, -direction))
    igi_say (speech, _ ("That is the wrong way round."));
  else
    igi_say (speech, _ ("No pit is skipped."));
  igi_say (speech, _ ("The seed goes into the pit right after %s."), name.text);
}

static void
say_why_lap_went_on (IgiSpeech *speech, const IgiLap *lap)
{
  IgiPitName name = igi_mention (speech, lap->last_pit);

  if (lap->landing == IGI_LANDING_CAPTURE)
    igi_say (speech, _ ("You ate at %s, and the eaten seeds were sown too."), name.text);
  else if (lap->landing == IGI_LANDING_PASSED)
    igi_say (speech, _ ("You passed at %s, so the sowing went on."), name.text);
  else
    igi_say (speech, _ ("A lap ended in %s, but that pit had seeds, so the sowing went on."),
             name.text);
}

/* Among the first @count laps, the last of which is left out. */
static const IgiLap *
find_earlier_lap (const GArray *laps, guint count, IgiPit pit)
{
  for (guint i = 0; i + 1 < count; i++)
    if (g_array_index (laps, IgiLap, i).last_pit == pit)
      return &g_array_index (laps, IgiLap, i);
  return NULL;
}

static void
say_wrong_landing (IgiSpeech *speech, IgiPit chosen)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, &exercise->move);
  guint number = exercise->goal.number > 0 ? (guint) exercise->goal.number : laps->len;
  const IgiLap *lap = &g_array_index (laps, IgiLap, number - 1);
  const IgiLap *earlier = find_earlier_lap (laps, number, chosen);

  if (igi_pit_side (chosen) == IGI_NORTH)
    igi_say (speech, _ ("Seeds never cross to the other side of the board."));
  else if (earlier != NULL)
    say_why_lap_went_on (speech, earlier);
  else if (chosen == igi_pit_advance (rules_of (speech), lap->last_pit, lap->direction))
    igi_say (speech, _ ("Nearly: you counted one pit too far."));
  else if (chosen == igi_pit_advance (rules_of (speech), lap->last_pit, -lap->direction))
    igi_say (speech, _ ("Nearly: you stopped one pit short."));
  else if (chosen == igi_pit_advance (rules_of (speech), lap->origin, -lap->direction * lap->seeds))
    igi_say (speech, _ ("That is the wrong way round."));
  else
    igi_say (speech, _ ("Count again, one pit for each seed."));

  if (number < laps->len)
    igi_say (speech, _ ("Lap %u ended in %s."), number, igi_mention (speech, lap->last_pit).text);
  else
    igi_say (speech, _ ("The last seed fell into %s."), igi_mention (speech, lap->last_pit).text);
}

static void
say_why_safe (IgiSpeech *speech, IgiPit pit)
{
  const IgiPosition *position = &speech->attempt->exercise->position;
  IgiPitSet column = igi_facing_pits (position->rules, igi_pit_facing_inner (position->rules, pit));
  IgiPitSet gaps = igi_keep_empty (position, column);
  IgiPitName name = igi_mention (speech, pit);

  if (gaps & igi_pit_bit (pit))
    igi_say (speech, _ ("%s is empty, so there is nothing to eat there."), name.text);
  else if (igi_find_capturable (position, igi_pit_side (pit)) & igi_pit_bit (pit))
    igi_say (speech, _ ("%s is safe for now: no move of the other player eats there."), name.text);
  else
    igi_say (speech, _ ("%s cannot be eaten, because %s is empty."), name.text,
             igi_mention (speech, igi_first_pit (gaps)).text);
}

static void
say_wrong_pit (IgiSpeech *speech, IgiPit pit)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  IgiGoalKind kind = exercise->goal.kind;
  IgiPit named = igi_first_pit (exercise->goal.pits);
  IgiPitName name = igi_pit_name (rules_of (speech), pit);
  gboolean own = igi_pit_side (pit) == IGI_SOUTH;

  if (kind == IGI_GOAL_LANDING)
    say_wrong_landing (speech, pit);
  else if (kind == IGI_GOAL_NEXT)
    say_wrong_step (speech, named, rules_of (speech) & IGI_RULES_CLOCKWISE ? -1 : 1, pit);
  else if (kind == IGI_GOAL_PITS)
    igi_say (speech, _ ("You chose %s, which is not the pit to find. Look again."), name.text);
  else if (kind == IGI_GOAL_FACING && igi_pit_side (pit) != igi_pit_side (named))
    igi_say (speech, _ ("%s is not in the same column as %s."), name.text,
             igi_mention (speech, named).text);
  else if (kind == IGI_GOAL_REVERSE_PITS && own)
    igi_say (speech, _ ("%s has no U-turn arrow, so you cannot reverse from it."),
             igi_mention (speech, pit).text);
  else if (kind == IGI_GOAL_PLAYABLE && own)
    igi_say (speech,
             exercise->position.seeds[pit] == 0
                 ? _ ("%s is empty, so there is nothing to sow.")
                 : _ ("%s has only one seed, and you need two or more to sow."),
             igi_mention (speech, pit).text);
  else if ((kind == IGI_GOAL_DANGER && own) || (kind == IGI_GOAL_CAPTURABLE && !own))
    say_why_safe (speech, pit);
  else
    {
      say_row (speech, pit);
      if (kind == IGI_GOAL_FACING || kind == IGI_GOAL_CAPTURABLE)
        igi_say (speech, _ ("Look on the other side of the board."));
      else if (kind == IGI_GOAL_DANGER || kind == IGI_GOAL_PLAYABLE ||
               kind == IGI_GOAL_REVERSE_PITS)
        igi_say (speech, _ ("Look at your own two rows."));
    }
}

static void
say_missed_pit (IgiSpeech *speech, IgiPit pit)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  IgiPitName name = igi_mention (speech, pit);

  switch (exercise->goal.kind)
    {
    case IGI_GOAL_DANGER:
      igi_say (
          speech, _ ("You missed %s. The other player can eat it by sowing from %s."), name.text,
          igi_mention (speech, igi_find_threat (&exercise->position, igi_pit_bit (pit)).move.pit)
              .text);
      break;
    case IGI_GOAL_CAPTURABLE:
      igi_say (speech, _ ("You missed %s. The seeds of column %c are eaten together."), name.text,
               igi_mention_column (speech, pit));
      break;
    case IGI_GOAL_PLAYABLE:
      igi_say (speech, _ ("You missed %s. It has enough seeds to sow."), name.text);
      break;
    case IGI_GOAL_FACING:
      igi_say (speech, _ ("You missed %s. It is in the same column as %s."), name.text,
               igi_mention (speech, igi_first_pit (exercise->goal.pits)).text);
      break;
    case IGI_GOAL_OWN:
    case IGI_GOAL_INNER:
    case IGI_GOAL_OUTER:
    case IGI_GOAL_OPPONENT:
      igi_say (speech, _ ("You missed %s."), name.text);
      say_row (speech, pit);
      break;
    default:
      igi_say (speech, _ ("You missed %s."), name.text);
    }
}

/* For a learner who does not know the names of pits yet. */
static void
say_wrong_pit_namelessly (IgiSpeech *speech, IgiPit pit)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  IgiGoalKind kind = exercise->goal.kind;
  gboolean about_rows = kind == IGI_GOAL_OWN || kind == IGI_GOAL_OPPONENT ||
                        kind == IGI_GOAL_INNER || kind == IGI_GOAL_OUTER;

  /* The task may be to choose the highlighted pit, so the wrong one must not be it. */
  if (!about_rows && exercise->input == IGI_INPUT_PIT)
    {
      speech->pits = exercise->shown;
      igi_say (speech, _ ("That is not the pit to find. Look again."));
      return;
    }

  speech->pits = igi_pit_bit (pit);
  if (!about_rows)
    igi_say (speech, _ ("The highlighted pit should not be marked."));
  else if (igi_pit_side (pit) == IGI_NORTH)
    igi_say (speech, _ ("The highlighted pit belongs to the other player."));
  else if (kind == IGI_GOAL_OPPONENT)
    igi_say (speech, _ ("The highlighted pit is one of yours."));
  else if (igi_pit_is_inner (rules_of (speech), pit))
    igi_say (speech, _ ("The highlighted pit is in your inner row, next to the middle."));
  else
    igi_say (speech, _ ("The highlighted pit is in your outer row, at the edge."));
}

static void
say_wrong_pits (IgiSpeech *speech)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  IgiPitSet wanted = igi_goal_find_pits (&exercise->goal, &exercise->position, &exercise->move);
  IgiPitSet extra = speech->attempt->chosen & ~wanted;
  IgiPit missed = igi_first_pit (wanted & ~speech->attempt->chosen);

  if (extra != 0 && exercise->nameless)
    say_wrong_pit_namelessly (speech, igi_first_pit (extra));
  else if (extra != 0)
    say_wrong_pit (speech, igi_first_pit (extra));
  else if (exercise->nameless)
    {
      speech->pits = igi_pit_bit (missed);
      igi_say (speech, _ ("You missed the highlighted pit."));
    }
  else
    say_missed_pit (speech, missed);
}

/* For a move that ate nothing. */
static void
say_why_no_capture (IgiSpeech *speech, const GArray *laps)
{
  const IgiLap *lap = igi_find_nearest_miss (laps);
  IgiPitName name = igi_mention (speech, lap->last_pit);
  IgiPitSet inner_gap =
      lap->gaps & igi_pit_bit (igi_pit_facing_inner (rules_of (speech), lap->last_pit));

  if (lap->landing == IGI_LANDING_LAP_LIMIT)
    igi_say (speech, _ ("The sowing went round and round without eating."));
  else if (lap->landing == IGI_LANDING_PASSED)
    igi_say (speech, _ ("You could eat at %s, but you passed."), name.text);
  else if (!igi_pit_is_inner (rules_of (speech), lap->last_pit))
    igi_say (speech, _ ("A lap ended in %s, but only your inner row can eat."), name.text);
  else if (lap->landing == IGI_LANDING_EMPTY_PIT)
    igi_say (speech, _ ("Your last seed fell into an empty pit, %s, so it cannot eat."), name.text);
  else
    igi_say (speech, _ ("A lap ended in %s, but it cannot eat because %s is empty."), name.text,
             igi_mention (speech, igi_first_pit (inner_gap != 0 ? inner_gap : lap->gaps)).text);
}

static void
say_laps (IgiSpeech *speech, guint laps)
{
  igi_say (speech,
           g_dngettext (GETTEXT_PACKAGE, "That move has %u lap.", "That move has %u laps.", laps),
           laps);
}

static void
say_captures (IgiSpeech *speech, const IgiMoveReport *report)
{
  const IgiPosition *position = &speech->attempt->exercise->position;
  IgiPit inner = igi_pit_facing_inner (position->rules, report->captures[0].landing);
  IgiPit outer = igi_pit_facing_outer (position->rules, report->captures[0].landing);

  if (report->n_captures == 1)
    igi_say (speech, _ ("You ate both facing pits: %d from %s and %d from %s."),
             position->seeds[inner], igi_mention (speech, inner).text, position->seeds[outer],
             igi_mention (speech, outer).text);
  else
    igi_say (speech, _ ("You ate more than once: first %d, then %d more."),
             report->captures[0].seeds, report->captured - report->captures[0].seeds);
}

static void
say_wrong_number (IgiSpeech *speech)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  int excess = speech->attempt->number -
               igi_goal_count (&exercise->goal, &exercise->position, &exercise->move);
  g_autoptr (GArray) laps = NULL;
  IgiMoveReport report;

  if (excess > 0)
    igi_say (speech, excess == 1 ? _ ("Nearly: that is one too many.") : _ ("That is too many."));
  else
    igi_say (speech, excess == -1 ? _ ("Nearly: that is one too few.") : _ ("That is too few."));

  if (!igi_goal_needs_move (&exercise->goal))
    {
      speech->pits = igi_goal_find_counted (&exercise->goal, &exercise->position);
      igi_say (speech, _ ("Count the highlighted seeds."));
      return;
    }

  laps = igi_list_laps (&exercise->position, &exercise->move);
  report = igi_attempt_report (speech->attempt, 0);
  if (exercise->goal.kind == IGI_GOAL_LAP_COUNT)
    say_laps (speech, laps->len);
  else if (report.captured > 0)
    say_captures (speech, &report);
  else
    say_why_no_capture (speech, laps);
}

static void
say_missed_target (IgiSpeech *speech, const IgiGoal *aim, const GArray *laps)
{
  guint number = aim->kind == IGI_GOAL_LAND ? 1 : laps->len;
  const IgiLap *lap = &g_array_index (laps, IgiLap, number - 1);
  IgiPit target = igi_first_pit (aim->pits);
  const IgiLap *earlier = find_earlier_lap (laps, number, target);

  if (earlier != NULL)
    say_why_lap_went_on (speech, earlier);
  else if (lap->last_pit == igi_pit_advance (rules_of (speech), target, lap->direction))
    igi_say (speech, _ ("Nearly: your seeds went one pit too far."));
  else if (lap->last_pit == igi_pit_advance (rules_of (speech), target, -lap->direction))
    igi_say (speech, _ ("Nearly: you stopped one pit short."));
  igi_say (speech,
           number < laps->len ? _ ("Your first lap ended in %s, not in %s.")
                              : _ ("Your last seed fell into %s, not into %s."),
           igi_mention (speech, lap->last_pit).text, igi_mention (speech, target).text);
}

static void
say_small_capture (IgiSpeech *speech, const IgiGoal *aim, int seeds)
{
  igi_say (speech, g_dngettext (GETTEXT_PACKAGE, "You ate %d seed!", "You ate %d seeds!", seeds),
           seeds);
  igi_say (speech, aim->kind == IGI_GOAL_CAPTURES ? _ ("But another move eats more often.")
                                                  : _ ("But another move eats even more."));
}

/* For an aim that the reply at @ply has just thwarted. */
static void
say_reply (IgiSpeech *speech, const IgiGoal *aim, guint ply)
{
  IgiMoveReport reply = igi_attempt_report (speech->attempt, ply);
  IgiPitName from = igi_mention (speech, igi_game_get_move (speech->attempt->game, ply).pit);

  if (aim->kind == IGI_GOAL_SAFE)
    igi_say (speech, _ ("The other player sowed from %s and ate your seeds in column %c."),
             from.text,
             igi_mention_column (
                 speech, igi_pit_facing_inner (rules_of (speech), reply.captures[0].landing)));
  else if (aim->kind == IGI_GOAL_TRAP)
    igi_say (speech, _ ("The other player sowed from %s, and now you have nothing to eat."),
             from.text);
  else if (aim->number == 1)
    igi_say (speech, _ ("The other player could still sow from %s, so you have not won yet."),
             from.text);
  else
    igi_say (speech,
             _ ("The other player got away by sowing from %s. Now the win would take more moves."),
             from.text);
}

static void
say_wrong_move (IgiSpeech *speech)
{
  IgiGame *game = speech->attempt->game;
  guint plies = igi_game_get_n_moves (game);
  guint ply = (plies - 1) / 2 * 2;
  IgiGoal aim = igi_attempt_get_aim (speech->attempt, ply);
  IgiPosition position = igi_game_get_position_at (game, ply);
  IgiMove move = igi_game_get_move (game, ply);
  IgiMoveReport report = igi_attempt_report (speech->attempt, ply);
  g_autoptr (GArray) laps = igi_list_laps (&position, &move);

  if (aim.kind != IGI_GOAL_BEAT && aim.kind != IGI_GOAL_REVERSE && aim.kind != IGI_GOAL_BETTER &&
      igi_say_wrong_choice (speech, ply))
    return;

  switch (aim.kind)
    {
    case IGI_GOAL_LAND:
    case IGI_GOAL_STOP:
      say_missed_target (speech, &aim, laps);
      break;
    case IGI_GOAL_REVERSE:
      igi_say_missed_reverse (speech);
      break;
    case IGI_GOAL_BETTER:
      igi_say_worse_move (speech);
      break;
    case IGI_GOAL_SINGLE_LAP:
      say_why_lap_went_on (speech, &g_array_index (laps, IgiLap, 0));
      break;
    case IGI_GOAL_LAPS:
      say_laps (speech, laps->len);
      igi_say (speech,
               report.stop == IGI_STOP_EMPTY_PIT
                   ? _ ("It stopped too soon, because %s was empty.")
                   : _ ("It stopped too soon, because %s faced an empty pit."),
               igi_mention (speech, report.last_pit).text);
      break;
    case IGI_GOAL_CAPTURE:
    case IGI_GOAL_CAPTURE_MOST:
    case IGI_GOAL_CAPTURES:
      if (report.captured > 0)
        say_small_capture (speech, &aim, report.captured);
      else
        say_why_no_capture (speech, laps);
      break;
    default:
      if (igi_game_get_outcome (game).result == IGI_RESULT_DRAW && aim.kind != IGI_GOAL_SAFE)
        igi_say (speech, _ ("The game went on too long, so it is a draw. Try again!"));
      else if (aim.kind == IGI_GOAL_BEAT)
        igi_say (speech, _ ("You have no move left, so the other player wins. Try again!"));
      else
        say_reply (speech, &aim, ply + 1);
    }
}

static void
say_wrong_drop (IgiSpeech *speech)
{
  IgiHand hand = igi_attempt_get_hand (speech->attempt);
  IgiRules rules = rules_of (speech);
  IgiPitName at = igi_mention (speech, hand.at);

  if (hand.lap.direction < 0 && !igi_rules_is_tsoro (rules))
    igi_say (speech, _ ("This lap is a reverse, so it goes backwards from %s."), at.text);
  else if (hand.in_hand < hand.lap.seeds || hand.previous.captured == 0)
    say_wrong_step (speech, hand.at, hand.lap.direction, igi_first_pit (speech->attempt->chosen));
  else if (igi_rules_is_tsoro (rules))
    igi_say (speech, _ ("Eaten seeds go on from where you ate, into the pit after %s."), at.text);
  else if (rules & IGI_RULES_LAP)
    igi_say (speech, _ ("Eaten seeds go back to where that lap began, into the pit after %s."),
             at.text);
  else
    igi_say (speech, _ ("Eaten seeds go back to where you started, into the pit after %s."),
             at.text);
}

void
igi_say_mistake (IgiSpeech *speech)
{
  switch (speech->attempt->exercise->input)
    {
    case IGI_INPUT_SOW:
      say_wrong_drop (speech);
      break;
    case IGI_INPUT_PIT:
    case IGI_INPUT_PITS:
      say_wrong_pits (speech);
      break;
    case IGI_INPUT_NUMBER:
      say_wrong_number (speech);
      break;
    case IGI_INPUT_MOVE:
      say_wrong_move (speech);
      break;
    case IGI_INPUT_WATCH:
      g_return_if_reached ();
    }
}
