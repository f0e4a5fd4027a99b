/* The queue of writes that games and learners share. */

#include "store/igi-store-private.h"

#include "store/igi-game-folder.h"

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
  return error;
}

static void
report_write (IgiStore *self, const GError *error)
{
  gboolean was_failing = self->failing;

  self->failing = error != NULL;
  if (self->failing && !was_failing)
    g_signal_emit_by_name (self, "write-failed", error);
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

  g_task_propagate_boolean (G_TASK (result), &error);
  self->writing = FALSE;
  if (self->changed_while_writing)
    start_writing (self);
  report_write (self, error);
}

static void
start_writing (IgiStore *self)
{
  g_autoptr (GTask) task = NULL;

  self->changed_while_writing = self->writing;
  if (self->writing)
    return;
  self->writing = TRUE;
  task = g_task_new (self, NULL, on_written, NULL);
  g_task_set_source_tag (task, start_writing);
  g_task_run_in_thread (task, write_in_thread);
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
  g_signal_new ("game-saved", IGI_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
igi_store_init (IgiStore *self)
{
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

void
igi_store_flush (IgiStore *self)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  error = lock_and_write_saves (self);
  if (error == NULL)
    igi_game_folder_purge (self->directory);
  report_write (self, error);
}
