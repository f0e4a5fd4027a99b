/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Depth first. Where the winner moves, it grows a sketch, takes the move of the smallest proof, and
 * takes it back if that proof outgrows the next best. Where the loser moves, it proves every reply,
 * and idle threads take some of them.
 *
 * A position enters the set of wins only when all its replies are there with fewer plies, and an
 * entry can only get quicker. So the set holds no cycle, whatever path led to a position. */

#include "search/igi-prover.h"

#include <pthread.h>

#include "search/igi-exhaustion.h"
#include "search/igi-memory.h"

enum
{
  UNPROVED = -1, /* besides the plies of a win */

  WORK_BETWEEN_POLLS = 4096,
  MOST_EFFORT_FOR_A_MOVE = 1 << 21,
  LEAST_SIZE_TO_SHARE = 32,
  LEAST_EFFORT_TO_SHARE = 1 << 14,
  LEAST_EFFORT_TO_PRUNE = 1 << 14,
  KEPT_SHARE_OF_EFFORT = 256,
  CACHE_LINE_BYTES = 64,

  FIRST_ROUND_WORK = 1 << 16,
  LAPS_BETWEEN_POLLS = 1 << 22,
  MOST_WORK_IN_VAIN = 1 << 28, /* with nothing proved */

  /* Of the memory. Walking the strategy takes as much again as the wins. */
  WINS_PERCENT = 25,
  SKETCHES_PERCENT = 40,
  EXHAUSTION_PERCENT = 5,
};

/* A move is taken back when its size is this many times the next best's. The factor grows each
 * time, or moves of much the same size would take turns for ever. */
#define FIRST_SLACK 2.0f
#define SLACK_GROWTH 1.5f

/* A position with the loser to move, whose replies are being proved. The lock guards it. */
typedef struct Split Split;
struct Split
{
  Split *parent;
  Split *next; /* in the list of those that are shared */
  IgiFork *fork;
  float limit;
  int n_running;
  int n_proved;
  int longest;
  atomic_bool abandoned;
};

typedef struct
{
  const IgiProverRequest *request;
  IgiWinSet *wins;
  int64_t most_bytes;
  _Atomic int64_t bytes; /* of all sketches */
  atomic_bool paused;    /* at the end of a round, or for good */

  pthread_mutex_t lock;
  pthread_cond_t changed;
  Split *splits;
  const IgiSketchPlan *plan; /* NULL unless a sketch is being grown together */
  int n_jobs_begun;
  int n_jobs_done;
  atomic_int n_idle;
  int64_t work;
  int64_t round_end;
  bool has_ended;
  IgiProverEnd end;
} Prover;

typedef struct
{
  Prover *prover;
  IgiSketcher sketcher;
  pthread_t thread;
  char gap[CACHE_LINE_BYTES]; /* keeps other threads' counters out of this cache line */
} Worker;

/* The caller holds the lock. */
static void
finish_locked (Prover *prover, IgiProverEnd end)
{
  if (!prover->has_ended || end == IGI_PROVER_PROVED)
    prover->end = end;
  prover->has_ended = true;
  prover->paused = true;
  pthread_cond_broadcast (&prover->changed);
}

static void
finish (Prover *prover, IgiProverEnd end)
{
  pthread_mutex_lock (&prover->lock);
  finish_locked (prover, end);
  pthread_mutex_unlock (&prover->lock);
}

static void
poll_limits (Worker *worker)
{
  Prover *prover = worker->prover;
  const IgiProverRequest *request = prover->request;
  IgiProverProgress progress;

  pthread_mutex_lock (&prover->lock);
  prover->work += worker->sketcher.work;
  prover->bytes += worker->sketcher.bytes;
  worker->sketcher.work = worker->sketcher.bytes = 0;
  progress = (IgiProverProgress){ prover->work, igi_win_set_count (prover->wins) };

  if (prover->bytes > prover->most_bytes)
    finish_locked (prover, IGI_PROVER_OUT_OF_MEMORY);
  else if (request->go_on != NULL && !request->go_on (&progress, request->data))
    finish_locked (prover, IGI_PROVER_STOPPED);
  else if (prover->work >= prover->round_end)
    prover->paused = true;
  pthread_mutex_unlock (&prover->lock);
}

static bool
must_return (Worker *worker, const Split *split)
{
  if (worker->sketcher.work >= WORK_BETWEEN_POLLS)
    poll_limits (worker);
  for (; split != NULL; split = split->parent)
    if (split->abandoned)
      return true;
  return worker->prover->paused;
}

