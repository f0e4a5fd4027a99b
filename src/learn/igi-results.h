/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a learner's games against the computer have shown. Only even games count: those from the
 * usual start, with no handicap. */

#pragma once

#include "game/igi-game.h"
#include "learn/igi-learner.h"

/* Call when a game has just ended. A game against the adaptive opponent moves its skill only the
 * first time that it ends, and is tagged to say so. Hints, the coach and moves taken back change
 * nothing: the aim is that the learner wins half their games, played as they like to play. */
void igi_learner_record_game (IgiLearner *self, IgiGame *game);

/* The skill of the adaptive opponent in their next game. Each variant has its own. */
int igi_learner_get_opponent_skill (IgiLearner *self, IgiRules rules);

/* Each variant has its own. A win against the adaptive opponent counts as one against the nearest
 * level below it. */
gboolean igi_learner_has_beaten (IgiLearner *self, IgiRules rules, int level);

/* Whether their games are coached unless they choose otherwise: until they beat any level at
 * Igisoro. */
gboolean igi_learner_needs_coach (IgiLearner *self);
