/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The queue of writes that games and learners share. */

#include "store/igi-store-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "store/igi-files.h"
#include "store/igi-game-folder.h"

#define CLAIM "lock"
#define RETRY_SECONDS 2

G_DEFINE_FINAL_TYPE (IgiStore, igi_store, G_TYPE_OBJECT)

static void start_writing (IgiStore *self);

static void
save_free (gpointer data)
{
  IgiSave *save = data;

  g_free (save->name);
  g_free (save->text);
  g_free (save);
}

static gboolean
is_same_file (const IgiSave *save, const IgiSave *other)
{
  return other != NULL && save->write == other->write && g_str_equal (save->name, other->name);
}

static void
queue_save (IgiStore *self, IgiSave *save)
{
  g_mutex_lock (&self->queue_lock);
  if (is_same_file (save, g_queue_peek_tail (&self->saves)))
    save_free (g_queue_pop_tail (&self->saves));
  g_queue_push_tail (&self->saves, save);
  g_mutex_unlock (&self->queue_lock);
}

static IgiSave *
take_save (IgiStore *self)
{
  IgiSave *save;

  g_mutex_lock (&self->queue_lock);
  save = g_queue_pop_head (&self->saves);
  g_mutex_unlock (&self->queue_lock);
  return save;
}

static void
return_save (IgiStore *self, IgiSave *save)
{
  g_mutex_lock (&self->queue_lock);
  if (is_same_file (save, g_queue_peek_head (&self->saves)))
    save_free (save);
  else
    g_queue_push_head (&self->saves, save);
  g_mutex_unlock (&self->queue_lock);
}

gboolean
igi_store_write_saves (IgiStore *self, GError **error)
{
  IgiSave *save;

  while ((save = take_save (self)) != NULL)
    {
      if (!save->write (self->directory, save->name, save->text, error))
        {
          return_save (self, save);
          return FALSE;
        }
      save_free (save);
    }
  return TRUE;
}

static GError *
lock_and_write_saves (IgiStore *self)
{
  GError *error = NULL;

  g_mutex_lock (&self->disk_lock);
  igi_store_write_saves (self, &error);
  g_mutex_unlock (&self->disk_lock);
  if (error != NULL)
    igi_files_reword (error);
  return error;
}

static void
retry_cb (gpointer user_data)
{
  IgiStore *self = user_data;

  self->retry = 0;
  start_writing (self);
}

static void
report_write (IgiStore *self, const GError *error)
{
  gboolean was_failing = self->failing;

  self->failing = error != NULL;
  if (self->failing && self->retry == 0)
    self->retry = g_timeout_add_seconds_once (RETRY_SECONDS, retry_cb, self);
  if (self->failing && !was_failing)
    g_signal_emit_by_name (self, "write-failed", error);
  else if (was_failing && !self->failing)
    g_signal_emit_by_name (self, "caught-up");
}

static void
write_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  GError *error = lock_and_write_saves (store);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *store, GAsyncResult *result, gpointer user_data)
{
  IgiStore *self = IGI_STORE (store);
  g_autoptr (GError) error = NULL;

  igi_store_save_finish (self, result, &error);
  self->writing = FALSE;
  if (self->changed_while_writing)
    start_writing (self);
  report_write (self, error);
}

void
igi_store_save_async (IgiStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, igi_store_save_async);
  g_task_run_in_thread (task, write_in_thread);
}

gboolean
igi_store_save_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
start_writing (IgiStore *self)
{
  self->changed_while_writing = self->writing;
  if (self->writing)
    return;
  self->writing = TRUE;
  igi_store_save_async (self, on_written, NULL);
}

void
igi_store_write (IgiStore *self, IgiWriter write, const char *name, const char *text)
{
  IgiSave *save = g_new (IgiSave, 1);

  *save = (IgiSave){ write, g_strdup (name), g_strdup (text) };
  queue_save (self, save);
  start_writing (self);
}

static void
igi_store_finalize (GObject *object)
{
  IgiStore *self = IGI_STORE (object);

  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_fd (&self->claim, NULL);
  g_clear_object (&self->game);
  g_hash_table_unref (self->learners);
  g_queue_clear_full (&self->saves, save_free);
  g_mutex_clear (&self->disk_lock);
  g_mutex_clear (&self->queue_lock);
  g_free (self->directory);

  G_OBJECT_CLASS (igi_store_parent_class)->finalize (object);
}

static void
igi_store_class_init (IgiStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_store_finalize;

  g_signal_new ("write-failed", IGI_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
  g_signal_new ("caught-up", IGI_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("game-abridged", IGI_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("game-saved", IGI_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
igi_store_init (IgiStore *self)
{
  self->claim = -1;
  self->learners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_mutex_init (&self->disk_lock);
  g_mutex_init (&self->queue_lock);
}

IgiStore *
igi_store_new (const char *directory)
{
  IgiStore *self;

  g_return_val_if_fail (directory != NULL, NULL);

  self = g_object_new (IGI_TYPE_STORE, NULL);
  self->directory = g_strdup (directory);
  return self;
}

gboolean
igi_store_claim (IgiStore *self)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (IGI_IS_STORE (self), FALSE);

  path = g_build_filename (self->directory, CLAIM, NULL);
  if (self->claim < 0 && g_mkdir_with_parents (self->directory, 0700) == 0)
    self->claim = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  /* NFS locks only a file that is open for writing, which a read-only disk refuses. */
  if (self->claim < 0)
    self->claim = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  return self->claim < 0 || flock (self->claim, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

gboolean
igi_store_flush (IgiStore *self)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (IGI_IS_STORE (self), FALSE);

  error = lock_and_write_saves (self);
  if (error == NULL)
    igi_game_folder_purge (self->directory);
  report_write (self, error);
  return error == NULL;
}
