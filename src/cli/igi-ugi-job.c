/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/igi-ugi-job.h"

#include "cli/igi-ugi-text.h"
#include "game/igi-clock.h"
#include "rules/igi-notation.h"
#include "search/igi-sowing.h"

enum
{
  REPLY_MARGIN_US = 1000, /* to unwind the search and print */
};

/* Far past any game, and still safe to count in microseconds. */
#define MAX_MS G_GINT64_CONSTANT (1000000000000)

typedef enum
{
  DEPTH,
  NODES,
  MOVETIME,
  P1TIME,
  P2TIME,
  P1INC,
  P2INC,
  MOVESTOGO,
  PERFT,
  N_PARAMETERS,
} GoParameter;

/* A manager may report a clock that has run below zero. */
static const struct
{
  const char *name;
  gint64 min;
  gint64 max;
} parameters[N_PARAMETERS] = {
  [DEPTH] = { "depth", 1, G_MAXINT },       [NODES] = { "nodes", 1, G_MAXINT64 },
  [MOVETIME] = { "movetime", 0, MAX_MS },   [P1TIME] = { "p1time", -MAX_MS, MAX_MS },
  [P2TIME] = { "p2time", -MAX_MS, MAX_MS }, [P1INC] = { "p1inc", 0, MAX_MS },
  [P2INC] = { "p2inc", 0, MAX_MS },         [MOVESTOGO] = { "movestogo", 1, G_MAXINT },
  [PERFT] = { "perft", 0, IGI_MAX_DEPTH },
};

typedef struct
{
  gint64 value[N_PARAMETERS];
  gboolean given[N_PARAMETERS];
  gboolean infinite;
} GoArguments;

struct IgiUgiJob
{
  IgiUgiJobKind kind;
  IgiUgiJobSetup setup;
  IgiSearchRequest request;
  int perft_depth;
  uint64_t nodes_printed;

  GThread *thread;
  GSourceOnceFunc on_done;
  gpointer data;

  atomic_bool stop;
  GMutex mutex;
  GCond stopped;
};

static gboolean
read_arguments (char **words, GoArguments *arguments, GError **error)
{
  guint n_words = g_strv_length (words);

  for (; *words != NULL; words++)
    {
      int which = 0;

      if (g_str_equal (*words, "infinite"))
        {
          arguments->infinite = TRUE;
          continue;
        }
      while (which < N_PARAMETERS && !g_str_equal (*words, parameters[which].name))
        which++;
      if (which == N_PARAMETERS)
        return igi_ugi_set_error (error, "go does not know \"%s\"", *words);

      words++;
      if (!igi_ugi_read_number (parameters[which].name, *words, parameters[which].min,
                                parameters[which].max, &arguments->value[which], error))
        return FALSE;
      arguments->given[which] = TRUE;
    }

  if (arguments->given[PERFT] && n_words > 2)
    return igi_ugi_set_error (error, "go perft takes a depth and nothing else");
  return TRUE;
}

/* 0 if nothing limits the time. */
static int64_t
allot_time_us (const GoArguments *arguments, IgiSide side)
{
  GoParameter clock = side == IGI_SOUTH ? P1TIME : P2TIME;
  GoParameter increment = side == IGI_SOUTH ? P1INC : P2INC;
  gint64 allotted = G_MAXINT64;

  if (!arguments->given[MOVETIME] && !arguments->given[clock])
    return 0;

  if (arguments->given[MOVETIME])
    allotted = arguments->value[MOVETIME] * 1000;
  if (arguments->given[clock])
    {
      gint64 left = arguments->value[clock] * 1000;
      gint64 moves =
          arguments->given[MOVESTOGO] ? arguments->value[MOVESTOGO] : IGI_EXPECTED_MOVES_LEFT;
      gint64 share = igi_clocks_allot (left, arguments->value[increment] * 1000, moves);

      allotted = MIN (allotted, share);
    }
  return MAX (1, allotted - MIN (REPLY_MARGIN_US, allotted / 20));
}

/* Of two limits, where 0 is none. */
static gint64
tighter (gint64 a, gint64 b)
{
  return a == 0 || b == 0 ? MAX (a, b) : MIN (a, b);
}

static void
apply_limits (IgiLimits *limits, const IgiUgiJobSetup *setup, const GoArguments *arguments)
{
  gint64 depth = MIN (arguments->value[DEPTH], IGI_MAX_DEPTH);
  gint64 nodes = arguments->value[NODES];
  int64_t time_us = allot_time_us (arguments, setup->position.side);
  gboolean own_budget = !arguments->infinite && depth == 0 && nodes == 0 && time_us == 0;

  /* A lower skill's limits are what makes it that skill, so they always hold. */
  if (setup->skill == IGI_SKILL_STRONGEST && !own_budget)
    *limits = (IgiLimits){ 0 };
  limits->depth = (int) tighter (limits->depth, depth);
  limits->nodes = tighter ((gint64) limits->nodes, nodes);
  limits->time_us = tighter (limits->time_us, time_us);
}

