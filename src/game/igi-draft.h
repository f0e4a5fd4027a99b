/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move in the making, for a player who cannot hold a turn between choices: a pit, and the answers
 * given so far. */

#pragma once

#include <glib.h>

#include "rules/igi-turn.h"

G_BEGIN_DECLS

typedef struct
{
  IgiPit pit;
  const gboolean *answers; /* one for each choice met; TRUE departs from the plain course */
  guint n_answers;
} IgiDraft;

/* Runs the turn up to the last answer. Fails if the pit cannot be played, or if the turn ends with
 * answers left over. */
IgiFault igi_draft_resume (const IgiDraft *draft, const IgiPosition *position, IgiTurn *turn);

/* The seeds that the choice just offered by @turn decides about: those eaten by reversing, or by
 * not passing. 0 for the direction of Tsoro. */
int igi_draft_count_stake (const IgiTurn *turn);

G_END_DECLS
