/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-level.h"

#include <assert.h>

#include "search/igi-node.h"

enum
{
  MAX_DAYS = 3,
  NODES = 50000, /* seldom reached: a guard against positions with thousands of moves */
};

typedef struct
{
  IgiLimits limits;
  IgiSkill skill;
} LevelDay;

/* From random moves to the best play is too far for four fair steps between players of fixed
 * strength: the higher would win nearly every game. So the middle levels have bad, ordinary and
 * good days, and one level's good day is about the next one's bad day. */
static const struct
{
  int tsoro_oversights;
  int n_days;
  LevelDay days[MAX_DAYS];
} levels[IGI_LEVEL_STRONGEST] = {
  { 100, 1, { { { .depth = 1 }, { .laps_followed = 1, .doubt = 4000 } } } },
  { 60,
    3,
    {
        { { .depth = 1 }, { .laps_followed = 3, .doubt = 1300, .doubt_per_relay = 100 } },
        { { .depth = 1 }, { .laps_followed = 5, .doubt = 450, .doubt_per_relay = 60 } },
        { { .depth = 2, .nodes = NODES }, { .doubt = 700, .doubt_per_relay = 100 } },
    } },
  { 40,
    3,
    {
        { { .depth = 2, .nodes = NODES }, { .doubt = 1200, .doubt_per_relay = 160 } },
        { { .depth = 3, .nodes = NODES },
          { .eating_depth = 1, .doubt = 430, .doubt_per_relay = 60 } },
        { { .depth = 3, .nodes = NODES },
          { .trained = true, .doubt = 180, .doubt_per_relay = 30 } },
    } },
  { 0,
    3,
    {
        { { .depth = 3, .nodes = NODES },
          { .trained = true, .doubt = 200, .doubt_per_relay = 35 } },
        { { .depth = 5, .nodes = NODES },
          { .trained = true, .eating_depth = 1, .doubt = 80, .doubt_per_relay = 12 } },
        { { .depth = 8, .nodes = NODES },
          { .trained = true, .eating_depth = 1, .doubt = 30, .doubt_per_relay = 5 } },
    } },

  /* The nodes run out first, which keeps a game repeatable; the time is for slow machines. */
  { 0,
    1,
    { { { .nodes = 1500000, .time_us = 1900000 },
        { .trained = true, .eating_depth = 2, .doubt = 10 } } } },
};

IgiSearchRequest
igi_level_request (int level, uint32_t seed)
{
  /* Two levels with one seed do not have their good days together. */
  uint64_t noise = igi_scramble ((uint64_t) seed << 8 | level);
  IgiSearchRequest request;
  const LevelDay *day;

  assert (level >= IGI_LEVEL_WEAKEST && level <= IGI_LEVEL_STRONGEST);

  day = &levels[level - 1].days[noise % levels[level - 1].n_days];
  request = (IgiSearchRequest){ .limits = day->limits, .skill = day->skill, .seed = seed };
  request.skill.tsoro_oversights = levels[level - 1].tsoro_oversights;
  return request;
}
