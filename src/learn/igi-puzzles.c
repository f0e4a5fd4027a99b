/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-puzzles.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "igi-puzzles-resources.h"
#include "learn/igi-practice.h"
#include "learn/igi-stock-texts.h"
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

static const struct
{
  const char *title;
  IgiRules rules;
} themes[] = {
  /* Translators: this and the next five are kinds of puzzle. */
  [IGI_THEME_CAPTURE_MOST] = { N_ ("Eat the Most"), IGI_RULES_STANDARD },
  [IGI_THEME_CHAIN] = { N_ ("Eat Again"), IGI_RULES_STANDARD },
  [IGI_THEME_ESCAPE] = { N_ ("Keep Your Seeds Safe"), IGI_RULES_STANDARD },
  [IGI_THEME_WIN_NOW] = { N_ ("Win in One Move"), IGI_RULES_STANDARD },
  [IGI_THEME_WIN_LATER] = { N_ ("Plan a Win"), IGI_RULES_STANDARD },
  [IGI_THEME_REVERSE] = { N_ ("Reverse to Eat"), IGI_RULES_TRADITIONAL },
};

/* IGI_N_THEMES if the goal is not a puzzle's. */
static IgiTheme
find_theme (const IgiGoal *goal)
{
  switch (goal->kind)
    {
    case IGI_GOAL_CAPTURE_MOST:
      return IGI_THEME_CAPTURE_MOST;
    case IGI_GOAL_CAPTURES:
      return IGI_THEME_CHAIN;
    case IGI_GOAL_SAFE:
      return IGI_THEME_ESCAPE;
    case IGI_GOAL_WIN:
      return goal->number == 1 ? IGI_THEME_WIN_NOW : IGI_THEME_WIN_LATER;
    case IGI_GOAL_REVERSE:
      return IGI_THEME_REVERSE;
    default:
      return IGI_N_THEMES;
    }
}

const char *
igi_theme_get_title (IgiTheme theme)
{
  g_return_val_if_fail (theme < IGI_N_THEMES, NULL);

  return _ (themes[theme].title);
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
      find_theme (&goal) == IGI_N_THEMES)
    return NULL;

  puzzle = igi_exercise_new (fields[FIELD_ID], &position, IGI_INPUT_MOVE);
  puzzle->goal = goal;
  puzzle->grade = (int) grade;
  return puzzle;
}

static GStrv
read_lines (IgiRules rules)
{
  g_autoptr (GBytes) text =
      g_resource_lookup_data (igi_puzzles_get_resource (),
                              rules == IGI_RULES_STANDARD ? "/igisoro/puzzles/standard.tsv"
                                                          : "/igisoro/puzzles/traditional.tsv",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strsplit (g_bytes_get_data (text, NULL), "\n", -1);
}

GPtrArray *
igi_puzzles_load (IgiRules rules)
{
  g_auto (GStrv) lines = NULL;
  GPtrArray *puzzles;

  g_return_val_if_fail (rules == IGI_RULES_STANDARD || rules == IGI_RULES_TRADITIONAL, NULL);

  lines = read_lines (rules);
  puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) igi_exercise_unref);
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

GPtrArray *
igi_puzzles_load_theme (IgiTheme theme)
{
  GPtrArray *puzzles;

  g_return_val_if_fail (theme < IGI_N_THEMES, NULL);

  puzzles = igi_puzzles_load (themes[theme].rules);
  for (guint i = puzzles->len; i-- > 0;)
    if (find_theme (&((IgiExercise *) puzzles->pdata[i])->goal) != theme)
      g_ptr_array_remove_index (puzzles, i);
  return puzzles;
}

/* Returns @puzzle. This has to solve it, so it is left until a puzzle is about to be shown. */
static IgiExercise *
add_teaching (IgiExercise *puzzle)
{
  g_set_str (&puzzle->texts[IGI_TEXT_PRAISE].text, igi_stock_teaching (puzzle));
  return puzzle;
}

