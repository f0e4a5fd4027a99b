/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/igi-search-task.h"

typedef struct
{
  GTask *task;
  IgiSearchTaskFunc func;
  atomic_bool stop;
  gulong cancelled_id;
} SearchTask;

IgiSearch *
igi_search_new_or_abort (size_t table_mib)
{
  IgiSearch *search = igi_search_new (table_mib);

  if (search == NULL)
    g_error ("No memory for a search");
  return search;
}

static void
on_cancelled (GCancellable *cancellable, SearchTask *self)
{
  self->stop = true;
}

static gboolean
deliver (gpointer data)
{
  g_autofree SearchTask *self = data;
  g_autoptr (GTask) task = self->task;

  g_cancellable_disconnect (g_task_get_cancellable (task), self->cancelled_id);
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static gpointer
search_in_thread (gpointer data)
{
  SearchTask *self = data;
  IgiSearch *search = igi_search_new_or_abort (IGI_TASK_TABLE_MIB);
  g_autoptr (GSource) idle = g_idle_source_new ();

  self->func (search, &self->stop, g_task_get_task_data (self->task));
  igi_search_free (search);

  /* The task goes back to its own thread, so that nothing is finalized on this one. */
  g_source_set_priority (idle, G_PRIORITY_DEFAULT);
  g_source_set_callback (idle, deliver, self, NULL);
  g_source_attach (idle, g_task_get_context (self->task));
  return NULL;
}

void
igi_search_task_run (GTask *task, IgiSearchTaskFunc func)
{
  GCancellable *cancellable = g_task_get_cancellable (task);
  SearchTask *self = g_new0 (SearchTask, 1);

  self->task = g_object_ref (task);
  self->func = func;
  if (cancellable != NULL)
    self->cancelled_id = g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), self, NULL);

  /* Not GTask's pool, whose threads linger and wake when the app should be idle. */
  g_thread_unref (g_thread_new ("igi-search", search_in_thread, self));
}
