/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a move eats, risks and prepares, found by trying every reply. All are counts of seeds. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

G_BEGIN_DECLS

typedef struct
{
  int captured;
  int risk;    /* the most that a reply eats */
  int sure;    /* what the mover can eat next, whatever the reply */
  int revenge; /* the same after the replies that eat; 0 if none does */
} IgiProspects;

/* @move must be legal. */
IgiProspects igi_find_prospects (const IgiPosition *position, const IgiMove *move);

G_END_DECLS