IgiExercise *
igi_puzzles_find (const char *id)
{
  static const IgiRules rule_sets[] = { IGI_RULES_STANDARD, IGI_RULES_TRADITIONAL };

  for (guint i = 0; i < G_N_ELEMENTS (rule_sets); i++)
    {
      g_auto (GStrv) lines = read_lines (rule_sets[i]);

      for (char **line = lines; *line != NULL; line++)
        if (g_str_has_prefix (*line, id) && (*line)[strlen (id)] == '\t')
          return add_teaching (igi_puzzle_parse (*line));
    }
  return NULL;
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
    if (((IgiExercise *) puzzles->pdata[i])->grade > HARDEST_DAILY_GRADE)
      g_ptr_array_remove_index (puzzles, i);
  g_assert (puzzles->len > 0);

  /* The file is sorted by id, which mixes the themes. */
  return igi_exercise_ref (add_teaching (puzzles->pdata[g_date_get_julian (date) % puzzles->len]));
}

/* The series without end. */

enum
{
  POINTS_PER_GRADE = 4,
  MAX_RATING = IGI_PUZZLE_GRADES * POINTS_PER_GRADE - 1,
  COST_OF_A_MISS = 2,
};

typedef struct
{
  IgiLearner *learner;
  IgiRules rules;
  const char *title; /* untranslated */
  GPtrArray *puzzles;
  GRand *rand;
  IgiExercise *current; /* one of @puzzles */
} PuzzleSeries;

static int
get_rating (PuzzleSeries *self)
{
  guint rating = igi_learner_get_rating (self->learner, self->rules);

  return (int) MIN (rating, MAX_RATING);
}

static void
change_rating (PuzzleSeries *self, int change)
{
  int rating = get_rating (self) + change;

  igi_learner_record_rating (self->learner, self->rules, CLAMP (rating, 0, MAX_RATING));
}

/* The unsolved puzzles; once there are none, the half that was solved longest ago. */
static GPtrArray *
list_candidates (PuzzleSeries *self)
{
  g_auto (GStrv) solved = igi_learner_list_puzzles (self->learner);
  g_autoptr (GHashTable) unsolved = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *candidates = g_ptr_array_new ();

  for (guint i = 0; i < self->puzzles->len; i++)
    g_hash_table_insert (unsolved, ((IgiExercise *) self->puzzles->pdata[i])->id,
                         self->puzzles->pdata[i]);
  for (char **id = solved; *id != NULL; id++)
    {
      gpointer puzzle;

      if (g_hash_table_steal_extended (unsolved, *id, NULL, &puzzle) &&
          candidates->len <= self->puzzles->len / 2)
        g_ptr_array_add (candidates, puzzle);
    }
  if (g_hash_table_size (unsolved) == 0)
    return candidates;

  g_ptr_array_set_size (candidates, 0);
  for (guint i = 0; i < self->puzzles->len; i++)
    if (g_hash_table_contains (unsolved, ((IgiExercise *) self->puzzles->pdata[i])->id))
      g_ptr_array_add (candidates, self->puzzles->pdata[i]);
  return candidates;
}

static IgiExercise *
next_exercise (gpointer state)
{
  PuzzleSeries *self = state;
  g_autoptr (GPtrArray) candidates = list_candidates (self);
  IgiGoalKind last_theme = self->current != NULL ? self->current->goal.kind : IGI_GOAL_NONE;
  int grade = 1 + get_rating (self) / POINTS_PER_GRADE;
  const IgiExercise *last = self->current; /* still a candidate if it was skipped */
  double least = G_MAXDOUBLE;

  /* The nearest grade counts first, then a change of theme, then chance. */
  for (guint i = 0; i < candidates->len; i++)
    {
      IgiExercise *puzzle = candidates->pdata[i];
      double misfit = 2 * ABS (puzzle->grade - grade) + (puzzle->goal.kind == last_theme) +
                      g_rand_double (self->rand);

      if (misfit < least && puzzle != last)
        {
          self->current = puzzle;
          least = misfit;
        }
    }
  g_assert (self->current != NULL);
  return igi_exercise_ref (add_teaching (self->current));
}

static void
record_missed (gpointer state)
{
  PuzzleSeries *self = state;

  change_rating (self, -COST_OF_A_MISS);
  igi_practice_note_missed_puzzle (self->learner, self->current);
}

static void
record_solved (gpointer state, IgiRunner *runner)
{
  PuzzleSeries *self = state;

  if (!igi_runner_get_missed (runner) && igi_runner_count_hints (runner) == 0)
    change_rating (self, 1);
  igi_learner_record_puzzle (self->learner, self->current, NULL);
}

