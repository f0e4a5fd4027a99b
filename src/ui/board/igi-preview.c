/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-preview.h"

#include <glib/gi18n.h>

#include "rules/igi-notation.h"

/* Sows one lap and what it lands in, which is left in @landing. */
static IgiPathLap
run_lap (IgiTurn *turn, const IgiMove *move, IgiStep *landing)
{
  IgiPathLap lap = { .origin = turn->at };

  while (igi_turn_follow (turn, move, landing))
    {
      if (landing->kind == IGI_STEP_DROP)
        {
          lap.seeds++;
          lap.clockwise = turn->clockwise;
        }
      else if (landing->kind == IGI_STEP_RELAY || landing->kind == IGI_STEP_CAPTURE)
        {
          lap.landing = landing->kind == IGI_STEP_RELAY ? IGI_PATH_RELAY : IGI_PATH_CAPTURE;
          break;
        }
    }
  return lap;
}

GArray *
igi_preview_trace (const IgiPosition *position, const IgiMove *move, IgiPreview preview)
{
  GArray *laps = g_array_new (FALSE, FALSE, sizeof (IgiPathLap));
  IgiTurn turn = igi_turn_begin (position, move->pit);
  IgiStep landing;

  while (preview != IGI_PREVIEW_NONE && turn.phase != IGI_PHASE_ENDED)
    {
      IgiPathLap lap = run_lap (&turn, move, &landing);

      g_array_append_val (laps, lap);
      if (preview == IGI_PREVIEW_FIRST_LAP)
        break;
    }
  return laps;
}

IgiPathLap
igi_preview_way (IgiTurn turn, IgiPreview preview)
{
  IgiStep landing;
  IgiPathLap lap = run_lap (&turn, &turn.move, &landing);

  /* A pass begins with the relay that leads to its lap. */
  if (lap.seeds == 0 && lap.landing == IGI_PATH_RELAY)
    lap = run_lap (&turn, &turn.move, &landing);
  if (preview == IGI_PREVIEW_NONE && lap.seeds > 0)
    {
      lap.seeds = 1;
      lap.landing = IGI_PATH_UNTOLD;
    }
  return lap;
}

static IgiStep
run_to_end (IgiTurn *turn)
{
  IgiStep end = { 0 };

  while (igi_turn_next (turn, &end))
    continue;
  return end;
}

int
igi_preview_count_captured (IgiTurn turn)
{
  int before = turn.captured;

  run_to_end (&turn);
  return turn.captured - before;
}

static char *
describe_lap (IgiTurn turn)
{
  IgiStep landing = { 0 };
  IgiPathLap lap = run_lap (&turn, &turn.move, &landing);
  IgiPitName pit = igi_pit_name (turn.position.rules, landing.pit);

  /* Translators: in these three, %s is a pit such as c2. */
  if (lap.landing == IGI_PATH_STOP)
    return g_strdup_printf (_ ("The last seed falls in %s and stops."), pit.text);
  if (lap.landing == IGI_PATH_RELAY)
    return g_strdup_printf (_ ("The last seed falls in %s and goes on."), pit.text);
  return g_strdup_printf (ngettext ("The last seed falls in %s and eats %d seed.",
                                    "The last seed falls in %s and eats %d seeds.", landing.seeds),
                          pit.text, landing.seeds);
}

static char *
describe_path (IgiTurn turn)
{
  IgiPitName pit = igi_pit_name (turn.position.rules, run_to_end (&turn).pit);
  int captured = turn.captured;

  if (captured == 0)
    return g_strdup_printf (_ ("This move eats nothing and stops in %s."), pit.text);
  return g_strdup_printf (ngettext ("This move eats %d seed and stops in %s.",
                                    "This move eats %d seeds and stops in %s.", captured),
                          captured, pit.text);
}

char *
igi_preview_describe (IgiTurn turn, IgiPreview preview)
{
  if (preview == IGI_PREVIEW_NONE)
    return NULL;
  return preview == IGI_PREVIEW_FIRST_LAP ? describe_lap (turn) : describe_path (turn);
}
