/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-sketch.h"

#include "search/igi-memory.h"

enum
{
  LAPS_PER_WORK = 64,
  MOST_EFFORT = 1 << 29,
};

static const IgiSketch no_win = { .size = INFINITY, .exact = true };

static IgiClaim
claim_after (const IgiClaim *claim, const IgiChild *child)
{
  return (IgiClaim){ child->node, !claim->mover_wins, claim->plies - 1 };
}

IgiClaim
igi_claim_follow (const IgiClaim *claim, int move, IgiChildren *scratch)
{
  igi_children_sow_timeless (scratch, &claim->node);
  return claim_after (claim, &scratch->items[move]);
}

static bool
is_proved (const IgiSketcher *sketcher, const IgiClaim *claim)
{
  IgiWin win;

  if (!claim->mover_wins || sketcher->proved == NULL)
    return false;
  win = igi_win_set_find (sketcher->proved, &claim->node);
  return win.plies > 0 && win.plies <= claim->plies;
}

static bool
decide_at_sight (IgiSketch *sketch, const IgiClaim *claim)
{
  bool over = igi_node_is_lost (&claim->node);

  if (over ? claim->mover_wins : claim->plies < (claim->mover_wins ? 1 : 2))
    *sketch = no_win;
  else if (over)
    *sketch = (IgiSketch){ .exact = true };
  else
    return false;
  return true;
}

IgiSketch
igi_sketch_new (IgiSketcher *sketcher, const IgiClaim *claim)
{
  IgiSketch sketch = { 0 };

  if (!decide_at_sight (&sketch, claim))
    sketch.size = igi_forecast_size (sketcher->forecast, &claim->node, claim->mover_wins);
  return sketch;
}

static size_t
fork_bytes (int count)
{
  return sizeof (IgiFork) + count * sizeof (IgiSketch);
}

void
igi_sketch_open (IgiSketcher *sketcher, IgiSketch *sketch, const IgiClaim *claim)
{
  IgiChildren *children = &sketcher->children;
  IgiFork *fork;

  sketcher->work++;
  if (decide_at_sight (sketch, claim))
    return;
  /* Looking up every leaf too would cost a fifth of the time, and shrink proofs very little. */
  if (is_proved (sketcher, claim))
    {
      *sketch = (IgiSketch){ .exact = true };
      return;
    }

  igi_children_sow_timeless (children, &claim->node);
  sketcher->work += children->laps / LAPS_PER_WORK;
  if (claim->mover_wins && igi_find_win_in_one (children).plies > 0)
    {
      *sketch = (IgiSketch){ .size = 1, .exact = true };
      return;
    }

  fork = igi_resize_array (NULL, 1, fork_bytes (children->count));
  sketcher->bytes += (int64_t) fork_bytes (children->count);
  fork->claim = *claim;
  fork->count = children->count;
  for (int i = 0; i < fork->count; i++)
    {
      IgiClaim next = claim_after (claim, &children->items[i]);

      fork->moves[i] = igi_sketch_new (sketcher, &next);
    }
  sketch->effort = 1;
  sketch->fork = fork;
  igi_sketch_update (sketch);
}

int
igi_fork_find_smallest (const IgiFork *fork, int except)
{
  int smallest = -1;

  for (int i = 0; i < fork->count; i++)
    if (i != except && (smallest < 0 || fork->moves[i].size < fork->moves[smallest].size))
      smallest = i;
  return smallest;
}

void
igi_sketch_update (IgiSketch *sketch)
{
  const IgiFork *fork = sketch->fork;
  bool exact = true;
  float size = 0;

  if (fork->claim.mover_wins)
    {
      const IgiSketch *best = &fork->moves[igi_fork_find_smallest (fork, -1)];

      size = 1 + best->size;
      exact = best->exact;
    }
  else
    for (int i = 0; i < fork->count; i++)
      {
        size += fork->moves[i].size;
        exact &= fork->moves[i].exact;
      }
  sketch->size = size;
  sketch->exact = exact || isinf (size);
}

/* The winner's effort goes to the small moves, and the loser's to the large ones, which are
 * likeliest to hide an escape. The fork is not exact. */
static int
choose_move_to_grow (const IgiFork *fork)
{
  float least = INFINITY;
  int chosen = 0;

  for (int i = 0; i < fork->count; i++)
    {
      const IgiSketch *move = &fork->moves[i];
      float effort = (float) (move->effort + 1);
      float served = fork->claim.mover_wins ? effort * effort * move->size : effort / move->size;

      if (!move->exact && served < least)
        {
          least = served;
          chosen = i;
        }
    }
  return chosen;
}