static void
print_info (const IgiSearchReport *report, void *data)
{
  IgiUgiJob *job = data;
  const IgiRootMove *best = &report->moves[0];
  g_autoptr (GString) line = g_string_new (NULL);

  for (int i = 0; i < best->line.length; i++)
    g_string_append_printf (line, " %s",
                            igi_move_format (job->setup.position.rules, &best->line.moves[i]).text);
  igi_ugi_print ("info depth %d score cp %d nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT
                 " pv%s",
                 best->depth, best->score, report->nodes, report->time_us / 1000, line->str);
  job->nodes_printed = report->nodes;
}

IgiUgiJob *
igi_ugi_job_new (const IgiUgiJobSetup *setup, char **words, GError **error)
{
  GoArguments arguments = { 0 };
  IgiUgiJob *job;

  if (!read_arguments (words, &arguments, error))
    return NULL;

  job = g_new0 (IgiUgiJob, 1);
  if (arguments.given[PERFT])
    job->kind = IGI_UGI_JOB_PERFT;
  else
    job->kind = arguments.infinite ? IGI_UGI_JOB_INFINITE : IGI_UGI_JOB_SEARCH;
  job->setup = *setup;
  job->perft_depth = (int) arguments.value[PERFT];
  job->nodes_printed = G_MAXUINT64;
  g_mutex_init (&job->mutex);
  g_cond_init (&job->stopped);

  job->request = igi_skill_request (setup->skill, setup->position.rules, setup->seed);
  job->request.extra_threads = setup->skill == IGI_SKILL_STRONGEST ? setup->threads - 1 : 0;
  job->request.stop = &job->stop;
  job->request.on_depth = print_info;
  job->request.data = job;
  /* Scripts that time or count a search start it from the usual board, which is proved. */
  job->request.spends_budget = arguments.infinite || arguments.given[DEPTH] ||
                               arguments.given[NODES] || arguments.given[MOVETIME];
  apply_limits (&job->request.limits, setup, &arguments);
  return job;
}

static void
wait_for_stop (IgiUgiJob *job)
{
  g_mutex_lock (&job->mutex);
  while (!job->stop)
    g_cond_wait (&job->stopped, &job->mutex);
  g_mutex_unlock (&job->mutex);
}

static void
run_search (IgiUgiJob *job)
{
  const IgiPosition *position = &job->setup.position;
  IgiSearchReport report = igi_search_run (job->setup.search, position, &job->request);

  if (report.n_moves > 0 && report.nodes != job->nodes_printed)
    print_info (&report, job);
  if (job->kind == IGI_UGI_JOB_INFINITE)
    wait_for_stop (job);

  if (report.n_moves == 0)
    igi_ugi_print ("bestmove 0000");
  else
    igi_ugi_print ("bestmove %s",
                   igi_move_format (position->rules, &report.moves[0].line.moves[0]).text);
}

static void
run_perft (IgiUgiJob *job)
{
  uint64_t count = igi_perft (&job->setup.position, job->perft_depth, &job->stop);

  if (job->stop)
    igi_ugi_print ("info string error: perft was stopped before its end");
  else
    igi_ugi_print ("nodes %" G_GUINT64_FORMAT, count);
}

static gpointer
work (gpointer data)
{
  IgiUgiJob *job = data;

  if (job->kind == IGI_UGI_JOB_PERFT)
    run_perft (job);
  else
    run_search (job);
  g_idle_add_once (job->on_done, job->data);
  return NULL;
}

void
igi_ugi_job_start (IgiUgiJob *job, GSourceOnceFunc on_done, gpointer data)
{
  g_return_if_fail (job->thread == NULL);

  job->on_done = on_done;
  job->data = data;
  job->thread = g_thread_new ("igi-ugi-job", work, job);
}

IgiUgiJobKind
igi_ugi_job_get_kind (const IgiUgiJob *job)
{
  return job->kind;
}

void
igi_ugi_job_stop (IgiUgiJob *job)
{
  g_mutex_lock (&job->mutex);
  job->stop = true;
  g_cond_signal (&job->stopped);
  g_mutex_unlock (&job->mutex);
}

gboolean
igi_ugi_job_is_stopped (const IgiUgiJob *job)
{
  return job->stop;
}

void
igi_ugi_job_free (IgiUgiJob *job)
{
  g_thread_join (job->thread);
  g_mutex_clear (&job->mutex);
  g_cond_clear (&job->stopped);
  g_free (job);
}
