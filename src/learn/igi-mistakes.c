/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-mistakes.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "learn/igi-reasons.h"

static void
say_row (IgiFeedback *feedback, IgiPit pit)
{
  IgiPitName name = igi_mention (feedback, pit);

  if (igi_pit_side (pit) == IGI_NORTH)
    /* Translators: in all of this file's sentences, %s is a pit and %c a column's letter. */
    igi_say (feedback, _ ("%s is one of the other player’s pits."), name.text);
  else if (igi_pit_is_inner (feedback->rules, pit))
    igi_say (feedback, _ ("%s is in your inner row, next to the middle."), name.text);
  else
    igi_say (feedback, _ ("%s is in your outer row, at the edge."), name.text);
}

void
igi_say_wrong_step (IgiFeedback *feedback, IgiPit from, int direction, IgiPit chosen)
{
  if (igi_pit_side (chosen) != igi_pit_side (from))
    igi_say (feedback, _ ("Seeds never cross to the other side of the board."));
  else if (chosen == from)
    igi_say (feedback, _ ("Go on by one pit, the way the arrows point."));
  else if (chosen == igi_pit_advance (feedback->rules, from, -direction))
    igi_say (feedback, _ ("That is the wrong way round."));
  else
    igi_say (feedback, _ ("No pit is skipped."));
}

static void
say_wrong_step (IgiFeedback *feedback, IgiPit from, int direction, IgiPit chosen)
{
  igi_say_wrong_step (feedback, from, direction, chosen);
  igi_say (feedback, _ ("The seed goes into the pit right after %s."),
           igi_mention (feedback, from).text);
}

static void
say_why_lap_went_on (IgiFeedback *feedback, const IgiLap *lap)
{
  IgiPitName name = igi_mention (feedback, lap->last_pit);

  if (lap->landing == IGI_LANDING_CAPTURE)
    igi_say (feedback, _ ("You ate at %s, and the eaten seeds were sown too."), name.text);
  else if (lap->landing == IGI_LANDING_PASSED)
    igi_say (feedback, _ ("You passed at %s, so the sowing went on."), name.text);
  else
    igi_say (feedback, _ ("A lap ended in %s, but that pit had seeds, so the sowing went on."),
             name.text);
}

/* The first lap before lap @number that ends in @pit, or NULL. */
static const IgiLap *
find_earlier_lap (const GArray *laps, guint number, IgiPit pit)
{
  for (guint i = 0; i + 1 < number; i++)
    if (g_array_index (laps, IgiLap, i).last_pit == pit)
      return &g_array_index (laps, IgiLap, i);
  return NULL;
}

static void
say_wrong_landing (IgiFeedback *feedback, IgiPit chosen)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, &exercise->move);
  guint number = exercise->goal.number > 0 ? (guint) exercise->goal.number : laps->len;
  const IgiLap *lap = &g_array_index (laps, IgiLap, number - 1);
  const IgiLap *earlier = find_earlier_lap (laps, number, chosen);

  if (igi_pit_side (chosen) == IGI_NORTH)
    igi_say (feedback, _ ("Seeds never cross to the other side of the board."));
  else if (earlier != NULL)
    say_why_lap_went_on (feedback, earlier);
  else if (chosen == igi_pit_advance (feedback->rules, lap->last_pit, lap->direction))
    igi_say (feedback, _ ("Nearly: you counted one pit too far."));
  else if (chosen == igi_pit_advance (feedback->rules, lap->last_pit, -lap->direction))
    igi_say (feedback, _ ("Nearly: you stopped one pit short."));
  else if (chosen == igi_pit_advance (feedback->rules, lap->origin, -lap->direction * lap->seeds))
    igi_say (feedback, _ ("That is the wrong way round."));
  else
    igi_say (feedback, _ ("Count again, one pit for each seed."));

  if (number < laps->len)
    igi_say (feedback, _ ("Lap %u ended in %s."), number,
             igi_mention (feedback, lap->last_pit).text);
  else
    igi_say (feedback, _ ("The last seed fell into %s."),
             igi_mention (feedback, lap->last_pit).text);
}

