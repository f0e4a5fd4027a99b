/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a server allows. docs/server.md states each figure. */

#pragma once

#include <glib.h>

enum
{
  IGI_MAX_BODY_BYTES = 4096,
  IGI_MAX_HEADER_BYTES = 16384,
  IGI_MAX_NAME_LENGTH = 64, /* characters */
  IGI_MAX_KEY_BYTES = 256,
};

typedef struct
{
  /* In seconds */
  double claim_after;  /* the absence that forfeits a game */
  double absent_after; /* the silence after which a seat without a stream shows as gone */
  double heartbeat;    /* between comments on a stream */
  double request_time; /* to send a request, or to take a reply or an event */
  double idle_time;    /* between requests on a connection */
  double keep_waiting; /* a game that no guest has joined */
  double keep_games;   /* any other game, after its last change */

  int connections;
  int connections_per_address;
  int games;
  int games_per_address;  /* at once; as many again each hour */
  int misses_per_address; /* wrong codes at once; as many again each five minutes */
  int computer_threads;
  int computer_queue; /* games that wait for the computer, before it refuses a new one */

  gboolean trust_forwarded; /* a client's address is the last one in X-Forwarded-For */
  gboolean sync;            /* wait until each change is on the disk itself */
} IgiServerLimits;

static inline IgiServerLimits
igi_server_limits_default (void)
{
  const int minute = 60, day = 24 * 60 * minute;

  return (IgiServerLimits){
    .claim_after = 5 * minute,
    .absent_after = 5,
    .heartbeat = 15,
    .request_time = 15,
    .idle_time = minute,
    .keep_waiting = 7 * day,
    .keep_games = 30 * day,
    .connections = 8000,
    .connections_per_address = 3000,
    .games = 200000,
    .games_per_address = 2000,
    .misses_per_address = 180,
    .computer_threads = 1,
    .computer_queue = 100,
  };
}
