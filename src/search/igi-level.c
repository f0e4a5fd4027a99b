#include "search/igi-level.h"

#include <assert.h>

static const struct
{
  IgiLimits limits;
  IgiSkill skill;
} levels[IGI_LEVEL_STRONGEST] = {
  { { .depth = 1 }, { .laps_followed = 1, .doubt = 4000 } },
  { { .depth = 1 }, { .laps_followed = 3, .doubt = 800, .doubt_per_relay = 100 } },
  { { .depth = 2, .nodes = 20000 },
    { .doubt = 800, .doubt_per_relay = 130, .tsoro_oversights = 20 } },
  { { .depth = 3, .nodes = 100000 }, { .eating_depth = 1, .doubt = 450, .doubt_per_relay = 70 } },

  /* The nodes run out first, which keeps a game repeatable; the time is for slow machines. */
  { { .nodes = 500000, .time_us = 1900000 }, { .trained = true, .eating_depth = 2, .doubt = 10 } },
};

IgiSearchRequest
igi_level_request (int level, uint32_t seed)
{
  assert (level >= IGI_LEVEL_WEAKEST && level <= IGI_LEVEL_STRONGEST);

  return (IgiSearchRequest){
    .limits = levels[level - 1].limits,
    .skill = levels[level - 1].skill,
    .seed = seed,
  };
}
