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

static IgiPitSet
find_candidates (IgiRunner *runner)
{
  const IgiExercise *exercise = igi_runner_get_exercise (runner);
  IgiPosition position = igi_game_get_position (igi_runner_get_game (runner));
  IgiGoal side = { .kind = IGI_GOAL_OWN };
  IgiAnswer answer;
  IgiPitSet half;

  if (exercise->input == IGI_INPUT_WATCH || exercise->input == IGI_INPUT_NUMBER ||
      (exercise->input == IGI_INPUT_PITS && igi_runner_get_chosen (runner) != 0))
    return 0;
  if (igi_runner_shows_answer (runner))
    return igi_runner_get_marks (runner).answer;
  if (exercise->input == IGI_INPUT_MOVE)
    return igi_position_playable_pits (&position);

  igi_runner_find_answer (runner, &answer);
  if (exercise->input == IGI_INPUT_SOW)
    return answer.pits;

  /* A hand on the wrong half of the board would mislead. */
  position.side = igi_pit_side (igi_first_pit (answer.pits));
  half = igi_goal_find_pits (&side, &position, NULL);
  return half != answer.pits ? half & ~answer.pits : half;
}

guint
igi_demonstration_list_pits (IgiRunner *runner, IgiPit pits[IGI_MAX_DEMONSTRATED_PITS])
{
  IgiPit candidates[IGI_N_PITS];
  guint n_candidates = 0, n_pits;
  IgiPitSet left;

  g_return_val_if_fail (igi_runner_awaits_answer (runner), 0);

  left = find_candidates (runner) & ~igi_runner_get_marks (runner).wrong;
  for (; left != 0; left &= left - 1)
    candidates[n_candidates++] = igi_first_pit (left);
  n_pits = MIN (n_candidates, IGI_MAX_DEMONSTRATED_PITS);
  for (guint i = 0; i < n_pits; i++)
    pits[i] = candidates[i * n_candidates / n_pits];
  return n_pits;
}
