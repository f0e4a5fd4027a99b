/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/igi-write-queue.h"

#include "store/igi-files.h"

#define RETRY_SECONDS 2

/* Reference counted, because a newer text may replace it while it is being written. */
typedef struct
{
  IgiWriteFunc func;
  char *path;
  char *argument;
  char *after;
  gboolean is_move;
} Write;

struct _IgiWriteQueue
{
  GObject parent_instance;

  /* For the main thread alone. */
  gboolean writing;
  gboolean added_while_writing;
  gboolean failing;
  guint retry;

  GMutex disk_lock;   /* held for all work on the disk */
  GMutex writes_lock; /* never held during that work */
  GPtrArray *writes;  /* oldest first; each stays until it has succeeded */
};

G_DEFINE_FINAL_TYPE (IgiWriteQueue, igi_write_queue, G_TYPE_OBJECT)

static void start_writing (IgiWriteQueue *self);

static void
write_clear (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_free (write->argument);
  g_free (write->after);
}

static void
write_unref (gpointer write)
{
  g_atomic_rc_box_release_full (write, write_clear);
}

static Write *
find_last_write (IgiWriteQueue *self, const char *path)
{
  for (guint i = self->writes->len; i > 0; i--)
    {
      Write *write = self->writes->pdata[i - 1];

      if (g_strcmp0 (write->path, path) == 0)
        return write;
    }
  return NULL;
}

/* The oldest write that is the first for its file, has not failed, and waits for no other file. */
static Write *
ref_next_write (IgiWriteQueue *self, GHashTable *failed_paths)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->writes_lock);
  g_autoptr (GHashTable) seen_paths = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->writes->len; i++)
    {
      Write *write = self->writes->pdata[i];

      if (g_hash_table_add (seen_paths, write->path) &&
          !g_hash_table_contains (failed_paths, write->path) &&
          find_last_write (self, write->after) == NULL)
        return g_atomic_rc_box_acquire (write);
    }
  return NULL;
}

GMutexLocker *
igi_write_queue_drain (IgiWriteQueue *self, GError **error)
{
  GMutexLocker *locker = g_mutex_locker_new (&self->disk_lock);
  g_autoptr (GHashTable) failed_paths =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GError *first_error = NULL;
  Write *write;

  while ((write = ref_next_write (self, failed_paths)) != NULL)
    {
      if (write->func (write->path, write->argument, first_error == NULL ? &first_error : NULL))
        {
          g_mutex_lock (&self->writes_lock);
          g_ptr_array_remove (self->writes, write);
          g_mutex_unlock (&self->writes_lock);
        }
      else
        g_hash_table_add (failed_paths, g_strdup (write->path));
      write_unref (write);
    }

  if (first_error != NULL)
    {
      igi_files_reword (first_error);
      g_propagate_error (error, first_error);
    }
  return locker;
}

GHashTable *
igi_write_queue_dup_texts (IgiWriteQueue *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->writes_lock);
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < self->writes->len; i++)
    {
      const Write *write = self->writes->pdata[i];

      if (!write->is_move)
        g_hash_table_insert (texts, g_strdup (write->path), g_strdup (write->argument));
    }
  return texts;
}

static void
retry_cb (gpointer user_data)
{
  IgiWriteQueue *self = user_data;

  self->retry = 0;
  start_writing (self);
}

static void
report (IgiWriteQueue *self, const GError *error)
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
write_in_thread (GTask *task, gpointer queue, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  g_mutex_locker_free (igi_write_queue_drain (queue, &error));
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
igi_write_queue_flush_async (IgiWriteQueue *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  g_task_run_in_thread (task, write_in_thread);
}

gboolean
igi_write_queue_flush_finish (IgiWriteQueue *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
written_cb (GObject *queue, GAsyncResult *result, gpointer user_data)
{
  IgiWriteQueue *self = IGI_WRITE_QUEUE (queue);
  g_autoptr (GError) error = NULL;

  igi_write_queue_flush_finish (self, result, &error);
  self->writing = FALSE;
  if (self->added_while_writing)
    start_writing (self);
  report (self, error);
}

static void
start_writing (IgiWriteQueue *self)
{
  self->added_while_writing = self->writing;
  if (self->writing)
    return;
  self->writing = TRUE;
  igi_write_queue_flush_async (self, written_cb, NULL);
}

static void
add_write (IgiWriteQueue *self, Write *write)
{
  Write *last;

  g_mutex_lock (&self->writes_lock);
  last = find_last_write (self, write->path);
  if (last != NULL && !last->is_move && !write->is_move)
    g_ptr_array_remove (self->writes, last);
  g_ptr_array_add (self->writes, g_atomic_rc_box_dup (sizeof *write, write));
  g_mutex_unlock (&self->writes_lock);
  start_writing (self);
}

void
igi_write_queue_write (
    IgiWriteQueue *self, IgiWriteFunc func, const char *path, const char *text, const char *after)
{
  g_return_if_fail (IGI_IS_WRITE_QUEUE (self) && path != NULL && g_strcmp0 (path, after) != 0);

  add_write (self, &(Write){ func, g_strdup (path), g_strdup (text), g_strdup (after), FALSE });
}

void
igi_write_queue_move (IgiWriteQueue *self,
                      IgiWriteFunc func,
                      const char *path,
                      const char *other_path)
{
  g_return_if_fail (IGI_IS_WRITE_QUEUE (self) && path != NULL && other_path != NULL);

  add_write (self, &(Write){ func, g_strdup (path), g_strdup (other_path), NULL, TRUE });
}

gboolean
igi_write_queue_flush (IgiWriteQueue *self)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (IGI_IS_WRITE_QUEUE (self), FALSE);

  g_mutex_locker_free (igi_write_queue_drain (self, &error));
  report (self, error);
  return error == NULL;
}

static void
igi_write_queue_finalize (GObject *object)
{
  IgiWriteQueue *self = IGI_WRITE_QUEUE (object);

  g_clear_handle_id (&self->retry, g_source_remove);
  g_ptr_array_unref (self->writes);
  g_mutex_clear (&self->disk_lock);
  g_mutex_clear (&self->writes_lock);

  G_OBJECT_CLASS (igi_write_queue_parent_class)->finalize (object);
}

static void
igi_write_queue_class_init (IgiWriteQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_write_queue_finalize;

  g_signal_new ("write-failed", IGI_TYPE_WRITE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
  g_signal_new ("caught-up", IGI_TYPE_WRITE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
igi_write_queue_init (IgiWriteQueue *self)
{
  self->writes = g_ptr_array_new_with_free_func (write_unref);
  g_mutex_init (&self->disk_lock);
  g_mutex_init (&self->writes_lock);
}

IgiWriteQueue *
igi_write_queue_new (void)
{
  return g_object_new (IGI_TYPE_WRITE_QUEUE, NULL);
}