static void
say_why_safe (IgiFeedback *feedback, IgiPit pit)
{
  const IgiPosition *position = &feedback->exercise->position;
  IgiPitSet column = igi_facing_pits (position->rules, igi_pit_facing_inner (position->rules, pit));
  IgiPitSet gaps = igi_keep_empty (position, column);
  IgiPitName name = igi_mention (feedback, pit);

  if (gaps & igi_pit_bit (pit))
    igi_say (feedback, _ ("%s is empty, so there is nothing to eat there."), name.text);
  else if (igi_find_capturable (position, igi_pit_side (pit)) & igi_pit_bit (pit))
    igi_say (feedback, _ ("%s is safe for now: no move of the other player eats there."),
             name.text);
  else
    igi_say (feedback, _ ("%s cannot be eaten, because %s is empty."), name.text,
             igi_mention (feedback, igi_first_pit (gaps)).text);
}

static void
say_wrong_pit (IgiFeedback *feedback, IgiPit pit)
{
  const IgiExercise *exercise = feedback->exercise;
  IgiGoalKind kind = exercise->goal.kind;
  IgiPit named = igi_first_pit (exercise->goal.pits);
  IgiPitName name = igi_pit_name (feedback->rules, pit);
  gboolean own = igi_pit_side (pit) == IGI_SOUTH;

  if (kind == IGI_GOAL_LANDING)
    say_wrong_landing (feedback, pit);
  else if (kind == IGI_GOAL_NEXT)
    say_wrong_step (feedback, named, feedback->rules & IGI_RULES_CLOCKWISE ? -1 : 1, pit);
  else if (kind == IGI_GOAL_PITS)
    igi_say (feedback, _ ("You chose %s, which is not the pit to find. Look again."), name.text);
  else if (kind == IGI_GOAL_FACING && igi_pit_side (pit) != igi_pit_side (named))
    igi_say (feedback, _ ("%s is not in the same column as %s."), name.text,
             igi_mention (feedback, named).text);
  else if (kind == IGI_GOAL_REVERSE_PITS && own)
    igi_say (feedback, _ ("%s has no U-turn arrow, so you cannot reverse from it."),
             igi_mention (feedback, pit).text);
  else if (kind == IGI_GOAL_PLAYABLE && own && exercise->position.seeds[pit] > 0 &&
           igi_rules_get_variant (feedback->rules)->moves_single_seeds)
    igi_say (feedback,
             igi_position_moves_single_seeds (&exercise->position)
                 ? _ ("The seed in %s cannot move, because the next pit is not empty.")
                 : _ ("The single seed in %s must wait, because another pit has two or more."),
             igi_mention (feedback, pit).text);
  else if (kind == IGI_GOAL_PLAYABLE && own)
    igi_say (feedback,
             exercise->position.seeds[pit] == 0
                 ? _ ("%s is empty, so there is nothing to sow.")
                 : _ ("%s has only one seed, and you need two or more to sow."),
             igi_mention (feedback, pit).text);
  else if ((kind == IGI_GOAL_DANGER && own) || (kind == IGI_GOAL_CAPTURABLE && !own))
    say_why_safe (feedback, pit);
  else
    {
      say_row (feedback, pit);
      if (kind == IGI_GOAL_FACING || kind == IGI_GOAL_CAPTURABLE)
        igi_say (feedback, _ ("Look on the other side of the board."));
      else if (kind == IGI_GOAL_DANGER || kind == IGI_GOAL_PLAYABLE ||
               kind == IGI_GOAL_REVERSE_PITS)
        igi_say (feedback, _ ("Look at your own two rows."));
    }
}