static bool
uses_memory (const Worker *worker, int percent)
{
  return worker->prover->bytes + worker->sketcher.bytes >
         worker->prover->most_bytes * percent / 100;
}

/* The effort that the sketch lacks, for a choice that bears on a proof of its size. */
static int
lacking_effort (const Worker *worker, const IgiSketch *sketch)
{
  float wanted = (float) worker->prover->request->effort * sketch->size;
  int lacking =
      (int) (wanted < MOST_EFFORT_FOR_A_MOVE ? wanted : MOST_EFFORT_FOR_A_MOVE) - sketch->effort;

  return sketch->exact || lacking < 0 || uses_memory (worker, 80) ? 0 : lacking;
}

/* Returns false if no job is left. The caller holds the lock, which is released meanwhile. */
static bool
run_job (Worker *worker)
{
  Prover *prover = worker->prover;
  const IgiSketchPlan *plan = prover->plan;
  int job;

  if (plan == NULL || prover->n_jobs_begun == plan->count)
    return false;

  job = prover->n_jobs_begun++;
  pthread_mutex_unlock (&prover->lock);
  igi_sketch_run_job (&worker->sketcher, plan, job);
  poll_limits (worker);
  pthread_mutex_lock (&prover->lock);
  if (++prover->n_jobs_done == plan->count)
    pthread_cond_broadcast (&prover->changed);
  return true;
}

/* Returns false if the threads are growing another sketch. */
static bool
grow_together (Worker *worker, IgiSketch *sketch, int effort)
{
  Prover *prover = worker->prover;
  IgiSketchPlan plan;

  pthread_mutex_lock (&prover->lock);
  if (prover->plan != NULL)
    {
      pthread_mutex_unlock (&prover->lock);
      return false;
    }

  plan = igi_sketch_plan (sketch, effort);
  prover->plan = &plan;
  prover->n_jobs_begun = prover->n_jobs_done = 0;
  pthread_cond_broadcast (&prover->changed);
  while (prover->n_jobs_done < plan.count)
    if (!run_job (worker))
      pthread_cond_wait (&prover->changed, &prover->lock);
  prover->plan = NULL;
  pthread_mutex_unlock (&prover->lock);

  igi_sketch_gather (sketch, &plan);
  return true;
}

/* Adds some of the @lacking effort. Near the root there are no replies yet for the other threads to
 * prove, so they help with this. */
static void
grow (Worker *worker, IgiSketch *sketch, const IgiClaim *claim, int lacking)
{
  int step = sketch->effort / 8;

  if (worker->prover->n_idle == 0 || sketch->fork == NULL ||
      sketch->effort < LEAST_EFFORT_TO_SHARE ||
      !grow_together (worker, sketch, lacking < step ? lacking : step))
    igi_sketch_grow (&worker->sketcher, sketch, claim,
                     lacking < WORK_BETWEEN_POLLS ? lacking : WORK_BETWEEN_POLLS);
}

/* Frees all but the outline of every move but @spared. */
static void
prune_moves (Worker *worker, IgiSketch *sketch, int spared)
{
  uint32_t least = 2 + sketch->effort / KEPT_SHARE_OF_EFFORT;

  for (int i = 0; i < sketch->fork->count; i++)
    if (i != spared)
      igi_sketch_prune (&worker->sketcher, &sketch->fork->moves[i], least);
}

static int
record_win (Worker *worker, IgiSketch *sketch, const IgiClaim *claim, IgiWin win)
{
  if (!igi_win_set_add (worker->prover->wins, &claim->node, win))
    {
      finish (worker->prover, IGI_PROVER_OUT_OF_MEMORY);
      return UNPROVED;
    }
  igi_sketch_clear (&worker->sketcher, sketch);
  *sketch = (IgiSketch){ .exact = true };
  return win.plies;
}

static int
prove_loss (Worker *worker, IgiSketch *sketch, const IgiClaim *claim, float limit, Split *parent);

