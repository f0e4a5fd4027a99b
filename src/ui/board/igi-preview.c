/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-preview.h"

#include <glib/gi18n.h>

#include "rules/igi-notation.h"

static IgiPath *
path_new (const GArray *laps, guint first, guint n_laps)
{
  IgiPath *path = g_malloc (sizeof (IgiPath) + n_laps * sizeof (IgiLap));

  *path = (IgiPath){ .goes_on = first + n_laps < laps->len, .n_laps = n_laps };
  for (guint i = 0; i < n_laps; i++)
    path->laps[i] = g_array_index (laps, IgiLap, first + i);
  return path;
}

IgiPath *
igi_preview_trace (const IgiPosition *position, const IgiMove *move, IgiPreview preview)
{
  g_autoptr (GArray) laps = NULL;

  if (preview == IGI_PREVIEW_NONE)
    return NULL;
  laps = igi_list_laps (position, move);
  return path_new (laps, 0, preview == IGI_PREVIEW_FIRST_LAP ? 1 : laps->len);
}

IgiPath *
igi_preview_trace_way (const IgiPosition *position,
                       IgiTurn turn,
                       gboolean departs,
                       IgiPreview preview)
{
  gboolean has_landed = turn.offer == IGI_CHOICE_PASS;
  g_autoptr (GArray) laps = NULL;
  IgiPath *path;
  IgiLap *lap;

  if (departs)
    igi_turn_depart (&turn);
  laps = igi_list_laps (position, &turn.move);
  path = path_new (laps, has_landed && departs ? turn.lap : turn.lap - 1, 1);
  lap = path->laps;

  if (has_landed && !departs)
    {
      /* The lap has been sown, and only its capture is left to show. */
      lap->seeds = 0;
    }
  else if (preview == IGI_PREVIEW_NONE)
    {
      lap->seeds = 1;
      lap->last_pit = igi_pit_advance (position->rules, lap->origin, lap->direction);
      path->hides_landing = true;
    }
  return path;
}

static char *
describe_lap (const char *pit, int captured, gboolean goes_on)
{
  /* Translators: in these three, %s is a pit such as c2. */
  if (!goes_on)
    return g_strdup_printf (_ ("The last seed falls in %s and stops."), pit);
  if (captured == 0)
    return g_strdup_printf (_ ("The last seed falls in %s and goes on."), pit);
  return g_strdup_printf (ngettext ("The last seed falls in %s and eats %d seed.",
                                    "The last seed falls in %s and eats %d seeds.", captured),
                          pit, captured);
}

char *
igi_preview_describe (const IgiPosition *position, const IgiMove *move, IgiPreview preview)
{
  g_autofree IgiPath *path = igi_preview_trace (position, move, preview);
  IgiPitName pit;
  int captured = 0;

  if (path == NULL)
    return NULL;

  pit = igi_pit_name (position->rules, path->laps[path->n_laps - 1].last_pit);
  for (guint i = 0; i < path->n_laps; i++)
    captured += path->laps[i].captured;

  if (preview == IGI_PREVIEW_FIRST_LAP)
    return describe_lap (pit.text, captured, path->goes_on || captured > 0);
  if (captured == 0)
    return g_strdup_printf (_ ("This move eats nothing and stops in %s."), pit.text);
  return g_strdup_printf (ngettext ("This move eats %d seed and stops in %s.",
                                    "This move eats %d seeds and stops in %s.", captured),
                          captured, pit.text);
}
