/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The computer's strength: a scale of skills, of which the five levels are fixed points. All but
 * the strongest are limited by depth and nodes alone, so they play alike on every machine. */

#pragma once

#include "search/igi-search.h"

enum
{
  IGI_LEVEL_WEAKEST = 1,
  IGI_LEVEL_STRONGEST = 5,
};

enum
{
  IGI_SKILL_WEAKEST = 0,
  IGI_SKILL_STRONGEST = 20,
};

/* How that skill plays, and its own budget for a move. The @seed varies its moves, and never its
 * strength. */
IgiSearchRequest igi_skill_request (int skill, IgiRules rules, uint32_t seed);

/* The same for the level's skill under the Standard rules. It can play by any others too. */
IgiSearchRequest igi_level_request (int level, uint32_t seed);

int igi_level_get_skill (int level);

/* The highest level that is no stronger than @skill. */
int igi_skill_get_level (int skill);