static void
say_missed_pit (IgiFeedback *feedback, IgiPit pit)
{
  const IgiExercise *exercise = feedback->exercise;
  IgiPitName name = igi_mention (feedback, pit);

  switch (exercise->goal.kind)
    {
    case IGI_GOAL_DANGER:
      igi_say (
          feedback, _ ("You missed %s. The other player can eat it by sowing from %s."), name.text,
          igi_mention (feedback, igi_find_threat (&exercise->position, igi_pit_bit (pit)).move.pit)
              .text);
      break;
    case IGI_GOAL_CAPTURABLE:
      igi_say (feedback, _ ("You missed %s. The seeds of column %c are eaten together."), name.text,
               igi_mention_column (feedback, pit));
      break;
    case IGI_GOAL_PLAYABLE:
      igi_say (feedback,
               igi_position_moves_single_seeds (&exercise->position)
                   ? _ ("You missed %s. The pit after it is empty.")
                   : _ ("You missed %s. It has enough seeds to sow."),
               name.text);
      break;
    case IGI_GOAL_FACING:
      igi_say (feedback, _ ("You missed %s. It is in the same column as %s."), name.text,
               igi_mention (feedback, igi_first_pit (exercise->goal.pits)).text);
      break;
    case IGI_GOAL_OWN:
    case IGI_GOAL_INNER:
    case IGI_GOAL_OUTER:
    case IGI_GOAL_OPPONENT:
      igi_say (feedback, _ ("You missed %s."), name.text);
      say_row (feedback, pit);
      break;
    default:
      igi_say (feedback, _ ("You missed %s."), name.text);
    }
}

static void
say_wrong_pits (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  IgiPitSet wanted = igi_exercise_find_pits (exercise);
  IgiPitSet extra = feedback->attempt->chosen & ~wanted;
  IgiPit missed = igi_first_pit (wanted & ~feedback->attempt->chosen);

  if (extra != 0)
    say_wrong_pit (feedback, igi_first_pit (extra));
  else
    say_missed_pit (feedback, missed);
}

/* For a move that captured nothing. */
static void
say_why_no_capture (IgiFeedback *feedback, const GArray *laps)
{
  const IgiLap *lap = igi_find_nearest_miss (laps);
  IgiPitName name = igi_mention (feedback, lap->last_pit);
  IgiPitSet inner_gap =
      lap->gaps & igi_pit_bit (igi_pit_facing_inner (feedback->rules, lap->last_pit));

  if (lap->landing == IGI_LANDING_LAP_LIMIT)
    igi_say (feedback, _ ("The sowing went round and round without eating."));
  else if (lap->landing == IGI_LANDING_PASSED)
    igi_say (feedback, _ ("You could eat at %s, but you passed."), name.text);
  else if (!igi_pit_is_inner (feedback->rules, lap->last_pit))
    igi_say (feedback, _ ("A lap ended in %s, but only your inner row can eat."), name.text);
  else if (lap->landing == IGI_LANDING_OCCUPIED_PIT)
    igi_say (feedback, _ ("A lap ended in %s, but it cannot eat because that pit had seeds."),
             name.text);
  else if (lap->landing == IGI_LANDING_EMPTY_PIT)
    igi_say (feedback, _ ("Your last seed fell into an empty pit, %s, so it cannot eat."),
             name.text);
  else
    igi_say (feedback, _ ("A lap ended in %s, but it cannot eat because %s is empty."), name.text,
             igi_mention (feedback, igi_first_pit (inner_gap != 0 ? inner_gap : lap->gaps)).text);
}

static void
say_laps (IgiFeedback *feedback, guint laps)
{
  igi_say (feedback, ngettext ("That move has %u lap.", "That move has %u laps.", laps), laps);
}

static void
say_captures (IgiFeedback *feedback, const IgiMoveReport *report)
{
  const IgiPosition *position = &feedback->exercise->position;
  IgiPit inner = igi_pit_facing_inner (position->rules, report->captures[0].landing);
  IgiPit outer = igi_pit_facing_outer (position->rules, report->captures[0].landing);

  if (report->n_captures == 1)
    igi_say (feedback, _ ("You ate both facing pits: %d from %s and %d from %s."),
             position->seeds[inner], igi_mention (feedback, inner).text, position->seeds[outer],
             igi_mention (feedback, outer).text);
  else
    igi_say (feedback, _ ("You ate more than once: first %d, then %d more."),
             report->captures[0].seeds, report->captured - report->captures[0].seeds);
}