/* Effort is handed down in batches, so that few walks start from the top. Returns what it used. */
static int
grow_fork (IgiSketcher *sketcher, IgiSketch *sketch, int effort)
{
  IgiFork *fork = sketch->fork;
  int used = 0;

  while (used < effort && !sketch->exact)
    {
      int chosen = choose_move_to_grow (fork);
      IgiSketch *move = &fork->moves[chosen];

      if (move->fork == NULL)
        {
          IgiClaim next = igi_claim_follow (&fork->claim, chosen, &sketcher->children);

          igi_sketch_open (sketcher, move, &next);
          used++;
        }
      else
        {
          int batch = 1 + move->effort / 2;

          used += grow_fork (sketcher, move, batch < effort - used ? batch : effort - used);
        }
      igi_sketch_update (sketch);
    }
  if (sketch->effort < MOST_EFFORT)
    sketch->effort += used;
  return used;
}

void
igi_sketch_grow (IgiSketcher *sketcher, IgiSketch *sketch, const IgiClaim *claim, int effort)
{
  if (sketch->fork == NULL)
    igi_sketch_open (sketcher, sketch, claim);
  if (sketch->fork != NULL)
    grow_fork (sketcher, sketch, effort);
}

/* Whether a plan passes through @sketch, rather than making a job of it. Effort only rises, so no
 * job can lie inside another. */
static bool
is_divided (const IgiSketch *sketch, const IgiSketchPlan *plan)
{
  return sketch->fork != NULL && !sketch->taken && sketch->effort >= 4 * plan->portion;
}

static void
hand_out_portion (IgiSketch *sketch, IgiSketchPlan *plan)
{
  IgiFork *fork = sketch->fork;
  int chosen = choose_move_to_grow (fork);
  IgiSketch *move = &fork->moves[chosen];
  int job = 0;

  if (sketch->effort < MOST_EFFORT)
    sketch->effort += plan->portion;
  if (is_divided (move, plan))
    {
      hand_out_portion (move, plan);
      return;
    }

  while (job < plan->count && (plan->jobs[job].fork != fork || plan->jobs[job].move != chosen))
    job++;
  plan->count += job == plan->count;
  plan->jobs[job].fork = fork;
  plan->jobs[job].move = chosen;
  plan->jobs[job].effort += plan->portion;

  /* In advance, so that the next portion may go elsewhere. */
  move->effort += plan->portion;
  move->taken = true;
}

IgiSketchPlan
igi_sketch_plan (IgiSketch *sketch, int effort)
{
  IgiSketchPlan plan = { .portion = 1 + effort / IGI_SKETCH_MOST_JOBS };

  for (int i = 0; i < IGI_SKETCH_MOST_JOBS; i++)
    hand_out_portion (sketch, &plan);
  return plan;
}

void
igi_sketch_run_job (IgiSketcher *sketcher, const IgiSketchPlan *plan, int job)
{
  IgiFork *fork = plan->jobs[job].fork;
  IgiSketch *move = &fork->moves[plan->jobs[job].move];
  IgiClaim claim = igi_claim_follow (&fork->claim, plan->jobs[job].move, &sketcher->children);

  move->effort -= plan->jobs[job].effort;
  igi_sketch_grow (sketcher, move, &claim, plan->jobs[job].effort);
  move->taken = false;
}

void
igi_sketch_gather (IgiSketch *sketch, const IgiSketchPlan *plan)
{
  for (int i = 0; i < sketch->fork->count; i++)
    if (is_divided (&sketch->fork->moves[i], plan))
      igi_sketch_gather (&sketch->fork->moves[i], plan);
  igi_sketch_update (sketch);
}

void
igi_sketch_prune (IgiSketcher *sketcher, IgiSketch *sketch, uint32_t effort)
{
  IgiFork *fork = sketch->fork;
  bool kept = sketch->effort >= effort;

  if (fork == NULL)
    return;

  for (int i = 0; i < fork->count; i++)
    if (fork->moves[i].fork != NULL)
      igi_sketch_prune (sketcher, &fork->moves[i], kept ? effort : UINT32_MAX);
  if (!kept)
    {
      sketcher->bytes -= (int64_t) fork_bytes (fork->count);
      free (fork);
      sketch->fork = NULL;
    }
}

void
igi_sketch_clear (IgiSketcher *sketcher, IgiSketch *sketch)
{
  igi_sketch_prune (sketcher, sketch, UINT32_MAX);
}
