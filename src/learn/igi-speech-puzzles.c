/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words that only puzzles and second tries need. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-speech.h"

void
igi_say_aim (IgiSpeech *speech)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  int number = exercise->goal.number;

  if (exercise->goal.kind == IGI_GOAL_BETTER)
    {
      /* Translators: in all of this file's sentences, %s is a pit, such as “c2”. */
      igi_say (speech, _ ("The move in the game was from %s. Find a better one."),
               igi_mention (speech, exercise->played.pit).text);
      return;
    }

  if (exercise->position.rules == IGI_RULES_TRADITIONAL)
    igi_say (speech, _ ("The traditional rules apply."));
  switch (exercise->goal.kind)
    {
    case IGI_GOAL_CAPTURE_MOST:
      igi_say (speech, _ ("Find the move that eats the most seeds."));
      break;
    case IGI_GOAL_CAPTURES:
      igi_say (speech,
               g_dngettext (GETTEXT_PACKAGE, "Eat %d time in one move.",
                            "Eat %d times in one move.", number),
               number);
      break;
    case IGI_GOAL_SAFE:
      igi_say (speech, _ ("Find the move that leaves the other player nothing to eat."));
      break;
    case IGI_GOAL_REVERSE:
      igi_say (speech, _ ("Reverse a lap to eat."));
      break;
    case IGI_GOAL_WIN:
      igi_say (speech, g_dngettext (GETTEXT_PACKAGE, "Win in %d move.", "Win in %d moves.", number),
               number);
      break;
    default:
      g_return_if_reached ();
    }
}

void
igi_say_missed_reverse (IgiSpeech *speech)
{
  const IgiExercise *exercise = speech->attempt->exercise;
  IgiPit pit = igi_game_get_move (speech->attempt->game, 0).pit;
  IgiMove answer;

  if (igi_goal_find_move (&exercise->goal, &exercise->position, &answer) && answer.pit == pit)
    igi_say (speech, _ ("%s is the right pit, but you did not reverse."),
             igi_mention (speech, pit).text);
  else
    igi_say (speech, _ ("No lap of the move from %s can reverse and eat."),
             igi_mention (speech, pit).text);
}

static IgiMoveReport
report_first (const IgiExercise *exercise, const IgiMove *move)
{
  IgiMoveReport report = { 0 };

  igi_move_report (move, &exercise->position, &report);
  return report;
}

void
igi_say_worse_move (IgiSpeech *speech)
{
  const IgiAttempt *attempt = speech->attempt;
  const IgiExercise *exercise = attempt->exercise;
  IgiMoveReport tried = igi_attempt_report (attempt, 0);
  IgiMoveReport played = report_first (exercise, &exercise->played);
  IgiMoveReport best = report_first (exercise, &g_array_index (exercise->goal.moves, IgiMove, 0));
  IgiResult result = igi_game_get_outcome (attempt->game).result;

  if (igi_position_equal (&tried.after, &played.after))
    igi_say (speech, _ ("That is the move from the game."));

  if (result == IGI_RESULT_DRAW)
    igi_say (speech, _ ("The game went on too long, so it is a draw. Try again!"));
  else if (result != IGI_RESULT_NONE)
    igi_say (speech, _ ("You have no move left, so the other player wins. Try again!"));
  else if (igi_position_result (&best.after) == igi_result_win_for (exercise->position.side))
    igi_say (speech, _ ("Another move wins at once."));
  else if (igi_game_get_n_moves (attempt->game) > 1)
    igi_say (speech, _ ("The other player sowed from %s and ate your seeds in column %c."),
             igi_mention (speech, igi_game_get_move (attempt->game, 1).pit).text,
             igi_mention_column (speech, igi_pit_facing_inner (
                                             exercise->position.rules,
                                             igi_attempt_report (attempt, 1).captures[0].landing)));
  else if (best.captured > tried.captured)
    igi_say (speech,
             g_dngettext (GETTEXT_PACKAGE, "A better move eats %d seed.",
                          "A better move eats %d seeds.", best.captured),
             best.captured);
  else
    igi_say (speech, _ ("Another move does better later on."));
}
