/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The computer's five levels. All but the last are limited by depth and nodes alone, so they play
 * alike on every machine. */

#pragma once

#include "search/igi-search.h"

enum
{
  IGI_LEVEL_WEAKEST = 1,
  IGI_LEVEL_STRONGEST = 5,
};

/* The level's skill and its own budget for a move. At levels 2 to 4 the @seed also decides whether
 * the player has a bad, an ordinary or a good day, so keep it for the whole game. */
IgiSearchRequest igi_level_request (int level, uint32_t seed);
