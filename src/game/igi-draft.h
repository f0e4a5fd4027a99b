/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move in the making: a pit, and the answers given so far to the choices that were asked. */

#pragma once

#include <glib.h>

#include "rules/igi-turn.h"

typedef struct
{
  IgiPit pit;
  const gboolean *answers; /* borrowed; TRUE departs from the plain course */
  guint n_answers;
} IgiDraft;

/* Whether a move from @pit asks before each capture that could be passed. A player who has turned
 * that off is still asked when they begin a @suggestion with choices, since it may pass.
 * @suggestion may be NULL. */
gboolean
igi_draft_asks_passes (IgiPit pit, gboolean asks_before_capture, const IgiMove *suggestion);

/* Runs the turn up to the last answer, with every choice asked. Fails if the pit cannot be played,
 * or if the turn ends with answers left over. */
IgiFault igi_draft_resume (const IgiDraft *draft, const IgiPosition *position, IgiTurn *turn);

/* Runs a legal draft on to its next question, which the turn is then offering. If there is none,
 * the turn has ended and holds the finished move. Unless @asks_passes, a pass is never taken, and
 * has no answer in the draft. */
IgiTurn igi_draft_run (const IgiDraft *draft, const IgiPosition *position, gboolean asks_passes);

/* The answer that captures, or the plain course if @choice is not about capturing. */
gboolean igi_draft_get_default_answer (IgiChoiceKind choice);

/* The seeds that the choice just offered by @turn decides about: those captured by reversing, or by
 * not passing. 0 for the direction of a game. */
int igi_draft_count_stake (const IgiTurn *turn);

/* All that the rest of @turn captures after this answer, if it then keeps the plain course. */
int igi_draft_count_captured (const IgiTurn *turn, gboolean departs);