/* Tries the move of the smallest sketch, until it passes @slack times the next smallest. */
static IgiWin
try_best_move (Worker *worker, IgiSketch *sketch, float limit, float slack, Split *split)
{
  IgiFork *fork = sketch->fork;
  int best = igi_fork_find_smallest (fork, -1);
  int second = igi_fork_find_smallest (fork, best);
  IgiClaim next = igi_claim_follow (&fork->claim, best, &worker->sketcher.children);
  int plies;

  if (second >= 0 && slack * fork->moves[second].size < limit)
    limit = slack * fork->moves[second].size;
  if (sketch->effort >= LEAST_EFFORT_TO_PRUNE || uses_memory (worker, 50))
    prune_moves (worker, sketch, best);

  plies = prove_loss (worker, &fork->moves[best], &next, limit, split);
  igi_sketch_update (sketch);
  return (IgiWin){ best, plies == UNPROVED ? 0 : plies + 1 };
}

/* These two return the plies of the win. They give up when the size passes @limit, and when a split
 * above is abandoned or the prover paused. */
static int
prove_win (Worker *worker, IgiSketch *sketch, const IgiClaim *claim, float limit, Split *split)
{
  IgiSketcher *sketcher = &worker->sketcher;
  float slack = FIRST_SLACK;

  for (;;)
    {
      IgiWin win = igi_win_set_find (worker->prover->wins, &claim->node);
      int effort;

      if (win.plies > 0 && win.plies <= claim->plies)
        return record_win (worker, sketch, claim, win);
      if (must_return (worker, split))
        return UNPROVED;

      if (sketch->fork == NULL)
        igi_sketch_open (sketcher, sketch, claim);
      if (isinf (sketch->size) || sketch->size > limit)
        return UNPROVED;

      if (sketch->fork == NULL)
        {
          igi_children_sow_timeless (&sketcher->children, &claim->node);
          win = igi_find_win_in_one (&sketcher->children);
        }
      else if ((effort = lacking_effort (worker, sketch)) > 0)
        {
          grow (worker, sketch, claim, effort);
          continue;
        }
      else
        win = try_best_move (worker, sketch, limit, slack, split);

      if (win.plies > 0)
        return record_win (worker, sketch, claim, win);
      slack *= SLACK_GROWTH;
    }
}

/* The largest reply is the likeliest to sink the move, so it goes first. -1 if none is left. */
static int
find_next_reply (const Split *split)
{
  const IgiFork *fork = split->fork;
  int next = -1;

  for (int i = 0; i < fork->count && !split->abandoned; i++)
    if (!fork->moves[i].taken && (next < 0 || fork->moves[i].size > fork->moves[next].size))
      next = i;
  return next;
}

/* The caller holds the lock, which is released meanwhile. */
static void
prove_reply (Worker *worker, Split *split, int reply)
{
  Prover *prover = worker->prover;
  IgiFork *fork = split->fork;
  IgiSketch sketch = fork->moves[reply];
  float limit = split->limit;
  IgiClaim claim;
  int plies;

  for (int i = 0; i < fork->count; i++)
    limit -= i == reply ? 0 : fork->moves[i].size;
  fork->moves[reply].taken = true;
  split->n_running++;
  pthread_mutex_unlock (&prover->lock);

  claim = igi_claim_follow (&fork->claim, reply, &worker->sketcher.children);
  plies = prove_win (worker, &sketch, &claim, limit > sketch.size ? limit : sketch.size, split);

  pthread_mutex_lock (&prover->lock);
  fork->moves[reply] = sketch;
  fork->moves[reply].taken = true;
  split->n_running--;
  if (plies == UNPROVED)
    split->abandoned = true;
  else
    split->n_proved++;
  if (plies >= split->longest)
    split->longest = plies + 1;
}

static bool
is_under (const Split *split, const Split *top)
{
  while (split != NULL && split != top)
    split = split->parent;
  return split == top;
}

/* Runs a job; or proves the largest reply on offer under @top, anywhere if that is NULL; or else
 * waits for a change. The caller holds the lock. */
static void
help (Worker *worker, const Split *top)
{
  Prover *prover = worker->prover;
  float largest = 0;
  Split *chosen = NULL;

  if (run_job (worker))
    return;

  for (Split *split = prover->splits; split != NULL; split = split->next)
    {
      int reply = find_next_reply (split);

      if (reply >= 0 && split->fork->moves[reply].size > largest && is_under (split, top))
        {
          largest = split->fork->moves[reply].size;
          chosen = split;
        }
    }
  if (chosen == NULL)
    {
      prover->n_idle++;
      pthread_cond_wait (&prover->changed, &prover->lock);
      prover->n_idle--;
      return;
    }
  prove_reply (worker, chosen, find_next_reply (chosen));
  pthread_cond_broadcast (&prover->changed);
}

