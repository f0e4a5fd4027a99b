/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs a job on a thread of its own, and brings its results back to the caller's main context in
 * batches, so that a quick job cannot flood it. */

#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct IgiWorker IgiWorker;

typedef struct
{
  void (*work) (IgiWorker *worker, gpointer job); /* on the worker's thread */
  void (*receive) (gpointer owner, GPtrArray *results);
  GDestroyNotify free_job; /* these two on either thread */
  GDestroyNotify free_result;
} IgiWorkerFuncs;

/* Takes @job, which must share nothing with @owner. @funcs must be static. */
IgiWorker *igi_worker_start (const IgiWorkerFuncs *funcs, gpointer job, gpointer owner);

/* Releases @worker without waiting for its thread. The owner receives nothing more. */
void igi_worker_stop (IgiWorker *worker);

/* These two are for the job. */
const atomic_bool *igi_worker_get_stop (IgiWorker *worker);
void igi_worker_post (IgiWorker *worker, gpointer result);
