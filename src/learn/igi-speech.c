/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-speech.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "coach/igi-lookahead.h"

/* With so few seeds left to the other player, the coach turns to finishing the game. */
enum
{
  FEW_SEEDS = 8
};

void
igi_say (IgiSpeech *speech, const char *format, ...)
{
  va_list arguments;

  if (speech->text->len > 0)
    g_string_append_c (speech->text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (speech->text, format, arguments);
  va_end (arguments);
}

gboolean
igi_say_text (IgiSpeech *speech, IgiTextRole role)
{
  const char *text = speech->attempt->exercise->texts[role].text;

  if (text != NULL)
    igi_say (speech, "%s", g_dgettext (IGI_LESSONS_DOMAIN, text));
  return text != NULL;
}

IgiPitName
igi_mention (IgiSpeech *speech, IgiPit pit)
{
  speech->pits |= igi_pit_bit (pit);
  return igi_pit_name (speech->attempt->exercise->position.rules, pit);
}

char
igi_mention_column (IgiSpeech *speech, IgiPit pit)
{
  IgiRules rules = speech->attempt->exercise->position.rules;

  speech->pits |= igi_facing_pits (rules, igi_pit_facing_inner (rules, pit));
  return igi_pit_name (rules, pit).text[0];
}

void
igi_say_task (IgiSpeech *speech, gboolean with_intro)
{
  const IgiExercise *exercise = speech->attempt->exercise;

  speech->pits = exercise->shown;
  if (exercise->input != IGI_INPUT_MOVE)
    speech->pits |= igi_pit_bit (exercise->move.pit);
  if (with_intro)
    igi_say_text (speech, IGI_TEXT_INTRO);
  if (igi_say_text (speech, IGI_TEXT_TASK))
    return;

  if (exercise->input == IGI_INPUT_MOVE)
    {
      igi_say_aim (speech);
      return;
    }

  /* What is left is the drill. */
  igi_say (speech,
           exercise->goal.kind == IGI_GOAL_CAPTURED
               /* Translators: in all of this file's sentences, %s is a pit, such as “c2”. */
               ? _ ("If you sow from %s, how many seeds will you eat?")
               : _ ("If you sow from %s, where will the last seed of your turn fall?"),
           igi_mention (speech, exercise->move.pit).text);
}

static void
say_hand (IgiSpeech *speech)
{
  IgiHand hand = igi_attempt_get_hand (speech->attempt);
  IgiPitName at = igi_mention (speech, hand.at);
  int seeds = hand.in_hand;

  if (seeds < hand.lap.seeds)
    {
      igi_say (speech,
               g_dngettext (GETTEXT_PACKAGE, "Good, you have %d seed left in your hand.",
                            "Good, you have %d seeds left in your hand.", seeds),
               seeds);
      igi_say (speech, _ ("Choose the next pit."));
      return;
    }

  if (hand.previous.landing == IGI_LANDING_CAPTURE)
    igi_say (speech, g_dngettext (GETTEXT_PACKAGE, "You ate %d seed!", "You ate %d seeds!", seeds),
             seeds);
  else
    igi_say (speech, _ ("%s was not empty, so you lift all its seeds: a relay."), at.text);
  igi_say (speech, _ ("Sow them, starting in the pit after %s."), at.text);
}

static void
say_coaching (IgiSpeech *speech, guint ply)
{
  IgiPosition position = igi_game_get_position (speech->attempt->game);
  int captured = igi_attempt_report (speech->attempt, ply - 2).captured;
  int lost = igi_attempt_report (speech->attempt, ply - 1).captured;
  IgiCaptureMove capture = igi_find_biggest_capture (&position);
  IgiCaptureMove threat = igi_find_threat (&position, G_MAXUINT32);
  IgiMove win;

  if (lost > captured)
    igi_say (speech,
             g_dngettext (GETTEXT_PACKAGE, "The other player ate %d seed, but keep going.",
                          "The other player ate %d seeds, but keep going.", lost),
             lost);
  else if (captured > 0)
    igi_say (speech,
             g_dngettext (GETTEXT_PACKAGE, "You ate %d seed!", "You ate %d seeds!", captured),
             captured);

  if (igi_find_forced_win (&position, 1, &win) > 0)
    igi_say (speech, _ ("You can win with this move!"));
  else if (threat.seeds > capture.seeds)
    igi_say (speech, _ ("Careful: your seeds in column %c are in danger."),
             igi_mention_column (speech, igi_pit_facing_inner (position.rules, threat.landing)));
  else if (capture.seeds > 0)
    /* Translators: %c is a column's letter. */
    igi_say (speech, _ ("You can eat in column %c: look for the move."),
             igi_mention_column (speech, igi_pit_facing_inner (position.rules, capture.landing)));
  else if (!igi_rules_is_tsoro (position.rules) &&
           igi_position_count_seeds (&position, IGI_NORTH) <= FEW_SEEDS)
    igi_say (speech, _ ("To finish, keep seeds in your inner row and eat when a column opens."));
  else
    igi_say (speech, _ ("There is nothing to eat yet, so find a move that keeps your seeds safe."));
}

static IgiPitName
mention_reply (IgiSpeech *speech, guint ply)
{
  return igi_mention (speech, igi_game_get_move (speech->attempt->game, ply - 1).pit);
}

void
igi_say_progress (IgiSpeech *speech)
{
  guint ply = igi_game_get_n_moves (speech->attempt->game);
  IgiGoal aim = igi_attempt_get_aim (speech->attempt, ply);

  if (speech->attempt->exercise->input == IGI_INPUT_SOW)
    say_hand (speech);
  else if (ply % 2 == 1)
    igi_say (speech, _ ("The other player is thinking."));
  else if (aim.kind == IGI_GOAL_BEAT)
    say_coaching (speech, ply);
  else if (aim.kind == IGI_GOAL_WIN)
    {
      igi_say (speech, _ ("Good move, and the other player sowed from %s."),
               mention_reply (speech, ply).text);
      igi_say (
          speech,
          g_dngettext (GETTEXT_PACKAGE, "Now win in %d move.", "Now win in %d moves.", aim.number),
          aim.number);
    }
  else
    igi_say (
        speech,
        _ ("The other player sowed from %s, but your trap worked! Now find the move that eats."),
        mention_reply (speech, ply).text);
}

void
igi_say_praise (IgiSpeech *speech)
{
  const IgiAttempt *attempt = speech->attempt;
  guint plies = igi_game_get_n_moves (attempt->game);
  IgiMoveReport last = { 0 };

  if (igi_say_text (speech, IGI_TEXT_PRAISE))
    return;
  if (plies > 0)
    last = igi_attempt_report (attempt, plies - 1);

  if (attempt->exercise->input != IGI_INPUT_WATCH)
    igi_say (speech, _ ("Well done!"));
  if (plies == 0)
    return;
  if (igi_position_result (&last.after) == igi_result_win_for (attempt->exercise->position.side) &&
      attempt->exercise->input == IGI_INPUT_MOVE)
    igi_say (speech, igi_rules_is_tsoro (last.after.rules)
                         ? _ ("You hold all the seeds, so you win.")
                         : _ ("The other player cannot move, so you win."));
  else if (attempt->exercise->goal.kind == IGI_GOAL_SAFE)
    igi_say (speech, _ ("Your seeds are safe."));
  else if (last.captured > 0)
    igi_say (speech,
             g_dngettext (GETTEXT_PACKAGE, "You ate %d seed!", "You ate %d seeds!", last.captured),
             last.captured);
  else
    igi_say (speech, _ ("The last seed fell into %s."), igi_mention (speech, last.last_pit).text);
}
