/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-advice.h"

#include "coach/igi-thinking.h"

IgiAdvice
igi_advice_find (IgiSearch *search, const IgiPosition *position, const IgiSearchRequest *request)
{
  const IgiRootMove *best;

  g_return_val_if_fail (igi_position_result (position) == IGI_RESULT_NONE, (IgiAdvice){ 0 });

  best = igi_search_run (search, position, request).moves;
  return (IgiAdvice){ *position, best->line.moves[0], igi_find_reason (position, best) };
}

static void
on_cancelled (GCancellable *cancellable, gpointer stop)
{
  *(atomic_bool *) stop = true;
}

static gpointer
think (gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (IgiSearch) search = igi_thinking_new_search ();
  GCancellable *cancellable = g_task_get_cancellable (task);
  IgiAdvice *advice = g_task_get_task_data (task);
  atomic_bool stop = false;
  IgiSearchRequest request = igi_thinking_request (IGI_HINT_NODES, &stop);
  gulong cancelled_id = 0;

  if (cancellable != NULL)
    cancelled_id = g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), &stop, NULL);
  *advice = igi_advice_find (search, &advice->position, &request);
  g_cancellable_disconnect (cancellable, cancelled_id);
  g_task_return_boolean (task, TRUE);
  return NULL;
}

void
igi_advice_find_async (const IgiPosition *position,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  IgiAdvice *advice;
  GTask *task;

  g_return_if_fail (position != NULL && igi_position_result (position) == IGI_RESULT_NONE);
  g_return_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable));

  advice = g_new0 (IgiAdvice, 1);
  advice->position = *position;
  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_advice_find_async);
  g_task_set_task_data (task, advice, g_free);

  /* Not GTask's pool, whose threads linger and wake when the app should be idle. */
  g_thread_unref (g_thread_new ("igi-advice", think, task));
}

gboolean
igi_advice_find_finish (GAsyncResult *result, IgiAdvice *advice, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);
  g_return_val_if_fail (advice != NULL, FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  *advice = *(const IgiAdvice *) g_task_get_task_data (G_TASK (result));
  return TRUE;
}
