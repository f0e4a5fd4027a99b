/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "store/igi-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "game/igi-game-syntax.h"
#include "game/igi-game-text.h"
#include "game/igi-match-score.h"
#include "store/igi-files.h"

#define LOCK "lock"
#define GAMES "games"
#define DELETED "deleted"
#define POINTER "current-game"
#define GAME_SUFFIX ".igisoro"
#define NO_GAME "none" GAME_SUFFIX

/* A game carries the name of its file, once it has one. */
#define FILE_NAME_KEY "igi-store-file-name"
#define ABRIDGED_KEY "igi-store-abridged"

struct _IgiStore
{
  GObject parent_instance;

  char *directory;
  IgiWriteQueue *queue;
  int lock; /* a locked file, or -1 */
  IgiGame *game;
};

G_DEFINE_FINAL_TYPE (IgiStore, igi_store, G_TYPE_OBJECT)

static void
run_in_thread (IgiStore *self,
               GTaskThreadFunc func,
               const char *name,
               GCancellable *cancellable,
               GAsyncReadyCallback callback,
               gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, g_strdup (name), g_free);
  g_task_run_in_thread (task, func);
}

static gpointer
finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* The pointer to the current game */

/* NULL if the pointer is missing or damaged. */
static char *
read_pointer (const char *path)
{
  g_autofree char *name = igi_files_read (path, NULL);

  return name != NULL && igi_store_is_game_name (g_strstrip (name)) ? g_steal_pointer (&name)
                                                                    : NULL;
}

static gboolean
write_pointer (const char *path, const char *name, GError **error)
{
  g_autofree char *current = read_pointer (path);
  g_autofree char *line = g_strconcat (name, "\n", NULL);

  return g_strcmp0 (current, name) == 0 || igi_files_replace (path, line, error);
}

/* Without a pointer, the newest game is the current one. */
static char *
find_current (const char *directory)
{
  g_autofree char *pointer = g_build_filename (directory, POINTER, NULL);
  g_autoptr (GPtrArray) names = NULL;
  char *name = read_pointer (pointer);

  if (name != NULL)
    return name;
  names = igi_files_list (directory, GAMES, GAME_SUFFIX, NULL);
  return g_strdup (names->len > 0 ? names->pdata[0] : NO_GAME);
}

/* Saving games */

char *
igi_store_new_game_name (void)
{
  return igi_files_new_name (GAME_SUFFIX);
}

gboolean
igi_store_is_game_name (const char *name)
{
  return g_str_has_suffix (name, GAME_SUFFIX) && strchr (name, G_DIR_SEPARATOR) == NULL;
}

char *
igi_store_build_game_path (IgiStore *self, const char *name)
{
  return g_build_filename (self->directory, GAMES, name, NULL);
}

const char *
igi_store_get_game_name (IgiGame *game)
{
  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  return g_object_get_data (G_OBJECT (game), FILE_NAME_KEY);
}

/* A match has a score or an opening to lose even before a game's first move, and a tournament needs
 * to know the file of a pair's game. */
static gboolean
is_worth_saving (IgiGame *game)
{
  return igi_game_get_n_moves (game) > 0 || igi_game_is_in_match (game) ||
         igi_game_get_tag (game, IGI_TAG_PAIR) != NULL;
}

static void
save_game (IgiStore *self)
{
  GObject *game = G_OBJECT (self->game);
  char *name = g_object_get_data (game, FILE_NAME_KEY);
  gboolean has_content = is_worth_saving (self->game);
  gboolean is_abridged = FALSE;
  g_autofree char *text = has_content ? igi_game_text_format_full (self->game, &is_abridged) : NULL;
  gboolean has_outgrown = is_abridged && g_object_get_data (game, ABRIDGED_KEY) == NULL;
  g_autofree char *pointer = g_build_filename (self->directory, POINTER, NULL);
  g_autofree char *path = NULL;

  if (name == NULL && !has_content)
    return;
  /* An outgrown game gets a new file, so that the old one keeps the comments. */
  if (name == NULL || has_outgrown)
    {
      name = igi_store_new_game_name ();
      g_object_set_data_full (game, FILE_NAME_KEY, name, g_free);
    }
  g_object_set_data (game, ABRIDGED_KEY, GINT_TO_POINTER (is_abridged));

  path = igi_store_build_game_path (self, name);
  igi_write_queue_write (self->queue, igi_files_replace, path, text, NULL);
  igi_write_queue_write (self->queue, write_pointer, pointer, name, path);
  g_signal_emit_by_name (self, "game-saved", name, text);
  if (has_outgrown)
    g_signal_emit_by_name (self, "game-abridged");
}

static void
drop_game (IgiStore *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_func (self->game, save_game, self);
  g_clear_object (&self->game);
}

