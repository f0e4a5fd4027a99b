/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-review.h"

#include "coach/igi-coach-search.h"
#include "coach/igi-worker.h"

struct _IgiReview
{
  GObject parent_instance;

  IgiGame *game;
  IgiWorker *worker; /* NULL unless running */

  /* An IgiMoveReview for each ply judged so far. The one for the last position has only chances. */
  GPtrArray *plies;
};

/* The moves that are still to be judged, and the position before them. */
typedef struct
{
  IgiPosition position;
  guint n_moves;
  IgiMove moves[];
} ReviewJob;

enum
{
  PROP_RUNNING = 1,
  PROP_N_JUDGED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (IgiReview, igi_review, G_TYPE_OBJECT)

/* The winning chances of the side to move. */
static double
judge_last_position (IgiSearch *search, const IgiPosition *position, IgiSearchRequest request)
{
  IgiResult result = igi_position_result (position);
  g_autoptr (GArray) ranked = NULL;

  if (result == IGI_RESULT_DRAW)
    return 0.5;
  if (result != IGI_RESULT_NONE)
    return result == igi_result_win_for (position->side) ? 1 : 0;
  ranked = igi_rank_moves (search, position, request);
  return igi_chances_from_score (position->rules, g_array_index (ranked, IgiRootMove, 0).score);
}

static void
judge_moves (IgiWorker *worker, gpointer data)
{
  ReviewJob *job = data;
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  IgiSearchRequest request =
      igi_coach_search_request (IGI_REVIEW_NODES, igi_worker_get_stop (worker));
  IgiMoveReview *last;

  for (guint i = 0; i < job->n_moves; i++)
    {
      g_autoptr (GArray) ranked = igi_rank_moves (search, &job->position, request);

      if (*request.stop)
        return;
      igi_worker_post (worker, igi_move_review_new (&job->position, &job->moves[i], ranked));
      igi_move_play (&job->moves[i], &job->position, &job->position);
    }
  last = g_new0 (IgiMoveReview, 1);
  last->chances = judge_last_position (search, &job->position, request);
  igi_worker_post (worker, last);
}

gboolean
igi_review_is_complete (IgiReview *self)
{
  return self->plies->len > igi_game_get_n_moves (self->game);
}

static void
receive_plies (gpointer owner, GPtrArray *plies)
{
  g_autoptr (IgiReview) self = g_object_ref (owner);

  while (plies->len > 0)
    g_ptr_array_add (self->plies, g_ptr_array_steal_index (plies, 0));
  if (igi_review_is_complete (self))
    {
      g_clear_pointer (&self->worker, igi_worker_stop);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_JUDGED]);
}

static void
start_judging (IgiReview *self)
{
  static const IgiWorkerFuncs funcs = { judge_moves, receive_plies, g_free,
                                        (GDestroyNotify) igi_move_review_free };
  guint n_moves = igi_game_get_n_moves (self->game) - self->plies->len;
  ReviewJob *job = g_malloc (sizeof (ReviewJob) + n_moves * sizeof (IgiMove));

  job->position = igi_game_get_position_at (self->game, self->plies->len);
  job->n_moves = n_moves;
  for (guint i = 0; i < n_moves; i++)
    job->moves[i] = igi_game_get_move (self->game, self->plies->len + i);
  self->worker = igi_worker_start (&funcs, job, self);
}

static void
igi_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RUNNING)
    g_value_set_boolean (value, igi_review_get_running (IGI_REVIEW (object)));
  else
    g_value_set_uint (value, igi_review_get_n_judged (IGI_REVIEW (object)));
}

static void
igi_review_finalize (GObject *object)
{
  IgiReview *self = IGI_REVIEW (object);

  g_clear_pointer (&self->worker, igi_worker_stop);
  g_clear_object (&self->game);
  g_ptr_array_unref (self->plies);

  G_OBJECT_CLASS (igi_review_parent_class)->finalize (object);
}

static void
igi_review_class_init (IgiReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_review_finalize;
  G_OBJECT_CLASS (klass)->get_property = igi_review_get_property;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_N_JUDGED] =
      g_param_spec_uint ("n-judged", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
igi_review_init (IgiReview *self)
{
  self->plies = g_ptr_array_new_with_free_func ((GDestroyNotify) igi_move_review_free);
}

IgiReview *
igi_review_new (IgiGame *game)
{
  IgiReview *self;

  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  self = g_object_new (IGI_TYPE_REVIEW, NULL);
  self->game = igi_game_copy (game);
  start_judging (self);
  return self;
}

void
igi_review_follow (IgiReview *self, IgiGame *game)
{
  guint n_common = igi_game_count_common_moves (self->game, game);

  if (n_common == igi_game_get_n_moves (game) && n_common == igi_game_get_n_moves (self->game))
    return;
  g_clear_pointer (&self->worker, igi_worker_stop);
  g_ptr_array_set_size (self->plies, (int) MIN (self->plies->len, n_common));
  g_object_unref (self->game);
  self->game = igi_game_copy (game);
  igi_review_set_running (self, TRUE);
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

  if (!running == (self->worker == NULL) || igi_review_is_complete (self))
    return;
  if (running)
    start_judging (self);
  else
    g_clear_pointer (&self->worker, igi_worker_stop);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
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

  return MIN (self->plies->len, igi_game_get_n_moves (self->game));
}

static const IgiMoveReview *
get_ply (IgiReview *self, guint ply)
{
  return self->plies->pdata[ply];
}

double
igi_review_get_chances (IgiReview *self, guint ply)
{
  double chances;

  g_return_val_if_fail (IGI_IS_REVIEW (self) && ply <= igi_game_get_n_moves (self->game), -1);

  if (ply >= self->plies->len)
    return -1;
  chances = get_ply (self, ply)->chances;
  return igi_game_get_position_at (self->game, ply).side == IGI_SOUTH ? chances : 1 - chances;
}

IgiGrade
igi_review_get_grade (IgiReview *self, guint ply)
{
  g_return_val_if_fail (IGI_IS_REVIEW (self), IGI_GRADE_UNKNOWN);

  return ply < self->plies->len ? get_ply (self, ply)->grade : IGI_GRADE_UNKNOWN;
}

GArray *
igi_review_get_good_moves (IgiReview *self, guint ply)
{
  g_return_val_if_fail (ply < igi_review_get_n_judged (self), NULL);

  return get_ply (self, ply)->good_moves;
}

const IgiLine *
igi_review_get_best_line (IgiReview *self, guint ply)
{
  g_return_val_if_fail (ply < igi_review_get_n_judged (self), NULL);

  return &get_ply (self, ply)->best_line;
}

IgiMoment
igi_review_get_mistake (IgiReview *self, guint ply)
{
  g_return_val_if_fail (igi_review_get_grade (self, ply) > IGI_GRADE_GOOD, (IgiMoment){ 0 });

  return (IgiMoment){ IGI_MOMENT_MISTAKE, ply, get_ply (self, ply)->mistake };
}

guint
igi_review_get_moments (IgiReview *self, IgiMoment moments[IGI_MAX_MOMENTS])
{
  g_return_val_if_fail (IGI_IS_REVIEW (self) && igi_review_is_complete (self), 0);

  return igi_moments_choose (self->game, self->plies, moments);
}
