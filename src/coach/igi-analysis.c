/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-analysis.h"

#include "coach/igi-captures.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-worker.h"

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
} Progress;

G_DEFINE_FINAL_TYPE (IgiAnalysis, igi_analysis, G_TYPE_OBJECT)

static void
post_values (const IgiSearchReport *report, void *data)
{
  Progress *progress = data;
  GArray *values = g_array_sized_new (FALSE, FALSE, sizeof (IgiMoveValue), report->n_moves);

  for (int i = 0; i < report->n_moves; i++)
    {
      const IgiRootMove *searched = &report->moves[i];
      IgiMoveValue value = {
        .move = searched->line.moves[0],
        .chances = igi_chances_from_score (progress->position->rules, searched->score),
        .moves_to_end = igi_count_moves_to_end (searched->score),
        .captured = igi_report_move (progress->position, &searched->line.moves[0]).captured,
        .line = searched->line,
        .depth = searched->depth,
      };

      g_array_append_val (values, value);
    }
  igi_worker_post (progress->worker, values);
  progress->posted = TRUE;
}

static void
analyse (IgiWorker *worker, gpointer position)
{
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  IgiSearchRequest request =
      igi_coach_search_request (IGI_ANALYSIS_NODES, igi_worker_get_stop (worker));
  Progress progress = { worker, position, FALSE };
  IgiSearchReport report;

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
