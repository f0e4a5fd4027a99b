/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game between two skills, played in this process. Nothing in it depends on time. */

#pragma once

#include "game/igi-game.h"
#include "search/igi-level.h"

enum
{
  IGI_SKILL_RANDOM = -1,        /* each legal move is as likely as any other */
  IGI_SKILL_GAME_TABLE_MIB = 8, /* as in the app */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiSearch, igi_search_free)

/* Reads a skill's number, or "random". */
gboolean igi_skill_parse (const char *text, int *skill);

/* Plays @game to its end. @skills is indexed by IgiSide. */
void igi_skill_game_play (IgiGame *game, IgiSearch *search, const int skills[2], GRand *rand);
