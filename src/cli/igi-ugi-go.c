/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/igi-ugi-go.h"

#include "cli/igi-ugi-text.h"
#include "rules/igi-notation.h"
#include "search/igi-perft.h"

enum
{
  EXPECTED_MOVES_LEFT = 20,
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
} Parameter;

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
} Arguments;

struct IgiGo
{
  IgiGoKind kind;
  IgiGoSetup setup;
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
read_arguments (char **words, Arguments *arguments, GError **error)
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
        return igi_ugi_refuse (error, "go does not know \"%s\"", *words);

      words++;
      if (!igi_ugi_read_number (parameters[which].name, *words, parameters[which].min,
                                parameters[which].max, &arguments->value[which], error))
        return FALSE;
      arguments->given[which] = TRUE;
    }

  if (arguments->given[PERFT] && n_words > 2)
    return igi_ugi_refuse (error, "go perft takes a depth and nothing else");
  return TRUE;
}

/* 0 if nothing limits the time. */
static int64_t
allot_time_us (const Arguments *arguments, IgiSide side)
{
  Parameter clock = side == IGI_SOUTH ? P1TIME : P2TIME;
  Parameter increment = side == IGI_SOUTH ? P1INC : P2INC;
  gint64 allotted = G_MAXINT64;

  if (!arguments->given[MOVETIME] && !arguments->given[clock])
    return 0;

  if (arguments->given[MOVETIME])
    allotted = arguments->value[MOVETIME] * 1000;
  if (arguments->given[clock])
    {
      gint64 left = arguments->value[clock] * 1000;
      gint64 moves =
          arguments->given[MOVESTOGO] ? arguments->value[MOVESTOGO] : EXPECTED_MOVES_LEFT;
      gint64 share = left / moves + arguments->value[increment] * 1000 * 3 / 4;

      allotted = MIN (allotted, MIN (share, left / 2));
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
apply_limits (IgiLimits *limits, const IgiGoSetup *setup, const Arguments *arguments)
{
  gint64 depth = MIN (arguments->value[DEPTH], IGI_MAX_DEPTH);
  gint64 nodes = arguments->value[NODES];
  int64_t time_us = allot_time_us (arguments, setup->position.side);
  gboolean own_budget = !arguments->infinite && depth == 0 && nodes == 0 && time_us == 0;

  /* A lower level's limits are what makes it that level, so they always hold. */
  if (setup->level == IGI_LEVEL_STRONGEST && !own_budget)
    *limits = (IgiLimits){ 0 };
  limits->depth = (int) tighter (limits->depth, depth);
  limits->nodes = tighter ((gint64) limits->nodes, nodes);
  limits->time_us = tighter (limits->time_us, time_us);
}

static void
print_info (const IgiSearchReport *report, void *data)
{
  IgiGo *go = data;
  const IgiRootMove *best = &report->moves[0];
  g_autoptr (GString) line = g_string_new (NULL);

  for (int i = 0; i < best->line.length; i++)
    g_string_append_printf (line, " %s",
                            igi_move_format (go->setup.position.rules, &best->line.moves[i]).text);
  igi_ugi_say ("info depth %d score cp %d nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT
               " pv%s",
               best->depth, best->score, report->nodes, report->time_us / 1000, line->str);
  go->nodes_printed = report->nodes;
}

IgiGo *
igi_go_new (const IgiGoSetup *setup, char **words, GError **error)
{
  Arguments arguments = { 0 };
  IgiGo *go;

  if (!read_arguments (words, &arguments, error))
    return NULL;

  go = g_new0 (IgiGo, 1);
  if (arguments.given[PERFT])
    go->kind = IGI_GO_PERFT;
  else
    go->kind = arguments.infinite ? IGI_GO_INFINITE : IGI_GO_SEARCH;
  go->setup = *setup;
  go->perft_depth = (int) arguments.value[PERFT];
  go->nodes_printed = G_MAXUINT64;
  g_mutex_init (&go->mutex);
  g_cond_init (&go->stopped);

  go->request = igi_level_request (setup->level, setup->seed);
  go->request.extra_threads = setup->level == IGI_LEVEL_STRONGEST ? setup->threads - 1 : 0;
  go->request.stop = &go->stop;
  go->request.on_depth = print_info;
  go->request.data = go;
  apply_limits (&go->request.limits, setup, &arguments);
  return go;
}

static void
wait_for_stop (IgiGo *go)
{
  g_mutex_lock (&go->mutex);
  while (!go->stop)
    g_cond_wait (&go->stopped, &go->mutex);
  g_mutex_unlock (&go->mutex);
}

static void
run_search (IgiGo *go)
{
  const IgiPosition *position = &go->setup.position;
  IgiSearchReport report = igi_search_run (go->setup.search, position, &go->request);

  if (report.n_moves > 0 && report.nodes != go->nodes_printed)
    print_info (&report, go);
  if (go->kind == IGI_GO_INFINITE)
    wait_for_stop (go);

  if (report.n_moves == 0)
    igi_ugi_say ("bestmove 0000");
  else
    igi_ugi_say ("bestmove %s",
                 igi_move_format (position->rules, &report.moves[0].line.moves[0]).text);
}

static void
run_perft (IgiGo *go)
{
  uint64_t count = igi_perft (&go->setup.position, go->perft_depth, &go->stop);

  if (go->stop)
    igi_ugi_say ("info string error: perft was stopped before its end");
  else
    igi_ugi_say ("nodes %" G_GUINT64_FORMAT, count);
}

static gpointer
work (gpointer data)
{
  IgiGo *go = data;

  if (go->kind == IGI_GO_PERFT)
    run_perft (go);
  else
    run_search (go);
  g_idle_add_once (go->on_done, go->data);
  return NULL;
}

void
igi_go_start (IgiGo *go, GSourceOnceFunc on_done, gpointer data)
{
  g_return_if_fail (go->thread == NULL);

  go->on_done = on_done;
  go->data = data;
  go->thread = g_thread_new ("igi-go", work, go);
}

IgiGoKind
igi_go_get_kind (const IgiGo *go)
{
  return go->kind;
}

void
igi_go_stop (IgiGo *go)
{
  g_mutex_lock (&go->mutex);
  go->stop = true;
  g_cond_signal (&go->stopped);
  g_mutex_unlock (&go->mutex);
}

gboolean
igi_go_is_stopped (const IgiGo *go)
{
  return go->stop;
}

void
igi_go_free (IgiGo *go)
{
  g_thread_join (go->thread);
  g_mutex_clear (&go->mutex);
  g_cond_clear (&go->stopped);
  g_free (go);
}
