#include "store/igi-store.h"

#include "game/igi-game-text.h"
#include "learn/igi-learner-private.h"
#include "store/igi-game-folder.h"
#include "store/igi-learner-folder.h"

/* A game carries the name of its file, once it has one. */
#define FILE_NAME_KEY "igi-store-file-name"

typedef gboolean (*Writer) (const char *directory,
                            const char *name,
                            const char *text,
                            GError **error);

typedef struct
{
  Writer write;
  char *name;
  char *text; /* NULL removes the file */
} Save;

typedef struct
{
  GPtrArray *learners;
  GError *error;
} LoadedLearners;

struct _IgiStore
{
  GObject parent_instance;

  char *directory;

  /* For the main thread alone. */
  IgiGame *game;
  GHashTable *learners; /* those being kept, by id */
  gboolean writing;
  gboolean changed_while_writing;
  gboolean failing;

  GMutex disk_lock;  /* held for all work on the disk, which keeps it in order */
  GMutex queue_lock; /* never held during that work */
  GQueue saves;      /* oldest first; one that fails stays for the next try */
};

G_DEFINE_FINAL_TYPE (IgiStore, igi_store, G_TYPE_OBJECT)

static void start_writing (IgiStore *self);

static void
save_free (gpointer data)
{
  Save *save = data;

  g_free (save->name);
  g_free (save->text);
  g_free (save);
}

static gboolean
is_same_file (const Save *save, const Save *other)
{
  return other != NULL && save->write == other->write && g_str_equal (save->name, other->name);
}

static void
queue_save (IgiStore *self, Save *save)
{
  g_mutex_lock (&self->queue_lock);
  if (is_same_file (save, g_queue_peek_tail (&self->saves)))
    save_free (g_queue_pop_tail (&self->saves));
  g_queue_push_tail (&self->saves, save);
  g_mutex_unlock (&self->queue_lock);
}

static Save *
take_save (IgiStore *self)
{
  Save *save;

  g_mutex_lock (&self->queue_lock);
  save = g_queue_pop_head (&self->saves);
  g_mutex_unlock (&self->queue_lock);
  return save;
}

static void
return_save (IgiStore *self, Save *save)
{
  g_mutex_lock (&self->queue_lock);
  if (is_same_file (save, g_queue_peek_head (&self->saves)))
    save_free (save);
  else
    g_queue_push_head (&self->saves, save);
  g_mutex_unlock (&self->queue_lock);
}

/* The caller holds the disk lock. */
static gboolean
write_saves (IgiStore *self, GError **error)
{
  Save *save;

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
  write_saves (self, &error);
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

static void
save_game (IgiStore *self)
{
  char *name = g_object_get_data (G_OBJECT (self->game), FILE_NAME_KEY);
  gboolean has_moves = igi_game_get_n_moves (self->game) > 0;
  Save *save;

  if (name == NULL && !has_moves)
    return;
  if (name == NULL)
    {
      name = igi_game_folder_new_name ();
      g_object_set_data_full (G_OBJECT (self->game), FILE_NAME_KEY, name, g_free);
    }

  save = g_new (Save, 1);
  *save = (Save){ igi_game_folder_write, g_strdup (name),
                  has_moves ? igi_game_text_format (self->game) : NULL };
  queue_save (self, save);
  start_writing (self);
}

/* While the disk refuses writes, the last game in the queue is newer than any file. */
static gboolean
copy_unwritten_game (IgiStore *self, char **name, char **text)
{
  g_mutex_lock (&self->queue_lock);
  for (GList *link = self->saves.tail; link != NULL && *name == NULL; link = link->prev)
    {
      const Save *save = link->data;

      if (save->write == igi_game_folder_write)
        {
          *name = g_strdup (save->name);
          *text = g_strdup (save->text);
        }
    }
  g_mutex_unlock (&self->queue_lock);
  return *name != NULL;
}

static void
load_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiStore *self = store;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  GError *error = NULL;
  IgiGame *game = NULL;

  g_mutex_lock (&self->disk_lock);
  if (write_saves (self, NULL) || !copy_unwritten_game (self, &name, &text))
    game = igi_game_folder_load_current (self->directory, &name, &error);
  else if (text != NULL)
    game = igi_game_text_parse (text, -1, &error);
  g_mutex_unlock (&self->disk_lock);

  if (error != NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  if (game != NULL && igi_game_get_outcome (game).result != IGI_RESULT_NONE)
    g_clear_object (&game);
  if (game != NULL)
    g_object_set_data_full (G_OBJECT (game), FILE_NAME_KEY, g_steal_pointer (&name), g_free);
  g_task_return_pointer (task, game, game != NULL ? g_object_unref : NULL);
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
igi_store_keep_game (IgiStore *self, IgiGame *game)
{
  g_return_if_fail (IGI_IS_STORE (self) && IGI_IS_GAME (game));

  if (game == self->game)
    return;
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_func (self->game, save_game, self);
  g_set_object (&self->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (save_game), self, G_CONNECT_SWAPPED);
  if (igi_game_get_n_moves (game) > 0)
    save_game (self);
}

void
igi_store_load_current_async (IgiStore *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_store_load_current_async);
  g_task_run_in_thread (task, load_in_thread);
}

IgiGame *
igi_store_load_current_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
write_learner (IgiStore *self, IgiLearner *learner, char *text)
{
  Save *save = g_new (Save, 1);

  *save = (Save){ igi_learner_folder_write, g_strdup (igi_learner_get_id (learner)), text };
  queue_save (self, save);
  start_writing (self);
}

static void
save_learner (IgiStore *self, IgiLearner *learner)
{
  write_learner (self, learner, igi_learner_format (learner));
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
  write_learner (self, learner, NULL);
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
  write_saves (self, NULL);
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

void
igi_store_flush (IgiStore *self)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  error = lock_and_write_saves (self);
  report_write (self, error);
}
