/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds a winning strategy for either side, by search alone; docs/solution.md has the method.
 *
 * The strategy ignores clocks, and its longest game ends within IGI_PROOF_HORIZON of the position's
 * clock. With one thread it depends only on the position and the request. */

#pragma once

#include "search/igi-win-set.h"

enum
{
  IGI_PROVER_USUAL_MIB = 900,
  IGI_PROVER_USUAL_EFFORT = 12,
};

typedef struct
{
  int64_t work;  /* about the number of positions searched */
  size_t proved; /* not all of which the strategy will need */
} IgiProverProgress;

typedef struct
{
  int threads;
  int mebibytes; /* with room to walk the strategy afterwards */
  int effort;    /* positions searched for each that a move is expected to add to the proof */

  /* Optional; returns false to stop. Any of the threads calls it, one at a time, every few
   * milliseconds. */
  bool (*go_on) (const IgiProverProgress *progress, void *data);
  void *data;
} IgiProverRequest;

typedef enum
{
  IGI_PROVER_PROVED,
  IGI_PROVER_NO_WIN, /* neither side has such a strategy */
  IGI_PROVER_STOPPED,
  IGI_PROVER_OUT_OF_MEMORY,
  IGI_PROVER_STALLED, /* the game is too large to try whole, and a long search proved nothing */
} IgiProverEnd;

typedef struct
{
  IgiProverEnd end;
  IgiSide winner;
  IgiWinSet *wins; /* if proved, the strategy and some more; the caller frees it */
  IgiProverProgress progress;
} IgiProverResult;

IgiProverResult igi_prove (const IgiPosition *position, const IgiProverRequest *request);