void
igi_store_keep_game (IgiStore *self, IgiGame *game)
{
  g_return_if_fail (IGI_IS_STORE (self) && IGI_IS_GAME (game));

  if (game == self->game)
    return;
  drop_game (self);
  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (save_game), self, G_CONNECT_SWAPPED);
  if (is_worth_saving (game))
    save_game (self);
}

/* Makes sure of the pointer first, or the added game would be current for being the newest. */
static gboolean
write_added_game (const char *path, const char *text, GError **error)
{
  g_autofree char *games = g_path_get_dirname (path);
  g_autofree char *directory = g_path_get_dirname (games);
  g_autofree char *pointer = g_build_filename (directory, POINTER, NULL);
  g_autofree char *current = find_current (directory);

  write_pointer (pointer, current, NULL);
  return igi_files_replace (path, text, error);
}

static void
queue_game (IgiStore *self, const char *name, IgiGame *game, const char *text)
{
  g_autofree char *path = igi_store_build_game_path (self, name);

  /* @name may be the game's own string, which replacing would free. */
  if (name != igi_store_get_game_name (game))
    g_object_set_data_full (G_OBJECT (game), FILE_NAME_KEY, g_strdup (name), g_free);
  igi_write_queue_write (self->queue, write_added_game, path, text, NULL);
  g_signal_emit_by_name (self, "game-saved", name, text);
}

void
igi_store_add_game (IgiStore *self, const char *name, IgiGame *game)
{
  g_autofree char *text = NULL;

  g_return_if_fail (IGI_IS_STORE (self) && name != NULL && IGI_IS_GAME (game));

  text = igi_game_text_format (game);
  queue_game (self, name, game, text);
}

void
igi_store_replace_game (IgiStore *self, const char *name, IgiGame *game)
{
  g_autofree char *text = NULL;

  g_return_if_fail (IGI_IS_STORE (self) && name != NULL && IGI_IS_GAME (game));

  text = igi_game_text_format_whole (game, NULL, NULL);
  if (text != NULL)
    queue_game (self, name, game, text);
}

void
igi_store_update_game (IgiStore *self, IgiGame *game)
{
  if (game != self->game)
    igi_store_replace_game (self, igi_store_get_game_name (game), game);
}

static gboolean
move_back (const char *path, const char *from, GError **error)
{
  return igi_files_move (from, path, error);
}

static void
move_game (IgiStore *self, IgiWriteFunc move, const char *name)
{
  g_autofree char *path = igi_store_build_game_path (self, name);
  g_autofree char *deleted = g_build_filename (self->directory, DELETED, name, NULL);

  igi_write_queue_move (self->queue, move, path, deleted);
}

void
igi_store_delete_game (IgiStore *self, const char *name)
{
  g_return_if_fail (IGI_IS_STORE (self) && name != NULL);

  if (self->game != NULL && g_strcmp0 (igi_store_get_game_name (self->game), name) == 0)
    drop_game (self);
  move_game (self, igi_files_move, name);
}

void
igi_store_restore_game (IgiStore *self, const char *name)
{
  g_return_if_fail (IGI_IS_STORE (self) && name != NULL);

  move_game (self, move_back, name);
}

/* Loading games. A text that the disk has refused is newer than the file, and is read instead. */

static IgiGame *
load_game (IgiStore *self, const char *name, GError **error)
{
  g_autoptr (GHashTable) unwritten = igi_write_queue_dup_texts (self->queue);
  g_autofree char *path = igi_store_build_game_path (self, name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const char *text = g_hash_table_lookup (unwritten, path);
  IgiGame *game = NULL;

  if (text != NULL)
    game = igi_game_text_parse (text, -1, error);
  else if (g_hash_table_contains (unwritten, path))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror (ENOENT));
  else
    game = igi_game_text_load (file, NULL, error);
  if (game != NULL)
    g_object_set_data_full (G_OBJECT (game), FILE_NAME_KEY, g_strdup (name), g_free);
  return game;
}

static void
refuse_current (IgiStore *self, GTask *task, const char *name, GError *cause)
{
  g_autofree char *path = igi_store_build_game_path (self, name);
  g_autofree char *place = NULL;

  if (igi_files_reject (self->directory, path, GAME_SUFFIX, cause, &place))
    g_task_return_new_error (
        task, cause->domain, cause->code,
        /* Translators: the first %s is a file's path, the second says what is wrong. */
        _ ("The saved game is damaged. It was moved to “%s”. %s"), place, cause->message);
  else
    g_task_return_new_error (
        task, cause->domain, cause->code,
        /* Translators: the first %s is a file's path, the second says what is wrong. */
        _ ("The saved game cannot be opened. It is still at “%s”. %s"), place, cause->message);
}

