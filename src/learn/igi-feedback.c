/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-feedback.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "coach/igi-lookahead.h"

/* With so few seeds left to the other player, the coach turns to finishing the game. */
enum
{
  FEW_SEEDS = 8
};

void
igi_say (IgiFeedback *feedback, const char *format, ...)
{
  va_list arguments;

  if (feedback->text->len > 0)
    g_string_append_c (feedback->text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (feedback->text, format, arguments);
  va_end (arguments);
}

gboolean
igi_say_text (IgiFeedback *feedback, IgiTextRole role)
{
  const IgiText *text = &feedback->exercise->texts[role];
  const char *parts[] = { text->before, text->text, text->after };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      igi_say (feedback, "%s", igi_text_translate (parts[i]));
  return text->text != NULL;
}

IgiPitName
igi_mention (IgiFeedback *feedback, IgiPit pit)
{
  feedback->pits |= igi_pit_bit (pit);
  return igi_pit_name (feedback->rules, pit);
}

char *
igi_mention_all (IgiFeedback *feedback, IgiPitSet pits)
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

/* Never both, since one mark would then stand on two kinds of pit. */
void
igi_mention_subject (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;

  /* In a sowing by hand, a highlighted pit would be taken for the one to choose. */
  if (exercise->shown != 0 || exercise->input == IGI_INPUT_MOVE || exercise->input == IGI_INPUT_SOW)
    feedback->pits = exercise->shown;
  else
    feedback->pits = igi_pit_bit (exercise->move.pit);
}

void
igi_mention_facing (IgiFeedback *feedback, IgiPit pit)
{
  feedback->pits |= igi_facing_pits (feedback->rules, pit);
}

char
igi_mention_facing_column (IgiFeedback *feedback, IgiPit pit)
{
  igi_mention_facing (feedback, pit);
  return igi_pit_name (feedback->rules, pit).text[0];
}

char
igi_mention_column (IgiFeedback *feedback, IgiPit pit)
{
  return igi_mention_facing_column (feedback, igi_pit_facing_inner (feedback->rules, pit));
}

void
igi_say_captured (IgiFeedback *feedback, int seeds)
{
  igi_say (feedback, ngettext ("You ate %d seed!", "You ate %d seeds!", seeds), seeds);
}

void
igi_say_lost (IgiFeedback *feedback, guint ply)
{
  int seeds = igi_attempt_report (feedback->attempt, ply).captured;

  igi_say (feedback,
           ngettext ("The other player ate %d of your seeds.",
                     "The other player ate %d of your seeds.", seeds),
           seeds);
}

/* The task of a move that has no written one. */
static void
say_aim (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;
  int number = exercise->goal.number;

  if (exercise->goal.kind == IGI_GOAL_BETTER)
    {
      /* Translators: %s is a pit, such as “c2”. */
      igi_say (feedback, _ ("The move in the game was from %s. Find a better one."),
               igi_mention (feedback, exercise->played.pit).text);
      return;
    }

  if (feedback->rules == IGI_RULES_TRADITIONAL)
    igi_say (feedback, _ ("The traditional rules apply."));
  switch (exercise->goal.kind)
    {
    case IGI_GOAL_CAPTURE_MOST:
      igi_say (feedback, _ ("Find the move that eats the most seeds."));
      break;
    case IGI_GOAL_CAPTURES:
      igi_say (feedback, ngettext ("Eat %d time in one move.", "Eat %d times in one move.", number),
               number);
      break;
    case IGI_GOAL_SAFE:
      igi_say (feedback, _ ("Find the move that leaves the other player nothing to eat."));
      break;
    case IGI_GOAL_REVERSE:
      igi_say (feedback, _ ("Reverse a lap to eat."));
      break;
    case IGI_GOAL_WIN:
      igi_say (feedback, ngettext ("Win in %d move.", "Win in %d moves.", number), number);
      break;
    default:
      g_return_if_reached ();
    }
}

void
igi_say_task (IgiFeedback *feedback)
{
  const IgiExercise *exercise = feedback->exercise;

  igi_mention_subject (feedback);
  if (igi_say_text (feedback, IGI_TEXT_TASK))
    return;

  if (exercise->input == IGI_INPUT_MOVE)
    {
      say_aim (feedback);
      return;
    }

  /* The drill's questions have no written task. */
  igi_say (feedback,
           exercise->goal.kind == IGI_GOAL_CAPTURED
               /* Translators: %s is a pit, such as “c2”. */
               ? _ ("If you sow from %s, how many seeds will you eat?")
               : _ ("If you sow from %s, where will the last seed of your turn fall?"),
           igi_mention (feedback, exercise->move.pit).text);
}

static void
say_hand (IgiFeedback *feedback)
{
  IgiHand hand = igi_attempt_get_hand (feedback->attempt);
  int seeds = hand.in_hand;

  if (seeds < hand.lap.seeds)
    {
      igi_say (feedback,
               ngettext ("Good, you have %d seed left in your hand.",
                         "Good, you have %d seeds left in your hand.", seeds),
               seeds);
      igi_say (feedback, _ ("Choose the next pit."));
      return;
    }

  if (hand.previous.landing == IGI_LANDING_CAPTURE)
    igi_say_captured (feedback, seeds);
  else
    igi_say (feedback, _ ("That pit was not empty, so you lift all its seeds."));
  igi_mention (feedback, hand.next);
  if (hand.previous.landing == IGI_LANDING_CAPTURE && hand.at == feedback->exercise->move.pit)
    igi_say (feedback, _ ("Sow them just after the dotted ring, where your turn began."));
  else
    igi_say (feedback, _ ("Sow them, starting in the highlighted pit."));
}

static void
say_coaching (IgiFeedback *feedback, guint ply)
{
  IgiPosition position = igi_game_get_position (feedback->attempt->game);
  int captured = igi_attempt_report (feedback->attempt, ply - 2).captured;
  int lost = igi_attempt_report (feedback->attempt, ply - 1).captured;
  IgiCaptureMove capture = igi_find_biggest_capture (&position);
  IgiCaptureMove threat = igi_find_threat (&position, G_MAXUINT32);
  IgiMove win;

  if (lost > captured)
    igi_say (feedback,
             ngettext ("The other player ate %d seed, but keep going.",
                       "The other player ate %d seeds, but keep going.", lost),
             lost);
  else if (captured > 0)
    igi_say_captured (feedback, captured);

  if (igi_find_forced_win (&position, 1, &win) > 0)
    igi_say (feedback, _ ("You can win with your next move: “Hint” shows how."));
  else if (threat.seeds > capture.seeds)
    {
      feedback->danger = igi_facing_pits (feedback->rules, threat.landing);
      igi_say (feedback, _ ("Careful: your seeds by the triangles can be eaten."));
    }
  else if (capture.seeds > 0)
    {
      feedback->danger = igi_facing_pits (feedback->rules, capture.landing);
      igi_say (feedback, igi_report_move (&position, &capture.move).captures[0].lap == 1
                             ? _ ("You can eat the seeds by the triangles: look for the move.")
                             : _ ("A relay can eat the seeds by the triangles: “Hint” shows how."));
    }
  else if (igi_rules_get_variant (feedback->rules)->win == IGI_WIN_BY_NO_MOVE &&
           igi_position_count_seeds (&position, IGI_NORTH) <= FEW_SEEDS)
    igi_say (feedback, _ ("To finish, get ready to eat: “Hint” shows a good move."));
  else
    igi_say (feedback, _ ("No move of yours can eat yet, so keep your seeds safe."));
}

/* A move that leaves the proof may still win, so only a proved loss is called one. */
static void
say_proof (IgiFeedback *feedback)
{
  IgiProofVerdict verdict = igi_attempt_consult_proof (feedback->attempt);
  int moves = (verdict.plies + 1) / 2;

  if (verdict.outcome == IGI_PROVED_WIN)
    {
      igi_say (feedback,
               ngettext ("You can still be sure to win, within %d move.",
                         "You can still be sure to win, within %d moves.", moves),
               moves);
      return;
    }
  igi_say (feedback, verdict.outcome == IGI_PROVED_LOSS
                         ? _ ("You have let the win go, and now the computer can win.")
                         : _ ("You have let the sure win go."));
  igi_say (feedback, _ ("“Undo” takes you back to it."));
}

void
igi_say_progress (IgiFeedback *feedback)
{
  guint ply = igi_game_get_n_moves (feedback->attempt->game);
  IgiGoal aim = igi_attempt_get_aim (feedback->attempt, ply);

  if (feedback->exercise->input == IGI_INPUT_SOW)
    say_hand (feedback);
  else if (ply % 2 == 1)
    igi_say (feedback, _ ("The other player is thinking."));
  else if (feedback->exercise->follows_proof)
    say_proof (feedback);
  else if (aim.kind == IGI_GOAL_BEAT)
    say_coaching (feedback, ply);
  else if (aim.kind == IGI_GOAL_WIN)
    {
      igi_say (feedback, _ ("Good move!"));
      igi_say (feedback, ngettext ("Now win in %d move.", "Now win in %d moves.", aim.number),
               aim.number);
    }
  else
    igi_say (feedback, _ ("Your trap worked! Now find the move that eats."));
}

void
igi_say_praise (IgiFeedback *feedback)
{
  const IgiAttempt *attempt = feedback->attempt;
  guint plies = igi_game_get_n_moves (attempt->game);
  IgiMoveReport last = { 0 };

  if (igi_say_text (feedback, IGI_TEXT_PRAISE))
    return;
  if (plies > 0)
    last = igi_attempt_report (attempt, plies - 1);

  if (feedback->exercise->input != IGI_INPUT_WATCH)
    igi_say (feedback, _ ("Well done!"));
  if (plies == 0)
    return;
  if (igi_position_result (&last.after) == igi_result_win_for (feedback->exercise->position.side) &&
      feedback->exercise->input == IGI_INPUT_MOVE)
    igi_say (feedback, igi_rules_get_variant (feedback->rules)->win == IGI_WIN_BY_NO_SEEDS
                           ? _ ("You hold all the seeds, so you win.")
                           : _ ("The other player cannot move, so you win."));
  else if (feedback->exercise->goal.kind == IGI_GOAL_SAFE)
    igi_say (feedback, _ ("Your seeds are safe."));
  else if (last.captured > 0 && feedback->exercise->position.side != igi_attempt_get_side (attempt))
    igi_say_lost (feedback, plies - 1);
  else if (last.captured > 0)
    igi_say_captured (feedback, last.captured);
  else if (feedback->exercise->nameless)
    igi_say (feedback, last.stop == IGI_STOP_EMPTY_PIT
                           ? _ ("The last seed fell into an empty pit, so the turn is over.")
                           : _ ("The turn is over."));
  else
    igi_say (feedback, _ ("The last seed fell into %s."),
             igi_mention (feedback, last.last_pit).text);
}
