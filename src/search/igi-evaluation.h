/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a position is worth without looking ahead. */

#pragma once

#include "search/igi-node.h"

/* An estimate for the side to move, within half of IGI_SCORE_WIN. It does not notice the end of
 * the game. */
int igi_evaluate (const IgiNode *node);