void
igi_say_how_far_off (IgiFeedback *feedback)
{
  int excess = feedback->attempt->number - igi_exercise_count (feedback->exercise);

  if (excess > 0)
    igi_say (feedback, excess == 1 ? _ ("Nearly: that is one too many.") : _ ("That is too many."));
  else
    igi_say (feedback, excess == -1 ? _ ("Nearly: that is one too few.") : _ ("That is too few."));
}

static void
say_wrong_number (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  g_autoptr (GArray) laps = NULL;
  IgiMoveReport report;

  igi_say_how_far_off (feedback);
  if (!igi_goal_needs_move (&exercise->goal))
    {
      igi_say_how_to_count (feedback);
      return;
    }

  laps = igi_list_laps (&exercise->position, &exercise->move);
  report = igi_attempt_report (feedback->attempt, 0);
  if (exercise->goal.kind == IGI_GOAL_LAP_COUNT)
    say_laps (feedback, laps->len);
  else if (report.captured > 0)
    say_captures (feedback, &report);
  else
    say_why_no_capture (feedback, laps);
}

static void
say_missed_target (IgiFeedback *feedback, const IgiGoal *aim, const GArray *laps)
{
  guint number = aim->kind == IGI_GOAL_LAND ? 1 : laps->len;
  const IgiLap *lap = &g_array_index (laps, IgiLap, number - 1);
  IgiPit target = igi_first_pit (aim->pits);
  const IgiLap *earlier = find_earlier_lap (laps, number, target);

  if (earlier != NULL)
    say_why_lap_went_on (feedback, earlier);
  else if (lap->last_pit == igi_pit_advance (feedback->rules, target, lap->direction))
    igi_say (feedback, _ ("Nearly: your seeds went one pit too far."));
  else if (lap->last_pit == igi_pit_advance (feedback->rules, target, -lap->direction))
    igi_say (feedback, _ ("Nearly: you stopped one pit short."));
  igi_say (feedback,
           number < laps->len ? _ ("Your first lap ended in %s, not in %s.")
                              : _ ("Your last seed fell into %s, not into %s."),
           igi_mention (feedback, lap->last_pit).text, igi_mention (feedback, target).text);
}

void
igi_say_small_capture (IgiFeedback *feedback, const IgiGoal *aim, int seeds)
{
  igi_say_captured (feedback, seeds);
  igi_say (feedback, aim->kind == IGI_GOAL_CAPTURES ? _ ("But another move eats more often.")
                                                    : _ ("But another move eats even more."));
}

void
igi_say_game_over (IgiFeedback *feedback, IgiResult result)
{
  igi_say (feedback, result == IGI_RESULT_DRAW
                         ? _ ("The game went on too long, so it is a draw. Try again!")
                         : _ ("You have no move left, so the other player wins. Try again!"));
}

/* For an aim that the reply at @ply has just thwarted. */
static void
say_reply (IgiFeedback *feedback, const IgiGoal *aim, guint ply)
{
  IgiMoveReport reply = igi_attempt_report (feedback->attempt, ply);
  IgiPitName from = igi_mention (feedback, igi_game_get_move (feedback->attempt->game, ply).pit);

  if (aim->kind == IGI_GOAL_SAFE || aim->kind == IGI_GOAL_BETTER)
    igi_say (feedback, _ ("The other player sowed from %s and ate your seeds in column %c."),
             from.text, igi_mention_facing_column (feedback, reply.captures[0].landing));
  else if (aim->kind == IGI_GOAL_TRAP)
    igi_say (feedback, _ ("The other player sowed from %s, and now you have nothing to eat."),
             from.text);
  else if (aim->number == 1)
    igi_say (feedback, _ ("The other player could still sow from %s, so you have not won yet."),
             from.text);
  else
    igi_say (feedback,
             _ ("The other player got away by sowing from %s. Now the win would take more moves."),
             from.text);
}

/* The first choice at which two moves from one pit differ. */
typedef struct
{
  IgiChoice choice; /* its lap is 0 if there is none */
  gboolean taken;   /* by the move that was played */
} Fork;

/* Orders choices as the board asks them: a lap's direction comes before its pass. */
static int
rank_choice (IgiChoice choice)
{
  return 2 * choice.lap + (choice.kind == IGI_CHOICE_PASS);
}

