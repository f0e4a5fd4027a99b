/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing by the shipped proofs, in the search's terms. */

#pragma once

#include "search/igi-proofs.h"
#include "search/igi-search-request.h"

/* A verdict's move, with its score and the proof's line after it. */
IgiRootMove igi_proved_root_move (const IgiPosition *position, const IgiProofVerdict *verdict);

/* One of the moves that are proved to win, by @seed. @win is the position's own verdict. The move
 * brings the win nearer, except that a game may open with any of them. */
IgiProofVerdict
igi_choose_proved_win (const IgiPosition *position, const IgiProofVerdict *win, uint32_t seed);
