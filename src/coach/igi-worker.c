/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-worker.h"

enum
{
  BATCH_MS = 50
};

struct IgiWorker
{
  const IgiWorkerFuncs *funcs;
  gpointer job;
  gpointer owner;
  GMainContext *context;
  GAsyncQueue *results;
  atomic_bool delivery_due;
  atomic_bool stop;
};

static void
clear_worker (gpointer data)
{
  IgiWorker *worker = data;

  worker->funcs->free_job (worker->job);
  g_async_queue_unref (worker->results);
  g_main_context_unref (worker->context);
}

static void
release_worker (gpointer worker)
{
  g_atomic_rc_box_release_full (worker, clear_worker);
}

static gpointer
run (gpointer data)
{
  IgiWorker *worker = data;

  worker->funcs->work (worker, worker->job);
  release_worker (worker);
  return NULL;
}

IgiWorker *
igi_worker_start (const IgiWorkerFuncs *funcs, gpointer job, gpointer owner)
{
  IgiWorker *worker = g_atomic_rc_box_new0 (IgiWorker);

  worker->funcs = funcs;
  worker->job = job;
  worker->owner = owner;
  worker->context = g_main_context_ref_thread_default ();
  worker->results = g_async_queue_new_full (funcs->free_result);
  g_thread_unref (g_thread_new ("igi-coach", run, g_atomic_rc_box_acquire (worker)));
  return worker;
}

void
igi_worker_stop (IgiWorker *worker)
{
  worker->stop = true;
  release_worker (worker);
}

const atomic_bool *
igi_worker_get_stop (IgiWorker *worker)
{
  return &worker->stop;
}

static gboolean
deliver (gpointer data)
{
  IgiWorker *worker = data;
  g_autoptr (GPtrArray) batch = g_ptr_array_new_with_free_func (worker->funcs->free_result);
  gpointer result;

  worker->delivery_due = false;
  while ((result = g_async_queue_try_pop (worker->results)) != NULL)
    g_ptr_array_add (batch, result);
  if (!worker->stop && batch->len > 0)
    worker->funcs->receive (worker->owner, batch);
  return G_SOURCE_REMOVE;
}

void
igi_worker_post (IgiWorker *worker, gpointer result)
{
  g_autoptr (GSource) timeout = NULL;

  g_async_queue_push (worker->results, result);
  if (atomic_exchange (&worker->delivery_due, true))
    return;

  timeout = g_timeout_source_new (BATCH_MS);
  g_source_set_callback (timeout, deliver, g_atomic_rc_box_acquire (worker), release_worker);
  g_source_attach (timeout, worker->context);
}
