/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sketch of a proof: a tree, grown best first, that estimates the size of the smallest proof of
 * each position in it. Where the winner moves that is one more than for the best move; where the
 * loser moves, the sum over all replies. The leaves are forecasts. */

#pragma once

#include <math.h>

#include "search/igi-forecast.h"
#include "search/igi-win-set.h"

typedef struct IgiFork IgiFork;

typedef struct
{
  float size;           /* positions still to be proved; INFINITY only if there surely is no win */
  uint32_t effort : 30; /* positions that were opened for this estimate */
  uint32_t exact : 1;   /* more effort would not change it */
  uint32_t taken : 1;   /* by a job or a thread, for the time being */
  IgiFork *fork;        /* NULL at a leaf */
} IgiSketch;

/* What is to be proved of a position. */
typedef struct
{
  IgiNode node;
  bool mover_wins;
  int plies; /* that the game may last */
} IgiClaim;

struct IgiFork
{
  IgiClaim claim;
  int count;
  IgiSketch moves[]; /* in the order of the node's children */
};

/* One thread's tools. It starts zeroed, but for the first two fields. */
typedef struct
{
  const IgiForecast *forecast;
  const IgiWinSet *proved; /* optional; these positions cost nothing */
  IgiChildren children;
  int64_t work;  /* in positions opened, and more for those of many laps */
  int64_t bytes; /* taken less given back */
} IgiSketcher;

/* The claim after move number @move. */
IgiClaim igi_claim_follow (const IgiClaim *claim, int move, IgiChildren *scratch);

IgiSketch igi_sketch_new (IgiSketcher *sketcher, const IgiClaim *claim);

/* Gives a leaf its fork, unless the claim is decided already or wins in one. */
void igi_sketch_open (IgiSketcher *sketcher, IgiSketch *sketch, const IgiClaim *claim);

/* Opens up to @effort more positions. */
void igi_sketch_grow (IgiSketcher *sketcher, IgiSketch *sketch, const IgiClaim *claim, int effort);

enum
{
  IGI_SKETCH_MOST_JOBS = 32,
};

/* A step of growth, cut into jobs that threads can run at once. */
typedef struct
{
  int portion; /* of effort, handed out at a time */
  int count;
  struct
  {
    IgiFork *fork;
    int move;
    int effort;
  } jobs[IGI_SKETCH_MOST_JOBS];
} IgiSketchPlan;

/* @sketch must have a fork, and not be exact. Run every job, then gather the plan. */
IgiSketchPlan igi_sketch_plan (IgiSketch *sketch, int effort);
void igi_sketch_run_job (IgiSketcher *sketcher, const IgiSketchPlan *plan, int job);
void igi_sketch_gather (IgiSketch *sketch, const IgiSketchPlan *plan);

/* Works the estimate out again from the fork's. */
void igi_sketch_update (IgiSketch *sketch);

/* Makes a leaf of each part that took less than @effort. The estimates stay. */
void igi_sketch_prune (IgiSketcher *sketcher, IgiSketch *sketch, uint32_t effort);
void igi_sketch_clear (IgiSketcher *sketcher, IgiSketch *sketch);

/* The move of the least size, leaving out @except; -1 if there is none. */
int igi_fork_find_smallest (const IgiFork *fork, int except);