static Fork
find_fork (const IgiMove *played, const IgiMove *right)
{
  for (int i = 0; i < MAX (played->n_choices, right->n_choices); i++)
    {
      int played_at = i < played->n_choices ? rank_choice (played->choices[i]) : G_MAXINT;
      int right_at = i < right->n_choices ? rank_choice (right->choices[i]) : G_MAXINT;

      if (played_at < right_at)
        return (Fork){ played->choices[i], TRUE };
      if (right_at < played_at)
        return (Fork){ right->choices[i], FALSE };
    }
  return (Fork){ 0 };
}

/* The choice after which @played could no longer reach @aim. */
static Fork
find_last_fork (const IgiGoal *aim, const IgiPosition *position, const IgiMove *played)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  Fork last = { 0 };

  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);
      Fork fork = find_fork (played, move);

      if (move->pit == played->pit && rank_choice (fork.choice) > rank_choice (last.choice) &&
          igi_goal_accepts (aim, position, move))
        last = fork;
    }
  return last;
}

/* If the move at @ply began in a right pit and failed by a choice, says which and returns TRUE. */
static gboolean
say_wrong_choice (IgiFeedback *feedback, guint ply)
{
  IgiGoal aim = igi_attempt_get_aim (feedback->attempt, ply);
  IgiPosition position = igi_game_get_position_at (feedback->attempt->game, ply);
  IgiMove move = igi_game_get_move (feedback->attempt->game, ply);
  g_autoptr (GArray) laps = igi_list_laps (&position, &move);
  Fork fork = find_last_fork (&aim, &position, &move);
  const IgiLap *lap;

  if (fork.choice.lap == 0)
    return FALSE;

  lap = &g_array_index (laps, IgiLap, fork.choice.lap - 1);
  igi_say (feedback, _ ("You started from a good pit!"));
  if (fork.choice.kind == IGI_CHOICE_CLOCKWISE)
    igi_say (feedback, _ ("Try sowing the other way round."));
  else if (fork.choice.kind == IGI_CHOICE_REVERSE)
    igi_say (feedback,
             /* Translators: in this and the next sentences, %s is a pit, such as “c2”. */
             fork.taken ? _ ("But you reversed at %s: try sowing on there.")
                        : _ ("But you sowed on at %s: try a reverse there."),
             igi_mention (feedback, lap->origin).text);
  else
    igi_say (feedback,
             fork.taken ? _ ("But you passed at %s: try eating there.")
                        : _ ("But you ate at %s: try a pass there."),
             igi_mention (feedback, lap->last_pit).text);
  return TRUE;
}

static void
say_missed_reverse (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  IgiPit pit = igi_game_get_move (feedback->attempt->game, 0).pit;
  IgiMove answer;

  if (igi_goal_find_move (&exercise->goal, &exercise->position, &answer) && answer.pit == pit)
    igi_say (feedback, _ ("%s is the right pit, but you did not reverse."),
             igi_mention (feedback, pit).text);
  else
    igi_say (feedback, _ ("No lap of the move from %s can reverse and eat."),
             igi_mention (feedback, pit).text);
}

static void
say_worse_move (IgiFeedback *feedback)
{
  const IgiAttempt *attempt = feedback->attempt;
  const IgiExercise *exercise = feedback->exercise;
  IgiMoveReport tried = igi_attempt_report (attempt, 0);
  IgiMoveReport played = igi_report_move (&exercise->position, &exercise->played);
  IgiMoveReport best =
      igi_report_move (&exercise->position, &g_array_index (exercise->goal.moves, IgiMove, 0));
  IgiResult result = igi_game_get_outcome (attempt->game).result;

  if (igi_position_equal (&tried.after, &played.after))
    igi_say (feedback, _ ("That is the move from the game."));

  if (result != IGI_RESULT_NONE)
    igi_say_game_over (feedback, result);
  else if (igi_position_result (&best.after) == igi_result_win_for (exercise->position.side))
    igi_say (feedback, _ ("Another move wins at once."));
  else if (igi_game_get_n_moves (attempt->game) > 1)
    say_reply (feedback, &exercise->goal, 1);
  else if (best.captured > tried.captured)
    igi_say (
        feedback,
        ngettext ("A better move eats %d seed.", "A better move eats %d seeds.", best.captured),
        best.captured);
  else
    igi_say (feedback, _ ("Another move does better later on."));
}

