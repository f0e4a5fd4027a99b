/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeded games of one of the computer's levels against itself. */

#pragma once

#include "game/igi-game.h"
#include "search/igi-search.h"

/* Plays to the end, or until the game has @max_moves. */
IgiGame *igi_self_play (IgiSearch *search, IgiRules rules, int level, guint max_moves, GRand *rand);