static char *
word_title (gpointer state)
{
  return g_strdup (_ (((PuzzleSeries *) state)->title));
}

static char *
word_progress (gpointer state)
{
  PuzzleSeries *self = state;

  /* Translators: how hard this puzzle is, and how many the learner has solved. */
  return g_strdup_printf (_ ("Difficulty %d · Solved: %u"), self->current->grade,
                          igi_learner_count_puzzles (self->learner, self->puzzles));
}

static void
clear (gpointer state)
{
  PuzzleSeries *self = state;

  g_object_unref (self->learner);
  g_ptr_array_unref (self->puzzles);
  g_rand_free (self->rand);
}

static const IgiSeriesKind puzzle_kind = {
  .next_exercise = next_exercise,
  .word_title = word_title,
  .clear = clear,
  .missed = record_missed,
  .solved = record_solved,
  .word_progress = word_progress,
};

static IgiSeries *
new_series (
    const char *title, IgiRules rules, GPtrArray *puzzles, IgiLearner *learner, guint32 seed)
{
  PuzzleSeries self = { .learner = g_object_ref (learner),
                        .rules = rules,
                        .title = title,
                        .puzzles = puzzles,
                        .rand = g_rand_new_with_seed (seed) };

  return igi_series_new (&puzzle_kind, &self, sizeof self);
}

IgiSeries *
igi_puzzle_series_new (IgiRules rules, IgiLearner *learner, guint32 seed)
{
  g_return_val_if_fail (rules == IGI_RULES_STANDARD || rules == IGI_RULES_TRADITIONAL, NULL);
  g_return_val_if_fail (IGI_IS_LEARNER (learner), NULL);

  return new_series (rules == IGI_RULES_STANDARD ? N_ ("Standard Puzzles")
                                                 : N_ ("Traditional Puzzles"),
                     rules, igi_puzzles_load (rules), learner, seed);
}

IgiSeries *
igi_theme_series_new (IgiTheme theme, IgiLearner *learner, guint32 seed)
{
  g_return_val_if_fail (theme < IGI_N_THEMES && IGI_IS_LEARNER (learner), NULL);

  return new_series (themes[theme].title, themes[theme].rules, igi_puzzles_load_theme (theme),
                     learner, seed);
}

/* The series of the day's one puzzle. */

typedef struct
{
  IgiLearner *learner;
  GDate date;
  IgiExercise *puzzle;
  gboolean solved;
} DailySeries;

static IgiExercise *
next_daily_exercise (gpointer state)
{
  DailySeries *self = state;

  return self->solved ? NULL : igi_exercise_ref (self->puzzle);
}

static void
record_daily_missed (gpointer state)
{
  DailySeries *self = state;

  igi_practice_note_missed_puzzle (self->learner, self->puzzle);
}

static void
record_daily_solved (gpointer state, IgiRunner *runner)
{
  DailySeries *self = state;

  self->solved = TRUE;
  igi_learner_record_puzzle (self->learner, self->puzzle, &self->date);
}

static char *
word_daily_title (gpointer state)
{
  return g_strdup (_ ("Puzzle of the Day"));
}

static char *
word_daily_progress (gpointer state)
{
  /* Translators: how hard a puzzle is. */
  return g_strdup_printf (_ ("Difficulty %d"), ((DailySeries *) state)->puzzle->grade);
}

static void
clear_daily (gpointer state)
{
  DailySeries *self = state;

  g_object_unref (self->learner);
  igi_exercise_unref (self->puzzle);
}

static const IgiSeriesKind daily_kind = {
  .next_exercise = next_daily_exercise,
  .word_title = word_daily_title,
  .clear = clear_daily,
  .missed = record_daily_missed,
  .solved = record_daily_solved,
  .word_progress = word_daily_progress,
};

IgiSeries *
igi_daily_series_new (const GDate *date, IgiLearner *learner)
{
  DailySeries self = { 0 };

  g_return_val_if_fail (g_date_valid (date) && IGI_IS_LEARNER (learner), NULL);

  self.learner = g_object_ref (learner);
  self.date = *date;
  self.puzzle = igi_puzzles_load_daily (date);
  return igi_series_new (&daily_kind, &self, sizeof self);
}
