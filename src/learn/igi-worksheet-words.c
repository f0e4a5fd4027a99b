/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-worksheet-words.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "coach/igi-laps.h"
#include "coach/igi-lookahead.h"
#include "rules/igi-notation.h"

enum
{
  MAX_LAPS_TOLD = 12,
};

G_GNUC_PRINTF (2, 3)
static void
add_to_list (GString *list, const char *format, ...)
{
  va_list arguments;

  if (list->len > 0)
    g_string_append (list, ", ");
  va_start (arguments, format);
  g_string_append_vprintf (list, format, arguments);
  va_end (arguments);
}

/* In the order of their names. */
static char *
word_pits (IgiRules rules, IgiPitSet pits)
{
  GString *list = g_string_new (NULL);

  for (int column = 0; column < igi_rules_columns (rules); column++)
    for (int row = 0; row < IGI_ROWS; row++)
      if (pits & igi_pit_bit (igi_pit_at (rules, row, column)))
        add_to_list (list, "%s", igi_pit_name (rules, igi_pit_at (rules, row, column)).text);
  return g_string_free_and_steal (list);
}

/* "d2", or "d2 (reverse in lap 2)". */
static char *
word_move (IgiRules rules, const IgiMove *move)
{
  g_autoptr (GString) choices = g_string_new (NULL);
  IgiPitName pit = igi_pit_name (rules, move->pit);

  if (igi_rules_awaits_direction (rules))
    /* Translators: this and the next three follow a pit's name, in brackets. */
    add_to_list (choices, "%s", move->n_choices > 0 ? _ ("clockwise") : _ ("anticlockwise"));
  for (int i = 0; i < move->n_choices; i++)
    if (move->choices[i].kind == IGI_CHOICE_REVERSE)
      add_to_list (choices, _ ("reverse in lap %d"), move->choices[i].lap);
    else if (move->choices[i].kind == IGI_CHOICE_PASS)
      add_to_list (choices, _ ("pass in lap %d"), move->choices[i].lap);
  return choices->len > 0 ? g_strdup_printf ("%s (%s)", pit.text, choices->str)
                          : g_strdup (pit.text);
}

static void
add_move (GString *list, IgiRules rules, const IgiMove *move)
{
  g_autofree char *words = word_move (rules, move);

  add_to_list (list, "%s", words);
}

static char *
word_landing_task (int lap, const char *move)
{
  if (lap == 0)
    return g_strdup_printf (_ ("Play %s. Circle the pit where your turn ends."), move);
  return g_strdup_printf (_ ("Play %s. Circle the pit where lap %d ends."), move, lap);
}

static char *
word_capture_task (int seeds)
{
  if (seeds == 0)
    return g_strdup (_ ("Find a move that eats."));
  return g_strdup_printf (ngettext ("Find a move that eats %d seed or more.",
                                    "Find a move that eats %d seeds or more.", seeds),
                          seeds);
}

static char *
word_win_task (int moves)
{
  if (moves == 1)
    return g_strdup (_ ("Win in one move."));
  return g_strdup_printf (ngettext ("Win in %d move. Which move comes first?",
                                    "Win in %d moves. Which move comes first?", moves),
                          moves);
}

