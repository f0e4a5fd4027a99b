/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-thinker.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <sys/resource.h>

#include "game/igi-computer.h"
#include "search/igi-level.h"

enum
{
  TABLE_MIB = 8,
  NICENESS = 10, /* not the lowest priority, at which a busy machine would hardly think at all */
  ROUND_MS = 2000,
  LEAST_SHARE_MS = 50,
  RETRY_SECONDS = 1,
};

typedef struct
{
  IgiThinker *thinker;
  IgiThought thought;
  gint64 added_time;
  guint n_queued; /* igi_thinker_count() when it was added */
  IgiTimer retry;

  GThread *thread; /* while it is under way */
  atomic_bool stop;
} Job;

struct _IgiThinker
{
  IgiReactor *reactor;
  int n_threads;
  IgiThoughtFunc func;
  gpointer data;

  GHashTable *by_code; /* of Job; without those that are cancelled and still running */
  GQueue waiting;
  GQueue running;

  /* A thread's last act is to write its job here. A lock or a join would make the server's loop
   * wait for a thread of low priority. */
  int finished[2];
  GSource *source;
};

/* The longest that one move may take, in milliseconds. */
static gint64
share_time (int n_threads, guint n_thoughts)
{
  return MAX (LEAST_SHARE_MS, (gint64) ROUND_MS * n_threads / MAX (n_thoughts, 1));
}

guint
igi_thinker_count (IgiThinker *self)
{
  return g_hash_table_size (self->by_code);
}

static IgiMove
choose_move (const IgiThought *thought, const atomic_bool *stop)
{
  IgiSearchRequest request = igi_skill_request (igi_level_get_skill (thought->level),
                                                thought->position.rules, g_random_int ());
  IgiSearch *search = igi_search_new (TABLE_MIB);
  gint64 limit_us = thought->time_limit * 1000;
  IgiMove move;

  if (search == NULL)
    g_error ("No memory for the computer's search");
  if (limit_us > 0 && (request.limits.time_us == 0 || request.limits.time_us > limit_us))
    request.limits.time_us = limit_us;
  request.stop = stop;
  move = igi_search_run (search, &thought->position, &request).moves[0].line.moves[0];
  igi_search_free (search);
  return move;
}

/* Each job has a new thread, since a pool would pass its low priority on to other work. */
static gpointer
think (gpointer data)
{
  Job *job = data;
  IgiThought *thought = &job->thought;
  g_autoptr (GRand) rand = g_rand_new ();

  /* On Linux this concerns the calling thread alone. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + NICENESS);
  if (thought->is_opening)
    igi_computer_open (&thought->opening, thought->seat, &thought->terms,
                       igi_level_get_skill (thought->level), rand);
  else
    thought->move = choose_move (thought, &job->stop);
  while (write (job->thinker->finished[1], (const void *) &data, sizeof data) < 0)
    if (errno != EINTR)
      g_error ("The computer's move cannot be handed over: %s", g_strerror (errno));
  return NULL;
}

static void
deliver (gpointer data)
{
  Job *job = data;
  IgiThinker *self = job->thinker;

  g_hash_table_remove (self->by_code, job->thought.code.text);
  if (self->func (&job->thought, self->data) ||
      g_hash_table_contains (self->by_code, job->thought.code.text))
    {
      g_free (job);
      return;
    }
  g_hash_table_insert (self->by_code, job->thought.code.text, job);
  igi_reactor_set_timer (self->reactor, &job->retry, RETRY_SECONDS);
}

static void start_jobs (IgiThinker *self);

static gboolean
on_finished (int fd, GIOCondition condition, gpointer data)
{
  IgiThinker *self = data;
  gpointer address;
  Job *job;

  if (read (fd, (void *) &address, sizeof address) != sizeof address)
    return G_SOURCE_CONTINUE;
  job = address;
  g_queue_remove (&self->running, job);
  g_clear_pointer (&job->thread, g_thread_unref);
  if (job->stop)
    g_free (job);
  else
    deliver (job);
  start_jobs (self);
  return G_SOURCE_CONTINUE;
}

static void
start (IgiThinker *self, Job *job)
{
  IgiThought *thought = &job->thought;

  /* The earlier count keeps the last jobs of a burst from each taking a whole round. */
  gint64 share = share_time (self->n_threads, MAX (job->n_queued, igi_thinker_count (self)));

  /* The other levels take milliseconds, and would not be themselves if they were cut short. */
  if (thought->level == IGI_LEVEL_STRONGEST &&
      (thought->time_limit == 0 || thought->time_limit > share))
    thought->time_limit = share;
  thought->waited = (g_get_monotonic_time () - job->added_time) / 1000;

  g_queue_push_tail (&self->running, job);
  job->thread = g_thread_new ("igi-thinker", think, job);
}

static void
start_jobs (IgiThinker *self)
{
  while (self->running.length < (guint) self->n_threads && self->waiting.length > 0)
    start (self, g_queue_pop_head (&self->waiting));
}

void
igi_thinker_add (IgiThinker *self, const IgiThought *thought)
{
  Job *job;

  if (g_hash_table_contains (self->by_code, thought->code.text))
    return;
  job = g_new0 (Job, 1);
  job->thinker = self;
  job->thought = *thought;
  job->added_time = g_get_monotonic_time ();
  job->retry = (IgiTimer){ .func = deliver, .data = job };
  g_hash_table_insert (self->by_code, job->thought.code.text, job);
  job->n_queued = igi_thinker_count (self);
  g_queue_push_tail (&self->waiting, job);
  start_jobs (self);
}

/* A job that is under way is freed when its thread has ended. */
static void
drop (gpointer code, gpointer data, gpointer user_data)
{
  Job *job = data;

  job->stop = true;
  if (job->thread != NULL)
    return;
  g_queue_remove (&job->thinker->waiting, job);
  igi_timer_cancel (&job->retry);
  g_free (job);
}

void
igi_thinker_cancel (IgiThinker *self, const IgiCode *code)
{
  gpointer job;

  if (g_hash_table_steal_extended (self->by_code, code->text, NULL, &job))
    drop (NULL, job, NULL);
}

IgiThinker *
igi_thinker_new (
    IgiReactor *reactor, int n_threads, IgiThoughtFunc func, gpointer data, GError **error)
{
  IgiThinker *self;
  int finished[2];

  if (!g_unix_open_pipe (finished, O_CLOEXEC, error))
    return NULL;
  self = g_new (IgiThinker, 1);
  *self = (IgiThinker){
    .reactor = reactor,
    .n_threads = n_threads,
    .func = func,
    .data = data,
    .by_code = g_hash_table_new (g_str_hash, g_str_equal),
    .finished = { finished[0], finished[1] },
    .source = g_unix_fd_source_new (finished[0], G_IO_IN),
  };
  g_source_set_callback (self->source, G_SOURCE_FUNC (on_finished), self, NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());
  return self;
}

void
igi_thinker_free (IgiThinker *self)
{
  Job *job;

  g_hash_table_foreach (self->by_code, drop, NULL);
  g_hash_table_unref (self->by_code);
  while ((job = g_queue_pop_head (&self->running)) != NULL)
    {
      g_thread_join (job->thread);
      g_free (job);
    }
  g_source_destroy (self->source);
  g_source_unref (self->source);
  close (self->finished[0]);
  close (self->finished[1]);
  g_free (self);
}
