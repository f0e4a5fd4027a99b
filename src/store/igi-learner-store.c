/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "store/igi-learner-store.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "store/igi-files.h"

#define LEARNERS "learners"
#define REMOVED "removed-learners"
#define SUFFIX ".ini"

/* An older file is left out of the list but never erased, because the clock may be wrong. */
#define REMOVED_LISTED_FOR (30 * G_TIME_SPAN_DAY)

struct _IgiLearnerStore
{
  GObject parent_instance;

  char *directory;
  IgiWriteQueue *queue;
  GListStore *learners;
  GListStore *removed;
};

G_DEFINE_FINAL_TYPE (IgiLearnerStore, igi_learner_store, G_TYPE_OBJECT)

static char *
build_path (IgiLearnerStore *self, const char *folder, IgiLearner *learner)
{
  g_autofree char *name = g_strconcat (igi_learner_get_id (learner), SUFFIX, NULL);

  return g_build_filename (self->directory, folder, name, NULL);
}

static void
save_learner (IgiLearnerStore *self, IgiLearner *learner)
{
  g_autofree char *path = build_path (self, LEARNERS, learner);
  g_autofree char *text = igi_learner_format (learner);

  igi_write_queue_write (self->queue, igi_files_replace, path, text, NULL);
}

/* The old file goes only once the new one is written. A blank learner needs no new one. */
static void
move_learner (IgiLearnerStore *self, IgiLearner *learner, const char *from, const char *to)
{
  g_autofree char *old_path = build_path (self, from, learner);
  g_autofree char *new_path = build_path (self, to, learner);
  g_autofree char *text = igi_learner_is_blank (learner) ? NULL : igi_learner_format (learner);

  igi_write_queue_write (self->queue, igi_files_replace, new_path, text, NULL);
  igi_write_queue_write (self->queue, igi_files_replace, old_path, NULL, new_path);
}

static void
list_learner (IgiLearnerStore *self, IgiLearner *learner)
{
  g_signal_connect_object (learner, "changed", G_CALLBACK (save_learner), self, G_CONNECT_SWAPPED);
  g_list_store_append (self->learners, learner);
}

void
igi_learner_store_add (IgiLearnerStore *self, IgiLearner *learner)
{
  guint index;

  g_return_if_fail (IGI_IS_LEARNER_STORE (self) && IGI_IS_LEARNER (learner));

  if (g_list_store_find (self->learners, learner, NULL))
    return;
  list_learner (self, learner);
  if (g_list_store_find (self->removed, learner, &index))
    {
      move_learner (self, learner, REMOVED, LEARNERS);
      g_list_store_remove (self->removed, index);
    }
  else if (!igi_learner_is_blank (learner))
    save_learner (self, learner);
}

void
igi_learner_store_keep (IgiLearnerStore *self, IgiLearner *learner)
{
  g_return_if_fail (IGI_IS_LEARNER_STORE (self) && IGI_IS_LEARNER (learner));

  if (igi_learner_is_blank (learner))
    save_learner (self, learner);
}

void
igi_learner_store_remove (IgiLearnerStore *self, IgiLearner *learner)
{
  guint index;

  g_return_if_fail (IGI_IS_LEARNER_STORE (self) && IGI_IS_LEARNER (learner));

  if (!g_list_store_find (self->learners, learner, &index))
    return;
  g_signal_handlers_disconnect_by_func (learner, save_learner, self);
  move_learner (self, learner, LEARNERS, REMOVED);
  if (!igi_learner_is_blank (learner))
    g_list_store_append (self->removed, learner);
  g_list_store_remove (self->learners, index);
}

typedef struct
{
  GPtrArray *learners;
  GPtrArray *removed;
} Loaded;

static void
loaded_free (gpointer data)
{
  Loaded *loaded = data;

  g_ptr_array_unref (loaded->learners);
  g_ptr_array_unref (loaded->removed);
  g_free (loaded);
}

static void
add_failure (IgiLearnerStore *self, const char *path, GError *cause, GError **failures)
{
  g_autofree char *place = NULL;

  if (igi_files_reject (self->directory, path, SUFFIX, cause, &place))
    igi_files_add_failure (
        failures, cause,
        /* Translators: the first %s is a file's path, the second says what is wrong. */
        _ ("A learner’s file is damaged. It was moved to “%s”. %s"), place, cause->message);
  else
    igi_files_add_failure (
        failures, cause,
        /* Translators: the first %s is a file's path, the second says what is wrong. */
        _ ("A learner’s file cannot be opened. It is still at “%s”. %s"), place, cause->message);
}

