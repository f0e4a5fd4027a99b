/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-puzzles.h"

#include <gio/gio.h>

#include "igi-puzzles-resources.h"
#include "learn/igi-exercise-private.h"
#include "rules/igi-notation.h"

enum
{
  FIELD_ID,
  FIELD_GRADE,
  FIELD_GOAL,
  FIELD_POSITION,
  N_FIELDS,
};

/* A whole class should be able to try the puzzle of the day. */
enum
{
  HARDEST_DAILY_GRADE = 4
};

/* A puzzle has no text of its own, so its aim must be one that igi_say_aim() can word. */
static gboolean
is_theme (IgiGoalKind kind)
{
  return kind == IGI_GOAL_CAPTURE_MOST || kind == IGI_GOAL_CAPTURES || kind == IGI_GOAL_SAFE ||
         kind == IGI_GOAL_REVERSE || kind == IGI_GOAL_WIN;
}

IgiExercise *
igi_puzzle_parse (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);
  IgiExercise *puzzle;
  IgiPosition position;
  IgiGoal goal;
  gint64 grade;

  if (g_strv_length (fields) != N_FIELDS ||
      !g_ascii_string_to_signed (fields[FIELD_GRADE], 10, 1, IGI_PUZZLE_GRADES, &grade, NULL) ||
      igi_position_parse (fields[FIELD_POSITION], &position) != IGI_FAULT_NONE ||
      !igi_goal_parse (fields[FIELD_GOAL], IGI_FAMILY_AIM, position.rules, &goal, NULL) ||
      !is_theme (goal.kind))
    return NULL;

  puzzle = igi_exercise_new (fields[FIELD_ID], &position, IGI_INPUT_MOVE);
  puzzle->goal = goal;
  puzzle->grade = (int) grade;
  return puzzle;
}

GPtrArray *
igi_puzzles_load (IgiRules rules)
{
  g_autoptr (GBytes) text = NULL;
  g_auto (GStrv) lines = NULL;
  GPtrArray *puzzles;

  g_return_val_if_fail (rules == IGI_RULES_STANDARD || rules == IGI_RULES_TRADITIONAL, NULL);

  text = g_resource_lookup_data (igi_puzzles_get_resource (),
                                 rules == IGI_RULES_STANDARD ? "/igisoro/puzzles/standard.tsv"
                                                             : "/igisoro/puzzles/traditional.tsv",
                                 G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  lines = g_strsplit (g_bytes_get_data (text, NULL), "\n", -1);
  puzzles = g_ptr_array_new_with_free_func (g_object_unref);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      {
        IgiExercise *puzzle = igi_puzzle_parse (*line);

        /* The lines are compiled in, so this is a fault of the build. */
        if (puzzle == NULL)
          g_error ("Not a puzzle: %s", *line);
        g_ptr_array_add (puzzles, puzzle);
      }
  return puzzles;
}

GDate
igi_puzzles_get_today (void)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));
  return today;
}

IgiExercise *
igi_puzzles_load_daily (const GDate *date)
{
  g_autoptr (GPtrArray) puzzles = NULL;

  g_return_val_if_fail (g_date_valid (date), NULL);

  puzzles = igi_puzzles_load (IGI_RULES_STANDARD);
  for (guint i = puzzles->len; i-- > 0;)
    if (IGI_EXERCISE (puzzles->pdata[i])->grade > HARDEST_DAILY_GRADE)
      g_ptr_array_remove_index (puzzles, i);
  g_assert (puzzles->len > 0);

  /* The file is sorted by id, which mixes the themes. */
  return g_object_ref (puzzles->pdata[g_date_get_julian (date) % puzzles->len]);
}
