/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a learner's games against the computer have shown. Only even games count: those from the
 * usual start, with no handicap. */

#pragma once

#include "game/igi-game.h"
#include "learn/igi-learner.h"

/* Call when a game has just ended. It ignores a game that does not count. */
void igi_learner_record_game (IgiLearner *self, IgiGame *game);

gboolean igi_learner_has_beaten (IgiLearner *self, int level);

/* Whether their games are coached unless they choose otherwise: until they beat any level. */
gboolean igi_learner_needs_coach (IgiLearner *self);