static void
say_wrong_move (IgiFeedback *feedback)
{
  IgiGame *game = feedback->attempt->game;
  IgiResult result = igi_game_get_outcome (game).result;
  guint ply = igi_attempt_get_last_ply (feedback->attempt);
  IgiGoal aim = igi_attempt_get_aim (feedback->attempt, ply);
  IgiPosition position = igi_game_get_position_at (game, ply);
  IgiMove move = igi_game_get_move (game, ply);
  IgiMoveReport report = igi_attempt_report (feedback->attempt, ply);
  g_autoptr (GArray) laps = igi_list_laps (&position, &move);

  if (aim.kind != IGI_GOAL_BEAT && aim.kind != IGI_GOAL_REVERSE && aim.kind != IGI_GOAL_BETTER &&
      say_wrong_choice (feedback, ply))
    return;

  switch (aim.kind)
    {
    case IGI_GOAL_LAND:
    case IGI_GOAL_STOP:
      say_missed_target (feedback, &aim, laps);
      break;
    case IGI_GOAL_REVERSE:
      say_missed_reverse (feedback);
      break;
    case IGI_GOAL_BETTER:
      say_worse_move (feedback);
      break;
    case IGI_GOAL_SINGLE_LAP:
      say_why_lap_went_on (feedback, &g_array_index (laps, IgiLap, 0));
      break;
    case IGI_GOAL_LAPS:
      say_laps (feedback, laps->len);
      igi_say (feedback,
               report.stop != IGI_STOP_NOTHING_FACING
                   ? _ ("It stopped too soon, because %s was empty.")
                   : _ ("It stopped too soon, because %s faced an empty pit."),
               igi_mention (feedback, report.last_pit).text);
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
      if (aim.kind == IGI_GOAL_BEAT || (result == IGI_RESULT_DRAW && aim.kind != IGI_GOAL_SAFE))
        igi_say_game_over (feedback, result);
      else
        say_reply (feedback, &aim, ply + 1);
    }
}

static void
say_wrong_drop (IgiFeedback *feedback)
{
  IgiHand hand = igi_attempt_get_hand (feedback->attempt);
  const IgiVariant *variant = igi_rules_get_variant (feedback->rules);
  IgiPitName at = igi_mention (feedback, hand.at);

  if (hand.lap.direction < 0 && !variant->chooses_direction)
    igi_say (feedback, _ ("This lap is a reverse, so it goes backwards from %s."), at.text);
  else if (hand.in_hand < hand.lap.seeds || hand.previous.captured == 0)
    say_wrong_step (feedback, hand.at, hand.lap.direction,
                    igi_first_pit (feedback->attempt->chosen));
  else if (variant->captured == IGI_CAPTURED_SOWN_FROM_LANDING)
    igi_say (feedback, _ ("Eaten seeds go on from where you ate, into the pit after %s."), at.text);
  else if (feedback->rules & IGI_RULES_LAP)
    igi_say (feedback, _ ("Eaten seeds go back to where that lap began, into the pit after %s."),
             at.text);
  else
    igi_say (feedback, _ ("Eaten seeds go back to where you started, into the pit after %s."),
             at.text);
}

void
igi_say_mistake (IgiFeedback *feedback)
{
  switch (feedback->exercise->input)
    {
    case IGI_INPUT_SOW:
      say_wrong_drop (feedback);
      break;
    case IGI_INPUT_PIT:
    case IGI_INPUT_PITS:
      say_wrong_pits (feedback);
      break;
    case IGI_INPUT_NUMBER:
      say_wrong_number (feedback);
      break;
    case IGI_INPUT_MOVE:
      say_wrong_move (feedback);
      break;
    case IGI_INPUT_WATCH:
      g_return_if_reached ();
    }
}