char *
igi_worksheet_word_task (const IgiExercise *exercise)
{
  IgiRules rules = exercise->position.rules;
  g_autofree char *pits = word_pits (rules, exercise->goal.pits);
  g_autofree char *move =
      igi_exercise_get_move (exercise) != NULL ? word_move (rules, &exercise->move) : NULL;
  int number = exercise->goal.number;

  switch (exercise->goal.kind)
    {
    case IGI_GOAL_NONE:
      /* Translators: in the tasks of a worksheet, %s is a pit such as c2, or a list of pits. */
      return g_strdup_printf (_ ("Play %s, and sow until your turn ends."), move);
    case IGI_GOAL_PITS:
      return g_strdup_printf (_ ("Circle %s."), pits);
    case IGI_GOAL_OWN:
      return g_strdup (_ ("Circle all your pits."));
    case IGI_GOAL_INNER:
      return g_strdup (_ ("Circle your inner row."));
    case IGI_GOAL_OUTER:
      return g_strdup (_ ("Circle your outer row."));
    case IGI_GOAL_OPPONENT:
      return g_strdup (_ ("Circle all the other player’s pits."));
    case IGI_GOAL_NEXT:
      return g_strdup_printf (_ ("Circle the pit that comes after %s."), pits);
    case IGI_GOAL_FACING:
      return g_strdup_printf (_ ("Circle the two pits that %s faces."), pits);
    case IGI_GOAL_PLAYABLE:
      return g_strdup (_ ("Circle every pit that you can play."));
    case IGI_GOAL_LANDING:
      return word_landing_task (number, move);
    case IGI_GOAL_CAPTURABLE:
      return g_strdup (_ ("Circle the other player’s pits in every open column."));
    case IGI_GOAL_DANGER:
      return g_strdup (_ ("Circle your pits that the other player could eat next."));
    case IGI_GOAL_REVERSE_PITS:
      return g_strdup (_ ("Circle your four pits from which a lap may reverse."));
    case IGI_GOAL_SEEDS:
      return g_strdup_printf (_ ("How many seeds are in %s?"), pits);
    case IGI_GOAL_OWN_SEEDS:
      return g_strdup (_ ("How many seeds are yours?"));
    case IGI_GOAL_ALL_SEEDS:
      return g_strdup (_ ("How many seeds are on the board?"));
    case IGI_GOAL_CAPTURED:
      return g_strdup_printf (_ ("If you play %s, how many seeds will you eat?"), move);
    case IGI_GOAL_LAP_COUNT:
      return g_strdup_printf (_ ("If you play %s, how many laps will you sow?"), move);
    case IGI_GOAL_LAND:
      return g_strdup_printf (_ ("Find a move whose first lap ends in %s."), pits);
    case IGI_GOAL_STOP:
      return g_strdup_printf (_ ("Find a move that stops in %s."), pits);
    case IGI_GOAL_LAPS:
      return g_strdup_printf (ngettext ("Find a move with %d lap or more.",
                                        "Find a move with %d laps or more.", number),
                              number);
    case IGI_GOAL_SINGLE_LAP:
      return g_strdup (_ ("Find a move that stops after one lap."));
    case IGI_GOAL_CAPTURE:
      return word_capture_task (number);
    case IGI_GOAL_CAPTURE_MOST:
      return g_strdup (_ ("Find the move that eats the most seeds."));
    case IGI_GOAL_CAPTURES:
      return g_strdup_printf (
          ngettext ("Find a move that eats %d time.", "Find a move that eats %d times.", number),
          number);
    case IGI_GOAL_REVERSE:
      return g_strdup (_ ("Find a move that reverses a lap to eat."));
    case IGI_GOAL_SAFE:
      return g_strdup (_ ("Find a move after which nothing of yours can be eaten."));
    case IGI_GOAL_TRAP:
      return g_strdup (_ ("Find a move that lets you eat next, whatever the reply."));
    case IGI_GOAL_WIN:
      return word_win_task (number);
    case IGI_GOAL_BETTER:
      return g_strdup (_ ("Find the best move."));
    case IGI_GOAL_ANY:
    case IGI_GOAL_BEAT:
      break;
    }
  g_return_val_if_reached (NULL);
}

IgiPitSet
igi_worksheet_find_subject (const IgiExercise *exercise)
{
  /* There, finding the pits is the task. */
  if (exercise->goal.kind == IGI_GOAL_PITS)
    return 0;
  return exercise->goal.pits | igi_pit_bit (exercise->move.pit);
}

/* Adds a line that follows @move lap by lap. */
static void
tell_laps (GString *text, const IgiPosition *position, const IgiMove *move)
{
  g_autoptr (GArray) laps = igi_list_laps (position, move);
  g_autoptr (GString) ends = g_string_new (NULL);
  int captured = igi_report_move (position, move).captured;

  for (guint i = 0; i < laps->len; i++)
    if (i < MAX_LAPS_TOLD || i == laps->len - 1)
      add_to_list (ends, "%s",
                   igi_pit_name (position->rules, g_array_index (laps, IgiLap, i).last_pit).text);
    else if (i == MAX_LAPS_TOLD)
      add_to_list (ends, "…");

  g_string_append_c (text, '\n');
  g_string_append_printf (
      text,
      /* Translators: a pit, and then a list of pits. */
      ngettext ("From %s, the lap ends in %s.", "From %s, the laps end in %s.", laps->len),
      igi_pit_name (position->rules, move->pit).text, ends->str);
  if (captured > 0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (
          text, ngettext ("That eats %d seed.", "That eats %d seeds.", captured), captured);
    }
}

