/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/igi-store-private.h"

#include "learn/igi-learner-private.h"
#include "store/igi-learner-folder.h"

typedef struct
{
  GPtrArray *learners;
  GError *error;
} LoadedLearners;

static void
save_learner (IgiStore *self, IgiLearner *learner)
{
  g_autofree char *text = igi_learner_format (learner);

  igi_store_write (self, igi_learner_folder_write, igi_learner_get_id (learner), text);
}

/* FALSE if a learner with its id is already being watched. */
static gboolean
watch_learner (IgiStore *self, IgiLearner *learner)
{
  const char *id = igi_learner_get_id (learner);

  if (g_hash_table_contains (self->learners, id))
    return FALSE;
  g_hash_table_insert (self->learners, g_strdup (id), g_object_ref (learner));
  g_signal_connect_object (learner, "changed", G_CALLBACK (save_learner), self, G_CONNECT_SWAPPED);
  return TRUE;
}

void
igi_store_keep_learner (IgiStore *self, IgiLearner *learner)
{
  g_return_if_fail (IGI_IS_STORE (self) && IGI_IS_LEARNER (learner));

  if (watch_learner (self, learner) &&
      (igi_learner_get_name (learner) != NULL || igi_learner_has_begun (learner)))
    save_learner (self, learner);
}

void
igi_store_remove_learner (IgiStore *self, IgiLearner *learner)
{
  g_return_if_fail (IGI_IS_STORE (self) && IGI_IS_LEARNER (learner));

  g_signal_handlers_disconnect_by_func (learner, save_learner, self);
  igi_store_write (self, igi_learner_folder_write, igi_learner_get_id (learner), NULL);
  g_hash_table_remove (self->learners, igi_learner_get_id (learner));
}

static void
loaded_learners_free (gpointer data)
{
  LoadedLearners *loaded = data;

  g_ptr_array_unref (loaded->learners);
  g_clear_error (&loaded->error);
  g_free (loaded);
}

static void
load_learners_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  LoadedLearners *loaded = g_new0 (LoadedLearners, 1);
  IgiStore *self = store;

  g_mutex_lock (&self->disk_lock);
  igi_store_write_saves (self, NULL);
  loaded->learners = igi_learner_folder_load (self->directory, &loaded->error);
  g_mutex_unlock (&self->disk_lock);

  g_task_return_pointer (task, loaded, loaded_learners_free);
}

void
igi_store_load_learners_async (IgiStore *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_store_load_learners_async);
  g_task_run_in_thread (task, load_learners_in_thread);
}

GPtrArray *
igi_store_load_learners_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  LoadedLearners *loaded;
  GPtrArray *learners;

  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  learners = g_ptr_array_new_with_free_func (g_object_unref);
  loaded = g_task_propagate_pointer (G_TASK (result), error);
  if (loaded == NULL)
    return learners;

  /* A learner who is already kept may be ahead of the file. */
  for (guint i = 0; i < loaded->learners->len; i++)
    {
      const char *id = igi_learner_get_id (loaded->learners->pdata[i]);

      watch_learner (self, loaded->learners->pdata[i]);
      g_ptr_array_add (learners, g_object_ref (g_hash_table_lookup (self->learners, id)));
    }
  if (loaded->error != NULL)
    g_propagate_error (error, g_steal_pointer (&loaded->error));
  loaded_learners_free (loaded);
  return learners;
}
