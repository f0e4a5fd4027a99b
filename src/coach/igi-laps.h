/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move told lap by lap: where each lap fell, and why it captured or did not. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

typedef enum
{
  IGI_LANDING_CAPTURE,
  IGI_LANDING_EMPTY_PIT,
  IGI_LANDING_OUTER_ROW,
  IGI_LANDING_FACING_GAP, /* a facing pit was empty */
  IGI_LANDING_PASSED,
  IGI_LANDING_LAP_LIMIT,
  IGI_LANDING_OCCUPIED_PIT, /* it would have captured from an empty one */
} IgiLanding;

typedef struct
{
  IgiPit origin; /* the first seed falls into the pit after it */
  int seeds;
  int direction; /* 1, or -1 for clockwise */
  IgiPit last_pit;
  IgiLanding landing;
  IgiPitSet gaps; /* the empty pits among the opponent's two in the column of @last_pit */
  int captured;
} IgiLap;

/* The IgiLaps of a legal move: at least one. */
GArray *igi_list_laps (const IgiPosition *position, const IgiMove *move);

/* The first lap that ended opposite seeds to capture and did not capture them, or else lap 1. */
const IgiLap *igi_find_nearest_miss (const GArray *laps);
