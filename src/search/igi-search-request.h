/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a search is asked, and what it answers: the part of igi-search.h that its helpers share. */

#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "rules/igi-move.h"
#include "search/igi-score.h"

enum
{
  IGI_MAX_LINE = 24,
  IGI_DEFAULT_TABLE_MIB = 32,
};

/* The first limit that is reached ends the search; 0 is no limit. */
typedef struct
{
  int depth; /* in plies, at most IGI_MAX_DEPTH */
  uint64_t nodes;
  int64_t time_us;
} IgiLimits;

/* How well the player sees. */
typedef struct
{
  /* Judges Igisoro by the trained network, and looks less far down lines that it thinks poor.
   * Otherwise the player counts seeds, as people do, and looks at every line alike. */
  bool trained;
  int eating_depth;  /* plies of captures followed past the depth, at most IGI_MAX_EATING_DEPTH */
  int laps_followed; /* a root move of more laps seems to change nothing; 0 follows them all */
  int doubt;         /* the most by which a root move is misjudged, unless its score is proven */
  int doubt_per_relay;
  int tsoro_oversights; /* of a hundred moves in Tsoro, those chosen with no look at the reply */
} IgiSkill;

/* Legal moves in a row, from the root. */
typedef struct
{
  int length;
  IgiMove moves[IGI_MAX_LINE];
} IgiLine;

typedef struct
{
  IgiLine line; /* starts with the root move itself */
  int score;    /* for the side to move at the root, without doubt */
  int depth;    /* 0 if the search ended before it could look ahead */
} IgiRootMove;

typedef struct
{
  const IgiRootMove *moves; /* the chosen one first; valid until the search goes on or is freed */
  int n_moves;              /* 0 if the game is over */
  uint64_t nodes;
  int64_t time_us;
} IgiSearchReport;

typedef void (*IgiSearchFunc) (const IgiSearchReport *report, void *data);

/* Microseconds from any fixed moment. Every thread of the search calls it. */
typedef int64_t (*IgiSearchClock) (void *data);

typedef struct
{
  IgiLimits limits;
  IgiSkill skill;
  uint32_t seed;   /* decides the doubts, and between equal moves */
  bool every_move; /* report all root moves, best first; otherwise only the chosen one */
  int extra_threads;
  const atomic_bool *stop; /* optional; any thread may set it */
  IgiSearchFunc on_depth;  /* optional; called on the caller's thread after each depth */
  void *data;              /* for @on_depth and @clock */
  IgiSearchClock clock;    /* optional; replaces the monotonic clock */

  /* These apply unless @every_move is set. */
  bool follows_proofs; /* a win that igi-proofs.h knows is played, whatever the limits */
  bool spends_budget;  /* and the search still runs to them; otherwise it ends after one ply */
  bool sets_traps;     /* when lost, leave a person most ways to go wrong, not the longest game */
} IgiSearchRequest;
