/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-active-games.h"

#include "server/igi-database.h"

typedef struct
{
  char *folder;
  IgiCode except;
} Query;

static void
query_free (gpointer data)
{
  Query *query = data;

  g_free (query->folder);
  g_free (query);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Query *query = data;

  g_task_return_boolean (task, igi_database_has_active_game (query->folder, &query->except));
}

void
igi_active_games_find_async (const char *folder,
                             const IgiCode *except,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Query *query = g_new0 (Query, 1);

  query->folder = g_strdup (folder);
  if (except != NULL)
    query->except = *except;
  g_task_set_source_tag (task, igi_active_games_find_async);
  g_task_set_task_data (task, query, query_free);
  g_task_run_in_thread (task, find_in_thread);
}

gboolean
igi_active_games_find_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), TRUE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}
