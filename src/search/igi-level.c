/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-level.h"

#include <assert.h>

#include "search/igi-node.h"

enum
{
  NODES = 50000, /* seldom reached: a guard against positions with thousands of moves */
};

/* A player who only counts seeds. */
typedef struct
{
  int depth;
  int doubt;
} Counter;

/* Each skill scores a little under two thirds against the one before it. Looking further or
 * judging better is a larger step than that, so it comes with more doubt. After any change, measure
 * the neighbouring steps with tools/measure-skills. */
static const struct
{
  int depth;
  IgiSkill sight;

  /* These have no network, Tsoro has far longer moves, and Fuva far smaller captures. */
  Counter tsoro;
  Counter fuva;
} skills[IGI_SKILL_STRONGEST] = {
  /* depth, { trained, eating_depth, laps_followed, doubt, doubt_per_relay, tsoro_oversights } */
  [0] = { 1, { false, 0, 1, 4000, 0, 100 }, { 1, 4000 }, { 1, 4000 } },
  [1] = { 1, { false, 0, 3, 2500, 110, 100 }, { 1, 4000 }, { 1, 800 } },
  [2] = { 1, { false, 0, 4, 1350, 150, 100 }, { 1, 900 }, { 1, 350 } },
  [3] = { 1, { false, 0, 5, 580, 83, 90 }, { 2, 550 }, { 1, 150 } },
  [4] = { 1, { false, 0, 0, 1000, 143, 78 }, { 2, 500 }, { 2, 540 } },
  [5] = { 2, { false, 0, 0, 1880, 269, 66 }, { 2, 450 }, { 2, 420 } },
  [6] = { 2, { false, 0, 0, 1260, 180, 55 }, { 2, 400 }, { 2, 320 } },
  [7] = { 2, { false, 0, 0, 830, 119, 45 }, { 2, 350 }, { 2, 240 } },
  [8] = { 2, { false, 0, 0, 480, 69, 36 }, { 2, 300 }, { 2, 150 } },
  [9] = { 3, { false, 1, 0, 870, 124, 28 }, { 2, 250 }, { 3, 160 } },
  [10] = { 3, { false, 1, 0, 590, 84, 21 }, { 2, 200 }, { 3, 100 } },
  [11] = { 3, { false, 1, 0, 370, 53, 15 }, { 2, 150 }, { 3, 50 } },
  [12] = { 2, { true, 0, 0, 120, 17, 10 }, { 2, 100 }, { 4, 110 } },
  [13] = { 3, { true, 0, 0, 340, 49, 10 }, { 3, 100 }, { 4, 50 } },
  [14] = { 3, { true, 1, 0, 420, 60, 7 }, { 3, 90 }, { 5, 50 } },
  [15] = { 3, { true, 1, 0, 125, 18, 5 }, { 3, 80 }, { 6, 40 } },
  [16] = { 4, { true, 1, 0, 120, 17, 3 }, { 3, 70 }, { 7, 30 } },
  [17] = { 5, { true, 1, 0, 200, 29, 2 }, { 3, 60 }, { 8, 25 } },
  [18] = { 6, { true, 1, 0, 50, 7, 1 }, { 4, 50 }, { 9, 20 } },
  [19] = { 8, { true, 1, 0, 30, 4, 0 }, { 6, 30 }, { 11, 10 } },
};

/* Closer together at the bottom, where a beginner needs a next step within reach. */
static const int level_skills[IGI_LEVEL_STRONGEST] = { 0, 3, 7, 13, IGI_SKILL_STRONGEST };

IgiSearchRequest
igi_skill_request (int skill, IgiRules rules, uint32_t seed)
{
  IgiSearchRequest request = { .limits.nodes = NODES, .seed = seed };

  assert (skill >= IGI_SKILL_WEAKEST && skill <= IGI_SKILL_STRONGEST);

  /* The nodes run out first, which keeps a game repeatable; the time is for slow machines. */
  if (skill == IGI_SKILL_STRONGEST)
    return (IgiSearchRequest){
      .limits = { .nodes = 1500000, .time_us = 1900000 },
      .skill = { .trained = true, .eating_depth = 2, .doubt = 10 },
      .seed = seed,
      .follows_proofs = true,
      .sets_traps = true,
    };

  request.limits.depth = skills[skill].depth;
  request.skill = skills[skill].sight;
  if (igi_rules_is_tsoro (rules) && skill > IGI_SKILL_WEAKEST)
    {
      request.limits.depth = skills[skill].tsoro.depth;
      request.skill = (IgiSkill){ .doubt = skills[skill].tsoro.doubt,
                                  .tsoro_oversights = request.skill.tsoro_oversights };
    }
  else if (igi_rules_is_fuva (rules) && skill > IGI_SKILL_WEAKEST)
    {
      request.limits.depth = skills[skill].fuva.depth;
      request.skill = (IgiSkill){ .doubt = skills[skill].fuva.doubt };
    }
  return request;
}

IgiSearchRequest
igi_level_request (int level, uint32_t seed)
{
  return igi_skill_request (igi_level_get_skill (level), IGI_RULES_STANDARD, seed);
}

int
igi_level_get_skill (int level)
{
  assert (level >= IGI_LEVEL_WEAKEST && level <= IGI_LEVEL_STRONGEST);

  return level_skills[level - 1];
}

int
igi_skill_get_level (int skill)
{
  int level = IGI_LEVEL_STRONGEST;

  while (level > IGI_LEVEL_WEAKEST && igi_level_get_skill (level) > skill)
    level--;
  return level;
}