static void
prove_replies (Worker *worker, Split *split, bool shared)
{
  Prover *prover = worker->prover;
  Split **link = &prover->splits;

  pthread_mutex_lock (&prover->lock);
  if (shared)
    {
      split->next = prover->splits;
      prover->splits = split;
      pthread_cond_broadcast (&prover->changed);
    }

  for (int reply = find_next_reply (split); reply >= 0; reply = find_next_reply (split))
    prove_reply (worker, split, reply);
  while (split->n_running > 0)
    help (worker, split);

  if (shared)
    {
      while (*link != split)
        link = &(*link)->next;
      *link = split->next;
    }
  pthread_mutex_unlock (&prover->lock);
}

static int
prove_loss (Worker *worker, IgiSketch *sketch, const IgiClaim *claim, float limit, Split *parent)
{
  Split split = { .parent = parent, .limit = limit };

  if (igi_node_is_lost (&claim->node))
    return 0;
  if (sketch->fork == NULL)
    igi_sketch_open (&worker->sketcher, sketch, claim);
  if (isinf (sketch->size))
    return UNPROVED;

  split.fork = sketch->fork;
  if (uses_memory (worker, 50))
    prune_moves (worker, sketch, find_next_reply (&split));
  prove_replies (worker, &split,
                 worker->prover->request->threads > 1 && sketch->size >= LEAST_SIZE_TO_SHARE);

  for (int i = 0; i < split.fork->count; i++)
    split.fork->moves[i].taken = false;
  igi_sketch_update (sketch);
  return split.n_proved == split.fork->count ? split.longest : UNPROVED;
}

static void *
run_helper (void *data)
{
  Worker *worker = data;
  Prover *prover = worker->prover;

  pthread_mutex_lock (&prover->lock);
  while (!prover->has_ended)
    help (worker, NULL);
  pthread_mutex_unlock (&prover->lock);
  return NULL;
}

/* The two claims that can be made of the position, by whether the mover wins. */
typedef struct
{
  IgiClaim claims[2];
  IgiSketch sketches[2];
  float slack;
  bool mover_wins; /* once one is proved */
  IgiExhaustion exhaustion;
} RootClaims;

/* Works on the claim of the smaller sketch, as if the two were moves. */
static void
run_round (Worker *worker, RootClaims *root)
{
  while (!must_return (worker, NULL))
    {
      bool best = root->sketches[true].size <= root->sketches[false].size;
      IgiSketch *sketch = &root->sketches[best];
      IgiSketch *other = &root->sketches[!best];
      int effort = lacking_effort (worker, sketch);

      if (isinf (sketch->size))
        finish (worker->prover, IGI_PROVER_NO_WIN);
      else if (effort > 0)
        {
          bool which = !other->exact && other->size * (float) other->effort <
                                            sketch->size * (float) sketch->effort
                           ? !best
                           : best;

          grow (worker, &root->sketches[which], &root->claims[which], effort);
        }
      else
        {
          igi_sketch_prune (&worker->sketcher, other, 2 + sketch->effort / KEPT_SHARE_OF_EFFORT);
          root->mover_wins = best;
          if ((best ? prove_win : prove_loss) (worker, sketch, &root->claims[best],
                                               root->slack * other->size, NULL) != UNPROVED)
            finish (worker->prover, IGI_PROVER_PROVED);
          else if (!worker->prover->paused)
            root->slack *= SLACK_GROWTH;
        }
    }
}

static IgiClaimStatus
exhaust_claim (Worker *worker, IgiExhaustion *exhaustion, const IgiClaim *claim, int64_t laps)
{
  for (; laps > LAPS_BETWEEN_POLLS; laps -= LAPS_BETWEEN_POLLS)
    {
      IgiClaimStatus status = igi_exhaustion_run (exhaustion, claim, LAPS_BETWEEN_POLLS);

      poll_limits (worker);
      if (status != IGI_CLAIM_OPEN || exhaustion->is_full || worker->prover->has_ended)
        return status;
    }
  return igi_exhaustion_run (exhaustion, claim, laps);
}

