/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "learn/igi-speech.h"

/* Where two moves from one pit part. */
typedef struct
{
  IgiChoice choice; /* its lap is 0 if they never do */
  gboolean taken;   /* by the move that was played */
} Fork;

static const char *
name_button (IgiChoiceKind kind)
{
  switch (kind)
    {
    case IGI_CHOICE_REVERSE:
      return _ ("Reverse");
    case IGI_CHOICE_PASS:
      return _ ("Pass");
    case IGI_CHOICE_CLOCKWISE:
      return _ ("Clockwise");
    }
  g_return_val_if_reached ("");
}

void
igi_say_way (IgiSpeech *speech, const IgiMove *move)
{
  if (move->n_choices > 0)
    /* Translators: %s is a button's label. Keep the quotation marks. */
    igi_say (speech, _ ("Choose “%s” when asked."), name_button (move->choices[0].kind));
}

/* Grows in the order of asking: a lap's direction comes before its pass. */
static int
moment_of (IgiChoice choice)
{
  return 2 * choice.lap + (choice.kind == IGI_CHOICE_PASS);
}

static Fork
find_fork (const IgiMove *played, const IgiMove *right)
{
  for (int i = 0; i < MAX (played->n_choices, right->n_choices); i++)
    {
      int played_at = i < played->n_choices ? moment_of (played->choices[i]) : G_MAXINT;
      int right_at = i < right->n_choices ? moment_of (right->choices[i]) : G_MAXINT;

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

      if (move->pit == played->pit && moment_of (fork.choice) > moment_of (last.choice) &&
          igi_goal_accepts (aim, position, move))
        last = fork;
    }
  return last;
}

gboolean
igi_say_wrong_choice (IgiSpeech *speech, guint ply)
{
  IgiGoal aim = igi_attempt_get_aim (speech->attempt, ply);
  IgiPosition position = igi_game_get_position_at (speech->attempt->game, ply);
  IgiMove move = igi_game_get_move (speech->attempt->game, ply);
  g_autoptr (GArray) laps = igi_list_laps (&position, &move);
  Fork fork = find_last_fork (&aim, &position, &move);
  const IgiLap *lap;

  if (fork.choice.lap == 0)
    return FALSE;

  lap = &g_array_index (laps, IgiLap, fork.choice.lap - 1);
  igi_say (speech, _ ("You started from a good pit!"));
  if (fork.choice.kind == IGI_CHOICE_CLOCKWISE)
    igi_say (speech, _ ("Try sowing the other way round."));
  else if (fork.choice.kind == IGI_CHOICE_REVERSE)
    igi_say (speech,
             /* Translators: in this and the next sentences, %s is a pit, such as “c2”. */
             fork.taken ? _ ("But you reversed at %s: try sowing on there.")
                        : _ ("But you sowed on at %s: try a reverse there."),
             igi_mention (speech, lap->origin).text);
  else
    igi_say (speech,
             fork.taken ? _ ("But you passed at %s: try eating there.")
                        : _ ("But you ate at %s: try a pass there."),
             igi_mention (speech, lap->last_pit).text);
  return TRUE;
}
