/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be eaten in a position, and by which move. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

G_BEGIN_DECLS

typedef struct
{
  int seeds; /* 0 if there is no such meal, and then the rest means nothing */
  IgiMove move;
  IgiPit landing; /* where it first eats */
} IgiCaptureMove;

/* The lowest of @pits, or IGI_NO_PIT. */
static inline IgiPit
igi_first_pit (IgiPitSet pits)
{
  return pits != 0 ? (IgiPit) __builtin_ctz (pits) : IGI_NO_PIT;
}

/* The other side's two pits in the column of @pit. */
IgiPitSet igi_facing_pits (IgiRules rules, IgiPit pit);

IgiPitSet igi_keep_empty (const IgiPosition *position, IgiPitSet pits);

/* Every legal IgiMove, those with fewer choices first. */
GArray *igi_list_moves (const IgiPosition *position);

/* The pits of @side that would be eaten if a lap ended opposite them. */
IgiPitSet igi_find_capturable (const IgiPosition *position, IgiSide side);

/* The pits of the side to move that the other side could eat, if it were to move instead. */
IgiPitSet igi_find_danger (const IgiPosition *position);

IgiCaptureMove igi_find_biggest_capture (const IgiPosition *position);

/* The other side's biggest meal that takes any of @pits, if it were to move instead.
 * Its landing is where it takes them. */
IgiCaptureMove igi_find_threat (const IgiPosition *position, IgiPitSet pits);

G_END_DECLS