/* Returns whether it has proved a claim. */
static bool
exhaust (Worker *worker, RootClaims *root, int64_t work)
{
  /* Sketches that only count seeds deserve less of the time. */
  int64_t laps = worker->sketcher.forecast != NULL ? work : 16 * work;

  for (int i = 0; i < 2; i++)
    {
      IgiClaimStatus status = exhaust_claim (worker, &root->exhaustion, &root->claims[i], laps);

      if (status == IGI_CLAIM_TRUE)
        {
          root->mover_wins = i;
          return true;
        }
      if (status == IGI_CLAIM_FALSE)
        {
          igi_sketch_clear (&worker->sketcher, &root->sketches[i]);
          root->sketches[i] = (IgiSketch){ .size = INFINITY, .exact = true };
        }
    }
  return false;
}

/* Rounds of doubling length, with a short try at exhaustion after each. The sketches outlast a
 * round. Returns the set that holds the strategy, if there is one. */
static IgiWinSet **
run_rounds (Worker *worker, RootClaims *root)
{
  Prover *prover = worker->prover;

  for (int64_t work = FIRST_ROUND_WORK;; work *= 2)
    {
      size_t proved = igi_win_set_count (prover->wins);
      bool has_ended;

      pthread_mutex_lock (&prover->lock);
      has_ended = prover->has_ended;
      prover->paused = has_ended;
      prover->round_end = prover->work + work;
      pthread_mutex_unlock (&prover->lock);
      if (has_ended)
        return &prover->wins;

      run_round (worker, root);
      if (prover->has_ended)
        continue;
      if (exhaust (worker, root, work))
        {
          finish (prover, IGI_PROVER_PROVED);
          return &root->exhaustion.wins;
        }
      if (root->exhaustion.is_full && work >= MOST_WORK_IN_VAIN &&
          igi_win_set_count (prover->wins) == proved)
        finish (prover, IGI_PROVER_STALLED);
    }
}

/* Runs on the first of @workers, and starts the others. */
static void
run_workers (Worker *workers, RootClaims *root, IgiProverResult *result)
{
  Prover *prover = workers->prover;
  int n_running = 1;
  IgiWinSet **wins;

  /* A thread that cannot be had only costs time. */
  while (n_running < prover->request->threads &&
         pthread_create (&workers[n_running].thread, NULL, run_helper, &workers[n_running]) == 0)
    n_running++;

  for (int i = 0; i < 2; i++)
    root->sketches[i] = igi_sketch_new (&workers->sketcher, &root->claims[i]);
  wins = run_rounds (workers, root);
  while (--n_running > 0)
    pthread_join (workers[n_running].thread, NULL);

  result->end = prover->end;
  result->progress = (IgiProverProgress){ prover->work, igi_win_set_count (*wins) };
  if (result->end == IGI_PROVER_PROVED)
    {
      result->wins = *wins;
      *wins = NULL;
    }
  for (int i = 0; i < 2; i++)
    igi_sketch_clear (&workers->sketcher, &root->sketches[i]);
}

IgiProverResult
igi_prove (const IgiPosition *position, const IgiProverRequest *request)
{
  size_t percent = ((size_t) request->mebibytes << 20) / 100;
  int plies = IGI_PROOF_HORIZON - position->clock;
  IgiNode node = igi_node_from_position (position);
  RootClaims root = { .claims = { { node, false, plies }, { node, true, plies } },
                      .slack = FIRST_SLACK };
  Prover prover = { .request = request,
                    .most_bytes = (int64_t) (percent * SKETCHES_PERCENT),
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .changed = PTHREAD_COND_INITIALIZER };
  IgiProverResult result = { .end = IGI_PROVER_OUT_OF_MEMORY };
  Worker *workers;

  if (plies < 0)
    return (IgiProverResult){ .end = IGI_PROVER_NO_WIN };

  prover.wins = igi_win_set_new (percent * WINS_PERCENT / IGI_WIN_SET_BYTES_EACH);
  workers = igi_resize_array (NULL, request->threads, sizeof *workers);
  for (int i = 0; i < request->threads; i++)
    workers[i] = (Worker){ .prover = &prover,
                           .sketcher = { .forecast = igi_forecast_for_rules (position->rules),
                                         .proved = prover.wins } };

  if (igi_exhaustion_init (&root.exhaustion,
                           percent * EXHAUSTION_PERCENT / IGI_WIN_SET_BYTES_EACH) &&
      prover.wins != NULL)
    run_workers (workers, &root, &result);
  result.winner = root.mover_wins ? position->side : igi_side_other (position->side);

  for (int i = 0; i < request->threads; i++)
    igi_children_clear (&workers[i].sketcher.children);
  free (workers);
  igi_exhaustion_clear (&root.exhaustion);
  igi_win_set_free (prover.wins);
  return result;
}
