/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-analysis.h"

#include "coach/igi-captures.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-worker.h"
#include "search/igi-proved-play.h"

struct _IgiAnalysis
{
  GObject parent_instance;

  GArray *values; /* IgiMoveValue */
  IgiWorker *worker;
};

typedef struct
{
  IgiWorker *worker;
  const IgiPosition *position;
  gboolean posted;
  GArray *proved; /* the IgiMoveValues that the shipped proofs give */
} Progress;

G_DEFINE_FINAL_TYPE (IgiAnalysis, igi_analysis, G_TYPE_OBJECT)

static IgiMoveValue
make_value (const IgiPosition *position, const IgiRootMove *move)
{
  return (IgiMoveValue){
    .move = move->line.moves[0],
    .chances = igi_chances_from_score (position->rules, move->score),
    .moves_to_end = igi_count_moves_to_end (move->score),
    .captured = igi_report_move (position, &move->line.moves[0]).captured,
    .line = move->line,
    .depth = move->depth,
  };
}

static bool
collect_proved (const IgiMove *move, const IgiPosition *after, void *data)
{
  Progress *progress = data;
  IgiProofVerdict verdict = igi_proofs_judge_move (progress->position, move);

  if (verdict.outcome != IGI_PROVED_NOTHING)
    {
      IgiRootMove proved = igi_proved_root_move (progress->position, &verdict);
      IgiMoveValue value = make_value (progress->position, &proved);

      /* A score cannot tell of the longest proofs. */
      value.moves_to_end = (verdict.outcome == IGI_PROVED_WIN ? 1 : -1) * ((verdict.plies + 1) / 2);
      g_array_append_val (progress->proved, value);
    }
  return !*igi_worker_get_stop (progress->worker);
}

static void
prefer_proof (IgiMoveValue *value, const GArray *proved)
{
  for (guint i = 0; i < proved->len && value->moves_to_end == 0; i++)
    if (igi_move_equal (&g_array_index (proved, IgiMoveValue, i).move, &value->move))
      {
        int depth = value->depth;

        *value = g_array_index (proved, IgiMoveValue, i);
        value->depth = depth;
      }
}

/* Quick wins first and quick losses last. The sort is stable, so estimates keep their order. */
static int
compare_values (gconstpointer a, gconstpointer b)
{
  int first = ((const IgiMoveValue *) a)->moves_to_end;
  int second = ((const IgiMoveValue *) b)->moves_to_end;

  return first * second > 0 ? first - second : second - first;
}

static void
post_values (const IgiSearchReport *report, void *data)
{
  Progress *progress = data;
  GArray *values = g_array_sized_new (FALSE, FALSE, sizeof (IgiMoveValue), report->n_moves);

  for (int i = 0; i < report->n_moves; i++)
    {
      IgiMoveValue value = make_value (progress->position, &report->moves[i]);

      prefer_proof (&value, progress->proved);
      g_array_append_val (values, value);
    }
  g_array_sort (values, compare_values);
  igi_worker_post (progress->worker, values);
  progress->posted = TRUE;
}

static void
analyse (IgiWorker *worker, gpointer position)
{
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  IgiSearchRequest request =
      igi_coach_search_request (IGI_ANALYSIS_NODES, igi_worker_get_stop (worker));
  g_autoptr (GArray) proved = g_array_new (FALSE, FALSE, sizeof (IgiMoveValue));
  Progress progress = { worker, position, FALSE, proved };
  IgiSearchReport report;

  igi_move_foreach (position, collect_proved, &progress);
  request.every_move = true;
  request.on_depth = post_values;
  request.data = &progress;
  report = igi_search_run (search, position, &request);

  /* The last report mixes two depths, so it serves only if no depth was completed. */
  if (!progress.posted && !*request.stop)
    post_values (&report, &progress);
  igi_worker_post (worker, g_array_new (FALSE, FALSE, sizeof (IgiMoveValue)));
}

/* An empty array is the last. */
static void
receive_values (gpointer owner, GPtrArray *results)
{
  IgiAnalysis *self = owner;

  for (guint i = 0; i < results->len; i++)
    {
      GArray *values = results->pdata[i];

      if (values->len == 0)
        g_clear_pointer (&self->worker, igi_worker_stop);
      else
        {
          g_array_unref (self->values);
          self->values = g_array_ref (values);
        }
    }
  g_signal_emit_by_name (self, "changed");
}

static void
igi_analysis_finalize (GObject *object)
{
  IgiAnalysis *self = IGI_ANALYSIS (object);

  g_clear_pointer (&self->worker, igi_worker_stop);
  g_array_unref (self->values);

  G_OBJECT_CLASS (igi_analysis_parent_class)->finalize (object);
}

static void
igi_analysis_class_init (IgiAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_analysis_finalize;

  g_signal_new ("changed", IGI_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
igi_analysis_init (IgiAnalysis *self)
{
  self->values = g_array_new (FALSE, FALSE, sizeof (IgiMoveValue));
}

IgiAnalysis *
igi_analysis_new (const IgiPosition *position)
{
  static const IgiWorkerFuncs funcs = { analyse, receive_values, g_free,
                                        (GDestroyNotify) g_array_unref };
  IgiAnalysis *self;

  g_return_val_if_fail (position != NULL, NULL);

  self = g_object_new (IGI_TYPE_ANALYSIS, NULL);
  if (igi_position_result (position) == IGI_RESULT_NONE)
    self->worker = igi_worker_start (&funcs, g_memdup2 (position, sizeof *position), self);
  return self;
}

gboolean
igi_analysis_is_running (IgiAnalysis *self)
{
  return self->worker != NULL;
}

const IgiMoveValue *
igi_analysis_get_values (IgiAnalysis *self, guint *n_values)
{
  g_return_val_if_fail (IGI_IS_ANALYSIS (self) && n_values != NULL, NULL);

  *n_values = self->values->len;
  return (const IgiMoveValue *) self->values->data;
}
