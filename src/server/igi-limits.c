/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-limits.h"

enum
{
  MINUTE = 60,
  DAY = 24 * 60 * MINUTE,
};

IgiLimits
igi_limits_default (void)
{
  return (IgiLimits){
    .claim_after = 5 * MINUTE,
    .absent_after = 5,
    .heartbeat = 15,
    .request_time = 15,
    .idle_time = MINUTE,
    .keep_waiting = 7 * DAY,
    .keep_games = 30 * DAY,
    .connections = 8000,
    .connections_per_address = 3000,
    .games = 200000,
    .games_per_address = 2000,
    .misses_per_address = 180,
  };
}
