/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-review.h"

#include "coach/igi-chances.h"
#include "coach/igi-thinking.h"
#include "coach/igi-worker.h"
#include "game/igi-game-syntax.h"

struct _IgiReview
{
  GObject parent_instance;

  IgiGame *game;
  GPtrArray *verdicts; /* by ply, for the moves judged so far */
  double last_chances; /* South's in the last position; negative until the review is complete */
  IgiWorker *worker;   /* NULL unless running */
};

/* The moves that are still to be judged. */
typedef struct
{
  IgiPosition position;
  GArray *moves;
} Job;

/* A verdict for each move, and then none, with South's chances in the last position. */
typedef struct
{
  IgiMoveVerdict *verdict;
  double last_chances;
} Finding;

G_DEFINE_FINAL_TYPE (IgiReview, igi_review, G_TYPE_OBJECT)

static void
free_job (gpointer data)
{
  Job *job = data;

  g_array_unref (job->moves);
  g_free (job);
}

static void
free_finding (gpointer data)
{
  Finding *finding = data;

  g_clear_pointer (&finding->verdict, igi_verdict_free);
  g_free (finding);
}

static double
give_to_south (const IgiPosition *position, double movers_chances)
{
  return position->side == IGI_SOUTH ? movers_chances : 1 - movers_chances;
}

static double
judge_last_position (IgiSearch *search, const IgiPosition *position, IgiSearchRequest request)
{
  IgiResult result = igi_position_result (position);
  g_autoptr (GArray) ranked = NULL;

  if (result == IGI_RESULT_DRAW)
    return 0.5;
  if (result != IGI_RESULT_NONE)
    return result == IGI_RESULT_SOUTH_WINS ? 1 : 0;
  ranked = igi_thinking_rank_moves (search, position, request);
  return give_to_south (position,
                        igi_chances_from_score (g_array_index (ranked, IgiRootMove, 0).score));
}

static void
judge_moves (IgiWorker *worker, gpointer data)
{
  Job *job = data;
  g_autoptr (IgiSearch) search = igi_thinking_new_search ();
  IgiSearchRequest request = igi_thinking_request (IGI_REVIEW_NODES, igi_worker_get_stop (worker));
  Finding *finding;

  for (guint i = 0; i < job->moves->len; i++)
    {
      const IgiMove *move = &g_array_index (job->moves, IgiMove, i);
      g_autoptr (GArray) ranked = igi_thinking_rank_moves (search, &job->position, request);

      if (*request.stop)
        return;
      finding = g_new0 (Finding, 1);
      finding->verdict = igi_verdict_new (&job->position, move, ranked);
      igi_worker_post (worker, finding);
      igi_move_play (move, &job->position, &job->position);
    }
  finding = g_new0 (Finding, 1);
  finding->last_chances = judge_last_position (search, &job->position, request);
  igi_worker_post (worker, finding);
}

static void
receive_findings (gpointer owner, GPtrArray *findings)
{
  IgiReview *self = owner;

  for (guint i = 0; i < findings->len; i++)
    {
      Finding *finding = findings->pdata[i];

      if (finding->verdict != NULL)
        g_ptr_array_add (self->verdicts, g_steal_pointer (&finding->verdict));
      else
        self->last_chances = finding->last_chances;
    }
  if (self->last_chances >= 0)
    g_clear_pointer (&self->worker, igi_worker_stop);
  g_signal_emit_by_name (self, "changed");
}

static void
start_judging (IgiReview *self)
{
  static const IgiWorkerFuncs funcs = { judge_moves, receive_findings, free_job, free_finding };
  Job *job = g_new0 (Job, 1);

  job->position = igi_game_get_position_at (self->game, self->verdicts->len);
  job->moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  for (guint ply = self->verdicts->len; ply < igi_game_get_n_moves (self->game); ply++)
    {
      IgiMove move = igi_game_get_move (self->game, ply);

      g_array_append_val (job->moves, move);
    }
  self->worker = igi_worker_start (&funcs, job, self);
}

static void
igi_review_finalize (GObject *object)
{
  IgiReview *self = IGI_REVIEW (object);

  g_clear_pointer (&self->worker, igi_worker_stop);
  g_clear_object (&self->game);
  g_ptr_array_unref (self->verdicts);

  G_OBJECT_CLASS (igi_review_parent_class)->finalize (object);
}

