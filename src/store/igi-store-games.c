/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/igi-store-private.h"

#include "game/igi-game-text.h"
#include "store/igi-game-folder.h"

/* A game carries the name of its file, once it has one. */
#define FILE_NAME_KEY "igi-store-file-name"
#define ABRIDGED_KEY "igi-store-abridged"

static void
save_game (IgiStore *self)
{
  GObject *game = G_OBJECT (self->game);
  char *name = g_object_get_data (game, FILE_NAME_KEY);
  gboolean has_moves = igi_game_get_n_moves (self->game) > 0;
  gboolean is_abridged = FALSE;
  g_autofree char *text = has_moves ? igi_game_text_format_full (self->game, &is_abridged) : NULL;
  gboolean has_outgrown = is_abridged && g_object_get_data (game, ABRIDGED_KEY) == NULL;

  if (name == NULL && !has_moves)
    return;
  /* The file that has the comments is left as it is. */
  if (name == NULL || has_outgrown)
    {
      name = igi_game_folder_new_name ();
      g_object_set_data_full (game, FILE_NAME_KEY, name, g_free);
    }
  g_object_set_data (game, ABRIDGED_KEY, GINT_TO_POINTER (is_abridged));

  igi_store_write (self, igi_game_folder_write, name, text);
  g_signal_emit_by_name (self, "game-saved", name, text);
  if (has_outgrown)
    g_signal_emit_by_name (self, "game-abridged");
}

/* While the disk refuses writes, the last game in the queue is newer than any file. */
static gboolean
copy_unwritten_current (IgiStore *self, char **name, char **text)
{
  g_mutex_lock (&self->queue_lock);
  for (GList *link = self->saves.tail; link != NULL && *name == NULL; link = link->prev)
    {
      const IgiSave *save = link->data;

      if (save->write == igi_game_folder_write)
        {
          *name = g_strdup (save->name);
          *text = g_strdup (save->text);
        }
    }
  g_mutex_unlock (&self->queue_lock);
  return *name != NULL;
}

GHashTable *
igi_store_copy_unwritten_games (IgiStore *self)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  g_mutex_lock (&self->queue_lock);
  for (GList *link = self->saves.head; link != NULL; link = link->next)
    {
      const IgiSave *save = link->data;

      if (save->write == igi_game_folder_write || save->write == igi_game_folder_add)
        g_hash_table_insert (texts, g_strdup (save->name), g_strdup (save->text));
    }
  g_mutex_unlock (&self->queue_lock);
  return texts;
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
  if (igi_store_write_saves (self, NULL) || !copy_unwritten_current (self, &name, &text))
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

char *
igi_store_new_game_name (void)
{
  return igi_game_folder_new_name ();
}

void
igi_store_add_game (IgiStore *self, const char *name, IgiGame *game)
{
  g_autofree char *text = NULL;

  g_return_if_fail (IGI_IS_STORE (self) && name != NULL && IGI_IS_GAME (game));

  text = igi_game_text_format (game);
  igi_store_write (self, igi_game_folder_add, name, text);
  g_signal_emit_by_name (self, "game-saved", name, text);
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

const char *
igi_store_get_game_name (IgiGame *game)
{
  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  return g_object_get_data (G_OBJECT (game), FILE_NAME_KEY);
}

static void
load_game_in_thread (GTask *task, gpointer store, gpointer wanted, GCancellable *cancellable)
{
  IgiStore *self = store;
  g_autoptr (GHashTable) unwritten = NULL;
  GError *error = NULL;
  const char *text;
  IgiGame *game;

  g_mutex_lock (&self->disk_lock);
  igi_store_write_saves (self, NULL);
  unwritten = igi_store_copy_unwritten_games (self);
  g_mutex_unlock (&self->disk_lock);

  text = g_hash_table_lookup (unwritten, wanted);
  game = text != NULL ? igi_game_text_parse (text, -1, &error)
                      : igi_game_folder_load (self->directory, wanted, &error);
  if (game == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  g_object_set_data_full (G_OBJECT (game), FILE_NAME_KEY, g_strdup (wanted), g_free);
  g_task_return_pointer (task, game, g_object_unref);
}

void
igi_store_load_game_async (IgiStore *self,
                           const char *name,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_STORE (self) && name != NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_store_load_game_async);
  g_task_set_task_data (task, g_strdup (name), g_free);
  g_task_run_in_thread (task, load_game_in_thread);
}

IgiGame *
igi_store_load_game_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
igi_store_delete_game (IgiStore *self, const char *name)
{
  g_return_if_fail (IGI_IS_STORE (self) && name != NULL);

  if (self->game != NULL && g_strcmp0 (igi_store_get_game_name (self->game), name) == 0)
    {
      g_signal_handlers_disconnect_by_func (self->game, save_game, self);
      g_clear_object (&self->game);
    }
  igi_store_write (self, igi_game_folder_delete, name, NULL);
}

void
igi_store_restore_game (IgiStore *self, const char *name)
{
  g_return_if_fail (IGI_IS_STORE (self) && name != NULL);

  igi_store_write (self, igi_game_folder_restore, name, NULL);
}
