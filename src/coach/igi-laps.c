/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-laps.h"

#include "coach/igi-captures.h"
#include "rules/igi-turn.h"

static IgiLanding
name_landing (IgiRules rules, const IgiStep *step, IgiPitSet gaps)
{
  if (step->kind == IGI_STEP_CAPTURE)
    return IGI_LANDING_CAPTURE;
  if (step->kind == IGI_STEP_RETREAT)
    return IGI_LANDING_PASSED;
  if (step->kind == IGI_STEP_END && step->stop == IGI_STOP_LAP_LIMIT)
    return IGI_LANDING_LAP_LIMIT;
  if (igi_rules_get_variant (rules)->capture == IGI_CAPTURE_FROM_EMPTY_PIT &&
      igi_pit_is_inner (rules, step->pit))
    return gaps & igi_pit_bit (igi_pit_facing_inner (rules, step->pit)) ? IGI_LANDING_FACING_GAP
                                                                        : IGI_LANDING_OCCUPIED_PIT;
  if (step->kind == IGI_STEP_RELAY)
    return igi_pit_is_inner (rules, step->pit) ? IGI_LANDING_FACING_GAP : IGI_LANDING_OUTER_ROW;
  return step->stop == IGI_STOP_NOTHING_FACING ? IGI_LANDING_FACING_GAP : IGI_LANDING_EMPTY_PIT;
}

GArray *
igi_list_laps (const IgiPosition *position, const IgiMove *move)
{
  GArray *laps = g_array_new (FALSE, FALSE, sizeof (IgiLap));
  IgiTurn turn = igi_turn_begin (position, move->pit);
  IgiLap lap = { 0 };
  IgiStep step;

  while (igi_turn_follow (&turn, move, &step))
    {
      if (step.kind == IGI_STEP_DROP)
        {
          lap.origin = turn.lap_origin;
          lap.direction = turn.clockwise ? -1 : 1;
          lap.seeds++;
          lap.last_pit = step.pit;
          if (turn.hand == 0)
            lap.gaps = igi_keep_empty (&turn.position, igi_facing_pits (position->rules, step.pit));
        }
      else if (step.kind != IGI_STEP_CHOICE && lap.seeds > 0)
        {
          lap.landing = name_landing (position->rules, &step, lap.gaps);
          lap.captured = step.kind == IGI_STEP_CAPTURE ? step.seeds : 0;
          g_array_append_val (laps, lap);
          lap.seeds = 0;
        }
    }
  return laps;
}

const IgiLap *
igi_find_nearest_miss (const GArray *laps)
{
  for (guint i = 0; i < laps->len; i++)
    {
      const IgiLap *lap = &g_array_index (laps, IgiLap, i);

      if (lap->landing == IGI_LANDING_OCCUPIED_PIT ||
          (lap->gaps == 0 && lap->landing != IGI_LANDING_CAPTURE))
        return lap;
    }
  return &g_array_index (laps, IgiLap, 0);
}
