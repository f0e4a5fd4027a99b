/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The counting drill: a series of exercises on random positions. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-series.h"

typedef struct
{
  IgiGoalKind question;
  int min_lifted;
  int max_lifted;
  int min_laps;
  int max_laps;
  int captures;
  int max_per_pit;
} DrillStage;

/* The easiest first. */
static const DrillStage stages[] = {
  { IGI_GOAL_LANDING, 2, 4, 1, 1, 0, 2 },  { IGI_GOAL_LANDING, 5, 8, 1, 1, 0, 2 },
  { IGI_GOAL_CAPTURED, 2, 5, 2, 2, 1, 3 }, { IGI_GOAL_LANDING, 9, 15, 1, 1, 0, 3 },
  { IGI_GOAL_LANDING, 2, 6, 2, 2, 0, 3 },  { IGI_GOAL_CAPTURED, 4, 9, 3, 3, 1, 5 },
  { IGI_GOAL_LANDING, 3, 9, 3, 3, 0, 4 },  { IGI_GOAL_CAPTURED, 2, 9, 3, 4, 2, 5 },
  { IGI_GOAL_LANDING, 6, 20, 3, 4, 1, 4 },
};

/* A right answer earns a point, and a miss costs a stage. */
enum
{
  N_STAGES = G_N_ELEMENTS (stages),
  POINTS_PER_STAGE = 2,
  MAX_POINTS = N_STAGES * POINTS_PER_STAGE,
  STAGES_MIXED_AT_TOP = 4,
};

typedef struct
{
  IgiLearner *learner;
  GRand *rand;
  int points;
  guint streak;
} Drill;

static IgiPosition
scatter_seeds (GRand *rand, const DrillStage *stage, IgiPit start)
{
  IgiPosition position = { .rules = IGI_RULES_STANDARD, .side = IGI_SOUTH };

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (g_rand_boolean (rand))
      position.seeds[pit] = g_rand_int_range (rand, 1, stage->max_per_pit + 1);
  position.seeds[start] = g_rand_int_range (rand, stage->min_lifted, stage->max_lifted + 1);
  return position;
}

static gboolean
suits (const DrillStage *stage, const IgiPosition *position, const IgiMove *move)
{
  IgiMoveReport report;

  return igi_position_check (position) == IGI_FAULT_NONE &&
         igi_move_report (move, position, &report) == IGI_FAULT_NONE &&
         report.laps >= stage->min_laps && report.laps <= stage->max_laps &&
         report.n_captures == stage->captures &&
         igi_position_result (&report.after) == IGI_RESULT_NONE;
}

static IgiExercise *
generate_exercise (GRand *rand, const DrillStage *stage)
{
  IgiExercise *exercise;
  IgiPosition position;
  IgiMove move = { 0 };

  do
    {
      move.pit = igi_pit_in_ring (IGI_SOUTH, g_rand_int_range (rand, 0, IGI_RING_SIZE));
      position = scatter_seeds (rand, stage, move.pit);
    }
  while (!suits (stage, &position, &move));

  exercise = igi_exercise_new (
      "drill", &position, stage->question == IGI_GOAL_CAPTURED ? IGI_INPUT_NUMBER : IGI_INPUT_PIT);
  exercise->goal.kind = stage->question;
  exercise->move = move;
  return exercise;
}

static IgiExercise *
next_exercise (gpointer state)
{
  Drill *self = state;
  int stage = self->points / POINTS_PER_STAGE;

  if (stage == N_STAGES)
    stage -= g_rand_int_range (self->rand, 1, STAGES_MIXED_AT_TOP + 1);
  return generate_exercise (self->rand, &stages[stage]);
}

static void
record_missed (gpointer state)
{
  Drill *self = state;

  self->streak = 0;
  self->points = MAX (self->points - POINTS_PER_STAGE, 0);
}

static void
record_solved (gpointer state, IgiRunner *runner)
{
  Drill *self = state;

  if (igi_runner_get_missed (runner))
    return;
  self->points = MIN (self->points + 1, MAX_POINTS);
  igi_learner_record_streak (self->learner, ++self->streak);
}

static char *
word_title (gpointer state)
{
  return g_strdup (_ ("Counting Drill"));
}

static char *
word_progress (gpointer state)
{
  Drill *self = state;

  /* Translators: two counts of right answers. */
  return g_strdup_printf (_ ("In a row: %u · Best: %u"), self->streak,
                          igi_learner_get_best_streak (self->learner));
}

static void
clear (gpointer state)
{
  Drill *self = state;

  g_object_unref (self->learner);
  g_rand_free (self->rand);
}

static const IgiSeriesKind drill_kind = {
  .next_exercise = next_exercise,
  .word_title = word_title,
  .clear = clear,
  .missed = record_missed,
  .solved = record_solved,
  .word_progress = word_progress,
};

IgiSeries *
igi_drill_new (IgiLearner *learner, guint32 seed)
{
  Drill self = { 0 };

  g_return_val_if_fail (IGI_IS_LEARNER (learner), NULL);

  self.learner = g_object_ref (learner);
  self.rand = g_rand_new_with_seed (seed);
  return igi_series_new (&drill_kind, &self, sizeof self);
}