/* Appends the learner to @learners. Without @failures, a bad file is passed over. */
static void
load_learner (IgiLearnerStore *self,
              const char *folder,
              const char *name,
              GPtrArray *learners,
              GError **failures)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->directory, folder, name, NULL);
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  IgiLearner *learner = NULL;
  gsize length;

  if (g_file_load_contents (file, NULL, &text, &length, NULL, &cause))
    learner = igi_learner_parse (id, text, length, &cause);
  if (learner != NULL)
    g_ptr_array_add (learners, learner);
  else if (failures != NULL)
    add_failure (self, g_file_peek_path (file), cause, failures);
}

static gboolean
is_recently_removed (IgiLearnerStore *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->directory, REMOVED, name, NULL);
  GStatBuf status;

  return g_stat (path, &status) == 0 &&
         status.st_mtime > (g_get_real_time () - REMOVED_LISTED_FOR) / G_USEC_PER_SEC;
}

static void
load_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiLearnerStore *self = store;
  Loaded *loaded = data;
  GError *failures = NULL;
  g_autoptr (GMutexLocker) locker = igi_write_queue_drain (self->queue, NULL);
  g_autoptr (GPtrArray) names = igi_files_list (self->directory, LEARNERS, SUFFIX, &failures);
  g_autoptr (GPtrArray) removed = igi_files_list (self->directory, REMOVED, SUFFIX, NULL);

  for (guint i = 0; i < names->len; i++)
    load_learner (self, LEARNERS, names->pdata[i], loaded->learners, &failures);
  /* A crash can leave a learner in both folders. */
  for (guint i = 0; i < removed->len; i++)
    if (is_recently_removed (self, removed->pdata[i]) &&
        !g_ptr_array_find_with_equal_func (names, removed->pdata[i], g_str_equal, NULL))
      load_learner (self, REMOVED, removed->pdata[i], loaded->removed, NULL);
  g_ptr_array_sort_values (loaded->learners, (GCompareFunc) igi_learner_compare);
  g_ptr_array_sort_values (loaded->removed, (GCompareFunc) igi_learner_compare);

  if (failures != NULL)
    g_task_return_error (task, failures);
  else
    g_task_return_boolean (task, TRUE);
}

void
igi_learner_store_load_async (IgiLearnerStore *self,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Loaded *loaded;

  g_return_if_fail (IGI_IS_LEARNER_STORE (self));

  loaded = g_new (Loaded, 1);
  loaded->learners = g_ptr_array_new_with_free_func (g_object_unref);
  loaded->removed = g_ptr_array_new_with_free_func (g_object_unref);
  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, loaded, loaded_free);
  g_task_run_in_thread (task, load_in_thread);
}

gboolean
igi_learner_store_load_finish (IgiLearnerStore *self, GAsyncResult *result, GError **error)
{
  const Loaded *loaded;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  loaded = g_task_get_task_data (G_TASK (result));
  for (guint i = 0; i < loaded->learners->len; i++)
    list_learner (self, loaded->learners->pdata[i]);
  g_list_store_splice (self->removed, 0, 0, loaded->removed->pdata, loaded->removed->len);
  return g_task_propagate_boolean (G_TASK (result), error);
}

GListModel *
igi_learner_store_get_learners (IgiLearnerStore *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER_STORE (self), NULL);

  return G_LIST_MODEL (self->learners);
}

GListModel *
igi_learner_store_get_removed (IgiLearnerStore *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER_STORE (self), NULL);

  return G_LIST_MODEL (self->removed);
}

static void
igi_learner_store_finalize (GObject *object)
{
  IgiLearnerStore *self = IGI_LEARNER_STORE (object);

  g_object_unref (self->learners);
  g_object_unref (self->removed);
  g_object_unref (self->queue);
  g_free (self->directory);

  G_OBJECT_CLASS (igi_learner_store_parent_class)->finalize (object);
}

static void
igi_learner_store_class_init (IgiLearnerStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_learner_store_finalize;
}

static void
igi_learner_store_init (IgiLearnerStore *self)
{
  self->learners = g_list_store_new (IGI_TYPE_LEARNER);
  self->removed = g_list_store_new (IGI_TYPE_LEARNER);
}

IgiLearnerStore *
igi_learner_store_new (IgiStore *store)
{
  IgiLearnerStore *self;

  g_return_val_if_fail (IGI_IS_STORE (store), NULL);

  self = g_object_new (IGI_TYPE_LEARNER_STORE, NULL);
  self->directory = g_strdup (igi_store_get_directory (store));
  self->queue = g_object_ref (igi_store_get_queue (store));
  return self;
}
