/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-drill-exercises.h"

#include "learn/igi-exercise-private.h"

typedef struct
{
  IgiGoalKind question;
  int min_lifted;
  int max_lifted;
  int min_laps;
  int max_laps;
  int captures;
  int max_per_pit;
} Stage;

static const Stage stages[IGI_DRILL_STAGES] = {
  { IGI_GOAL_LANDING, 2, 4, 1, 1, 0, 2 },  { IGI_GOAL_LANDING, 5, 8, 1, 1, 0, 2 },
  { IGI_GOAL_CAPTURED, 2, 5, 2, 2, 1, 3 }, { IGI_GOAL_LANDING, 9, 15, 1, 1, 0, 3 },
  { IGI_GOAL_LANDING, 2, 6, 2, 2, 0, 3 },  { IGI_GOAL_CAPTURED, 4, 9, 3, 3, 1, 5 },
  { IGI_GOAL_LANDING, 3, 9, 3, 3, 0, 4 },  { IGI_GOAL_CAPTURED, 2, 9, 3, 4, 2, 5 },
  { IGI_GOAL_LANDING, 6, 20, 3, 4, 1, 4 },
};

static IgiPosition
scatter_seeds (GRand *rand, const Stage *stage, IgiPit start)
{
  IgiPosition position = { .rules = IGI_RULES_STANDARD, .side = IGI_SOUTH };

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (g_rand_boolean (rand))
      position.seeds[pit] = g_rand_int_range (rand, 1, stage->max_per_pit + 1);
  position.seeds[start] = g_rand_int_range (rand, stage->min_lifted, stage->max_lifted + 1);
  return position;
}

static gboolean
suits (const Stage *stage, const IgiPosition *position, const IgiMove *move)
{
  IgiMoveReport report;

  return igi_position_check (position) == IGI_FAULT_NONE &&
         igi_move_report (move, position, &report) == IGI_FAULT_NONE &&
         report.laps >= stage->min_laps && report.laps <= stage->max_laps &&
         report.n_captures == stage->captures &&
         igi_position_result (&report.after) == IGI_RESULT_NONE;
}

IgiExercise *
igi_generate_drill_exercise (GRand *rand, guint stage)
{
  IgiExercise *exercise;
  IgiPosition position;
  IgiMove move = { 0 };

  g_return_val_if_fail (stage < IGI_DRILL_STAGES, NULL);

  do
    {
      move.pit = igi_pit_in_ring (IGI_SOUTH, g_rand_int_range (rand, 0, IGI_RING_SIZE));
      position = scatter_seeds (rand, &stages[stage], move.pit);
    }
  while (!suits (&stages[stage], &position, &move));

  exercise = igi_exercise_new ("drill", &position,
                               stages[stage].question == IGI_GOAL_CAPTURED ? IGI_INPUT_NUMBER
                                                                           : IGI_INPUT_PIT);
  exercise->goal.kind = stages[stage].question;
  exercise->move = move;
  return exercise;
}
