/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-exercise-private.h"
#include "learn/igi-learner-private.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-runner-private.h"

enum
{
  POINTS_PER_GRADE = 4,
  MAX_RATING = IGI_PUZZLE_GRADES * POINTS_PER_GRADE - 1,
  COST_OF_A_MISS = 2,
};

#define IGI_TYPE_PUZZLE_SERIES (igi_puzzle_series_get_type ())
G_DECLARE_FINAL_TYPE (IgiPuzzleSeries, igi_puzzle_series, IGI, PUZZLE_SERIES, IgiSeries)

struct _IgiPuzzleSeries
{
  IgiSeries parent_instance;

  IgiRules rules;
  GPtrArray *puzzles;
  GRand *rand;
  IgiExercise *current; /* one of @puzzles */
  gboolean missed;      /* it was got wrong, or its answer shown */
};

G_DEFINE_FINAL_TYPE (IgiPuzzleSeries, igi_puzzle_series, IGI_TYPE_SERIES)

static int
get_rating (IgiPuzzleSeries *self)
{
  guint rating = igi_learner_get_rating (igi_series_get_learner (IGI_SERIES (self)), self->rules);

  return (int) MIN (rating, MAX_RATING);
}

static void
change_rating (IgiPuzzleSeries *self, int change)
{
  int rating = get_rating (self) + change;

  igi_learner_record_rating (igi_series_get_learner (IGI_SERIES (self)), self->rules,
                             CLAMP (rating, 0, MAX_RATING));
}

/* The unsolved puzzles; once there are none, the half that was solved longest ago. */
static GPtrArray *
list_candidates (IgiPuzzleSeries *self)
{
  g_auto (GStrv) solved = igi_learner_list_puzzles (igi_series_get_learner (IGI_SERIES (self)));
  g_autoptr (GHashTable) unsolved = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *candidates = g_ptr_array_new ();

  for (guint i = 0; i < self->puzzles->len; i++)
    g_hash_table_insert (unsolved, IGI_EXERCISE (self->puzzles->pdata[i])->id,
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
    if (g_hash_table_contains (unsolved, IGI_EXERCISE (self->puzzles->pdata[i])->id))
      g_ptr_array_add (candidates, self->puzzles->pdata[i]);
  return candidates;
}

static IgiExercise *
next_exercise (IgiSeries *run)
{
  IgiPuzzleSeries *self = IGI_PUZZLE_SERIES (run);
  g_autoptr (GPtrArray) candidates = list_candidates (self);
  IgiGoalKind last_theme = self->current != NULL ? self->current->goal.kind : IGI_GOAL_NONE;
  int grade = 1 + get_rating (self) / POINTS_PER_GRADE;
  double least = G_MAXDOUBLE;

  /* The nearest grade counts first, then a change of theme, then chance. */
  for (guint i = 0; i < candidates->len; i++)
    {
      IgiExercise *puzzle = candidates->pdata[i];
      double misfit = 2 * ABS (puzzle->grade - grade) + (puzzle->goal.kind == last_theme) +
                      g_rand_double (self->rand);

      if (misfit < least)
        {
          self->current = puzzle;
          least = misfit;
        }
    }
  self->missed = FALSE;
  return g_object_ref (self->current);
}

static void
record (IgiSeries *run, IgiRunner *runner)
{
  IgiPuzzleSeries *self = IGI_PUZZLE_SERIES (run);
  IgiVerdict verdict = igi_runner_get_verdict (runner);

  if (verdict == IGI_VERDICT_RIGHT)
    {
      if (!self->missed && igi_runner_count_hints (runner) == 0)
        change_rating (self, 1);
      igi_learner_record_puzzle (igi_series_get_learner (run), self->current, NULL);
    }
  else if (!self->missed && (verdict == IGI_VERDICT_WRONG || igi_runner_shows_answer (runner)))
    {
      self->missed = TRUE;
      change_rating (self, -COST_OF_A_MISS);
    }
}

static char *
word_title (IgiSeries *run)
{
  return g_strdup (IGI_PUZZLE_SERIES (run)->rules == IGI_RULES_STANDARD
                       ? _ ("Standard Puzzles")
                       : _ ("Traditional Puzzles"));
}

static char *
word_progress (IgiSeries *run)
{
  IgiPuzzleSeries *self = IGI_PUZZLE_SERIES (run);

  /* Translators: how hard this puzzle is, and how many the learner has solved. */
  return g_strdup_printf (_ ("Difficulty %d · Solved: %u"), self->current->grade,
                          igi_learner_count_puzzles (igi_series_get_learner (run), self->puzzles));
}

static void
igi_puzzle_series_finalize (GObject *object)
{
  IgiPuzzleSeries *self = IGI_PUZZLE_SERIES (object);

  g_ptr_array_unref (self->puzzles);
  g_rand_free (self->rand);

  G_OBJECT_CLASS (igi_puzzle_series_parent_class)->finalize (object);
}

static void
igi_puzzle_series_class_init (IgiPuzzleSeriesClass *klass)
{
  IgiSeriesClass *run_class = IGI_SERIES_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_puzzle_series_finalize;
  run_class->next_exercise = next_exercise;
  run_class->record = record;
  run_class->word_title = word_title;
  run_class->word_progress = word_progress;
}

static void
igi_puzzle_series_init (IgiPuzzleSeries *self)
{
}

IgiSeries *
igi_puzzle_series_new (IgiRules rules, IgiLearner *learner, guint32 seed)
{
  IgiPuzzleSeries *self;

  g_return_val_if_fail (rules == IGI_RULES_STANDARD || rules == IGI_RULES_TRADITIONAL, NULL);
  g_return_val_if_fail (IGI_IS_LEARNER (learner), NULL);

  self = g_object_new (IGI_TYPE_PUZZLE_SERIES, NULL);
  self->rules = rules;
  self->puzzles = igi_puzzles_load (rules);
  self->rand = g_rand_new_with_seed (seed);
  igi_series_begin (IGI_SERIES (self), learner);
  return IGI_SERIES (self);
}