/* Adds a line for each reply in @position, with the move that keeps to @goal. */
static void
tell_replies (GString *text, const IgiGoal *goal, const IgiPosition *position, int indent)
{
  g_autoptr (GArray) replies = igi_list_moves (position);

  for (guint i = 0; i < replies->len; i++)
    {
      const IgiMove *reply = &g_array_index (replies, IgiMove, i);
      IgiPosition after = igi_report_move (position, reply).after;
      g_autofree char *theirs = word_move (position->rules, reply);
      g_autofree char *ours = NULL;
      IgiMove move;
      int left = 0;

      if (goal->kind == IGI_GOAL_TRAP)
        move = igi_find_biggest_capture (&after).move;
      else
        left = igi_find_forced_win (&after, goal->number, &move);
      ours = word_move (after.rules, &move);
      g_string_append_printf (text, "\n%*s", indent, "");
      /* Translators: two moves, such as c3 and e2. */
      g_string_append_printf (text, _ ("If they play %s, play %s."), theirs, ours);

      if (left > 1)
        {
          after = igi_report_move (&after, &move).after;
          tell_replies (text, &(IgiGoal){ .kind = IGI_GOAL_WIN, .number = left - 1 }, &after,
                        indent + 4);
        }
    }
}

/* The moves that reach the aim. If that is to find a better move, the best is first. */
static GArray *
list_solutions (const IgiExercise *exercise)
{
  GArray *moves;

  if (exercise->goal.kind == IGI_GOAL_BETTER)
    return g_array_ref (exercise->goal.moves);

  moves = igi_list_moves (&exercise->position);
  for (guint i = moves->len; i-- > 0;)
    if (!igi_goal_accepts (&exercise->goal, &exercise->position,
                           &g_array_index (moves, IgiMove, i)))
      g_array_remove_index (moves, i);
  return moves;
}

static IgiPitSet
tell_solutions (GString *text, const IgiExercise *exercise)
{
  const IgiPosition *position = &exercise->position;
  const IgiGoal *goal = &exercise->goal;
  g_autoptr (GArray) moves = list_solutions (exercise);
  g_autoptr (GString) others = g_string_new (NULL);
  const IgiMove *first;
  IgiPosition after;
  IgiPitSet pits = 0;

  g_return_val_if_fail (moves->len > 0, 0);

  first = &g_array_index (moves, IgiMove, 0);
  for (guint i = 0; i < moves->len; i++)
    {
      pits |= igi_pit_bit (g_array_index (moves, IgiMove, i).pit);
      add_move (i == 0 ? text : others, position->rules, &g_array_index (moves, IgiMove, i));
    }

  tell_laps (text, position, first);
  after = igi_report_move (position, first).after;
  if (goal->kind == IGI_GOAL_WIN || goal->kind == IGI_GOAL_TRAP)
    tell_replies (text, &(IgiGoal){ .kind = goal->kind, .number = goal->number - 1 }, &after, 0);
  if (others->len > 0)
    {
      g_string_append_c (text, '\n');
      /* Translators: %s is a move, or a list of moves. */
      g_string_append_printf (text, _ ("Also right: %s."), others->str);
    }
  return pits;
}

static void
tell_number (GString *text, const IgiExercise *exercise)
{
  int number = igi_exercise_count (exercise);

  g_string_append_printf (text,
                          exercise->goal.kind == IGI_GOAL_LAP_COUNT
                              ? ngettext ("%d lap", "%d laps", number)
                              : ngettext ("%d seed", "%d seeds", number),
                          number);
}

char *
igi_worksheet_word_answer (const IgiExercise *exercise, IgiPitSet *pits)
{
  GString *text = g_string_new (NULL);

  *pits = 0;
  if (exercise->input == IGI_INPUT_MOVE)
    *pits = tell_solutions (text, exercise);
  else if (exercise->input == IGI_INPUT_NUMBER)
    tell_number (text, exercise);
  else if (exercise->input == IGI_INPUT_SOW)
    g_string_append (text, _ ("The board after the move"));
  else
    {
      g_autofree char *names = NULL;

      *pits = igi_exercise_find_pits (exercise);
      names = word_pits (exercise->position.rules, *pits);
      g_string_append (text, names);
    }

  if (igi_exercise_get_move (exercise) != NULL)
    tell_laps (text, &exercise->position, &exercise->move);
  return g_string_free_and_steal (text);
}
