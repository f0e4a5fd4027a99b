/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-demonstration.h"

#include "coach/igi-captures.h"

#define GROUP "Demonstrations"
#define KEY "Seen"

gboolean
igi_demonstration_take (IgiLearner *learner, IgiInput input)
{
  static const char *const names[] = {
    [IGI_INPUT_WATCH] = "watch", [IGI_INPUT_SOW] = "sow",       [IGI_INPUT_PIT] = "pit",
    [IGI_INPUT_PITS] = "pits",   [IGI_INPUT_NUMBER] = "number", [IGI_INPUT_MOVE] = "move",
  };
  g_auto (GStrv) before = igi_learner_get_strings (learner, GROUP, KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  if (g_strv_contains ((const char *const *) before, names[input]))
    return FALSE;
  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, names[input]);
  after = g_strv_builder_end (builder);
  igi_learner_set_strings (learner, GROUP, KEY, (const char *const *) after);
  return TRUE;
}

guint
igi_demonstration_list_pits (IgiRunner *runner, gboolean may_answer, IgiPit pits[IGI_N_PITS])
{
  const IgiExercise *exercise = igi_runner_get_exercise (runner);
  gboolean is_secret = exercise->input != IGI_INPUT_SOW && exercise->goal.kind != IGI_GOAL_ANY &&
                       !igi_runner_shows_answer (runner);
  IgiAnswer answer = { 0 };
  IgiPitSet left;
  guint n_pits = 0;

  if (exercise->input == IGI_INPUT_WATCH || exercise->input == IGI_INPUT_NUMBER ||
      (is_secret && !may_answer) || !igi_runner_find_answer (runner, &answer))
    return 0;

  if (exercise->input == IGI_INPUT_MOVE)
    left = igi_pit_bit (answer.move.pit);
  else if (exercise->input == IGI_INPUT_PITS)
    left = answer.pits & ~igi_runner_get_chosen (runner);
  else
    left = igi_pit_bit (igi_first_pit (answer.pits));
  for (; left != 0; left &= left - 1)
    pits[n_pits++] = igi_first_pit (left);
  return n_pits;
}