static void
igi_review_class_init (IgiReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_review_finalize;

  g_signal_new ("changed", IGI_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
igi_review_init (IgiReview *self)
{
  self->verdicts = g_ptr_array_new_with_free_func ((GDestroyNotify) igi_verdict_free);
  self->last_chances = -1;
}

static IgiGame *
copy_game (IgiGame *game)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiGame *copy = igi_game_new (&first);
  IgiOutcome outcome = igi_game_get_outcome (game);
  guint n_tags;
  const IgiTag *tags = igi_game_get_tags (game, &n_tags);

  igi_game_copy_moves (copy, game, igi_game_get_n_moves (game));
  if (igi_game_get_outcome (copy).result != outcome.result)
    igi_game_conclude (copy, outcome);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      igi_game_set_name (copy, side, igi_game_get_name (game, side));
      igi_game_set_level (copy, side, igi_game_get_level (game, side));
    }
  igi_game_set_tag (copy, IGI_TAG_DATE, NULL);
  for (guint i = 0; i < n_tags; i++)
    igi_game_add_tag (copy, tags[i].name, tags[i].value);
  return copy;
}

IgiReview *
igi_review_new (IgiGame *game)
{
  IgiReview *self;

  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  self = g_object_new (IGI_TYPE_REVIEW, NULL);
  self->game = copy_game (game);
  start_judging (self);
  return self;
}

IgiGame *
igi_review_get_game (IgiReview *self)
{
  g_return_val_if_fail (IGI_IS_REVIEW (self), NULL);

  return self->game;
}

void
igi_review_set_running (IgiReview *self, gboolean running)
{
  g_return_if_fail (IGI_IS_REVIEW (self));

  if (!running == (self->worker == NULL) || self->last_chances >= 0)
    return;
  if (running)
    start_judging (self);
  else
    g_clear_pointer (&self->worker, igi_worker_stop);
  g_signal_emit_by_name (self, "changed");
}

gboolean
igi_review_get_running (IgiReview *self)
{
  g_return_val_if_fail (IGI_IS_REVIEW (self), FALSE);

  return self->worker != NULL;
}

guint
igi_review_get_n_judged (IgiReview *self)
{
  g_return_val_if_fail (IGI_IS_REVIEW (self), 0);

  return self->verdicts->len;
}

static const IgiMoveVerdict *
get_verdict (IgiReview *self, guint ply)
{
  return self->verdicts->pdata[ply];
}

double
igi_review_get_chances (IgiReview *self, guint ply)
{
  IgiPosition position;

  g_return_val_if_fail (IGI_IS_REVIEW (self) && ply <= igi_game_get_n_moves (self->game), -1);

  if (ply >= self->verdicts->len)
    return self->last_chances;
  position = igi_game_get_position_at (self->game, ply);
  return give_to_south (&position, get_verdict (self, ply)->chances);
}

IgiGrade
igi_review_get_grade (IgiReview *self, guint ply)
{
  g_return_val_if_fail (IGI_IS_REVIEW (self), IGI_GRADE_UNKNOWN);

  return ply < self->verdicts->len ? get_verdict (self, ply)->grade : IGI_GRADE_UNKNOWN;
}

GArray *
igi_review_get_good_moves (IgiReview *self, guint ply)
{
  g_return_val_if_fail (IGI_IS_REVIEW (self) && ply < self->verdicts->len, NULL);

  return get_verdict (self, ply)->good_moves;
}

static gboolean
is_worse (IgiReview *self, guint ply, guint other_ply)
{
  const IgiMoveVerdict *verdict = get_verdict (self, ply);
  const IgiMoveVerdict *other = get_verdict (self, other_ply);

  return verdict->grade != other->grade ? verdict->grade > other->grade
                                        : verdict->loss > other->loss;
}

guint
igi_review_get_turning_points (IgiReview *self, guint plies[IGI_MAX_TURNING_POINTS])
{
  guint count = 0;

  g_return_val_if_fail (IGI_IS_REVIEW (self), 0);

  for (guint ply = 0; ply < self->verdicts->len; ply++)
    {
      guint mildest = 0;

      if (get_verdict (self, ply)->grade == IGI_GRADE_GOOD)
        continue;
      if (count < IGI_MAX_TURNING_POINTS)
        {
          plies[count++] = ply;
          continue;
        }
      for (guint i = 1; i < count; i++)
        if (!is_worse (self, plies[i], plies[mildest]))
          mildest = i;
      if (is_worse (self, ply, plies[mildest]))
        {
          for (guint i = mildest + 1; i < count; i++)
            plies[i - 1] = plies[i];
          plies[count - 1] = ply;
        }
    }
  return count;
}

char *
igi_review_word_fault (IgiReview *self, guint ply, const char *name)
{
  IgiPosition position;

  g_return_val_if_fail (IGI_IS_REVIEW (self) && ply < self->verdicts->len, NULL);

  position = igi_game_get_position_at (self->game, ply);
  return igi_verdict_word (get_verdict (self, ply), &position, name);
}