static void
load_current_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiStore *self = store;
  g_autoptr (GMutexLocker) locker = igi_write_queue_drain (self->queue, NULL);
  g_autoptr (GHashTable) unwritten = igi_write_queue_dup_texts (self->queue);
  g_autofree char *pointer = g_build_filename (self->directory, POINTER, NULL);
  const char *newer_name = g_hash_table_lookup (unwritten, pointer);
  g_autofree char *name =
      newer_name != NULL ? g_strdup (newer_name) : find_current (self->directory);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = load_game (self, name, &error);

  if (game != NULL && igi_game_can_continue (game))
    g_task_return_pointer (task, g_steal_pointer (&game), g_object_unref);
  else if (game != NULL || g_str_equal (name, NO_GAME) ||
           g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_task_return_pointer (task, NULL, NULL);
  else
    refuse_current (self, task, name, error);
}

void
igi_store_load_current_async (IgiStore *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  run_in_thread (self, load_current_in_thread, NULL, cancellable, callback, user_data);
}

IgiGame *
igi_store_load_current_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  return finish (self, result, error);
}

static void
load_game_in_thread (GTask *task, gpointer store, gpointer name, GCancellable *cancellable)
{
  IgiStore *self = store;
  GError *error = NULL;
  IgiGame *game;

  if (g_task_return_error_if_cancelled (task))
    return;
  g_mutex_locker_free (igi_write_queue_drain (self->queue, NULL));
  game = load_game (self, name, &error);
  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    {
      igi_files_reword (error);
      g_task_return_error (task, error);
    }
}

void
igi_store_load_game_async (IgiStore *self,
                           const char *name,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (name != NULL);

  run_in_thread (self, load_game_in_thread, name, cancellable, callback, user_data);
}

IgiGame *
igi_store_load_game_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  return finish (self, result, error);
}

GPtrArray *
igi_store_list_games (IgiStore *self, GHashTable *unwritten)
{
  g_autoptr (GMutexLocker) locker = igi_write_queue_drain (self->queue, NULL);
  g_autoptr (GHashTable) texts = igi_write_queue_dup_texts (self->queue);
  GHashTableIter iter;
  gpointer path;
  gpointer text;

  g_hash_table_iter_init (&iter, texts);
  while (g_hash_table_iter_next (&iter, &path, &text))
    if (g_str_has_suffix (path, GAME_SUFFIX))
      g_hash_table_insert (unwritten, g_path_get_basename (path), g_strdup (text));
  return igi_files_list (self->directory, GAMES, GAME_SUFFIX, NULL);
}

IgiGame *
igi_store_load_summary (IgiStore *self, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->directory, GAMES, name, NULL);

  return igi_game_text_load_summary (file, NULL);
}

/* The folder as a whole */

gboolean
igi_store_claim (IgiStore *self)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (IGI_IS_STORE (self), FALSE);

  path = g_build_filename (self->directory, LOCK, NULL);
  if (self->lock < 0 && g_mkdir_with_parents (self->directory, 0700) == 0)
    self->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  /* NFS locks only a file that is open for writing, which a read-only disk refuses. */
  if (self->lock < 0)
    self->lock = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  return self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

gboolean
igi_store_flush (IgiStore *self)
{
  g_autoptr (GPtrArray) deleted = NULL;

  g_return_val_if_fail (IGI_IS_STORE (self), FALSE);

  if (!igi_write_queue_flush (self->queue))
    return FALSE;
  deleted = igi_files_list (self->directory, DELETED, GAME_SUFFIX, NULL);
  for (guint i = 0; i < deleted->len; i++)
    {
      g_autofree char *path = g_build_filename (self->directory, DELETED, deleted->pdata[i], NULL);

      g_remove (path);
    }
  return TRUE;
}

const char *
igi_store_get_directory (IgiStore *self)
{
  g_return_val_if_fail (IGI_IS_STORE (self), NULL);

  return self->directory;
}

IgiWriteQueue *
igi_store_get_queue (IgiStore *self)
{
  g_return_val_if_fail (IGI_IS_STORE (self), NULL);

  return self->queue;
}

static void
igi_store_finalize (GObject *object)
{
  IgiStore *self = IGI_STORE (object);

  g_clear_fd (&self->lock, NULL);
  g_clear_object (&self->game);
  g_object_unref (self->queue);
  g_free (self->directory);

  G_OBJECT_CLASS (igi_store_parent_class)->finalize (object);
}

static void
igi_store_class_init (IgiStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_store_finalize;

  g_signal_new ("game-abridged", IGI_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("game-saved", IGI_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
igi_store_init (IgiStore *self)
{
  self->lock = -1;
  self->queue = igi_write_queue_new ();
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
