/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ticket of the online game. The store does not read its text. */

#include "store/igi-store-private.h"

#include "store/igi-files.h"
#include "store/igi-game-folder.h"

#define FILE_NAME "online-game.ini"
#define GROUP "Online"

void
igi_kept_ticket_free (IgiKeptTicket *self)
{
  g_free (self->text);
  g_free (self->game_name);
  g_free (self);
}

static gboolean
write_ticket (const char *directory, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (directory, name, NULL);

  return igi_files_replace_secret (path, text, error);
}

static char *
format_ticket (const IgiKeptTicket *ticket)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_string (file, GROUP, "Ticket", ticket->text);
  if (ticket->game_name != NULL)
    g_key_file_set_string (file, GROUP, "Game", ticket->game_name);
  g_key_file_set_boolean (file, GROUP, "Paused", ticket->paused);
  return g_key_file_to_data (file, NULL, NULL);
}

void
igi_store_keep_ticket (IgiStore *self, const IgiKeptTicket *ticket)
{
  g_autofree char *text = ticket != NULL ? format_ticket (ticket) : NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  igi_store_write (self, write_ticket, FILE_NAME, text);
}

/* A file that cannot be moved must not hold up the writes behind it. */
static gboolean
move_aside (const char *directory, const char *name, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (directory, name, NULL);

  g_free (igi_files_set_aside (directory, file, "-" FILE_NAME));
  return TRUE;
}

void
igi_store_set_ticket_aside (IgiStore *self)
{
  g_return_if_fail (IGI_IS_STORE (self));

  igi_store_write (self, move_aside, FILE_NAME, NULL);
}

static IgiKeptTicket *
read_ticket (const char *path, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (IgiKeptTicket) ticket = g_new0 (IgiKeptTicket, 1);

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, error))
    return NULL;
  ticket->text = g_key_file_get_string (file, GROUP, "Ticket", error);
  if (ticket->text == NULL)
    return NULL;

  ticket->paused = g_key_file_get_boolean (file, GROUP, "Paused", NULL);
  ticket->game_name = g_key_file_get_string (file, GROUP, "Game", NULL);
  if (ticket->game_name != NULL && !igi_game_folder_is_name (ticket->game_name))
    {
      g_free (ticket->game_name);
      ticket->game_name = igi_game_folder_new_name ();
    }
  return g_steal_pointer (&ticket);
}

static void
load_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiStore *self = store;
  g_autofree char *path = g_build_filename (self->directory, FILE_NAME, NULL);
  g_autoptr (GError) error = NULL;
  IgiKeptTicket *ticket;

  g_mutex_lock (&self->disk_lock);
  igi_store_write_saves (self, NULL);
  ticket = read_ticket (path, &error);
  g_mutex_unlock (&self->disk_lock);

  if (ticket != NULL)
    g_task_return_pointer (task, ticket, (GDestroyNotify) igi_kept_ticket_free);
  else if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
           g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
    g_task_return_pointer (task, NULL, NULL);
  else
    {
      igi_files_reword (error);
      g_task_return_error (task, g_steal_pointer (&error));
    }
}

void
igi_store_load_ticket_async (IgiStore *self,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_store_load_ticket_async);
  g_task_run_in_thread (task, load_in_thread);
}

IgiKeptTicket *
igi_store_load_ticket_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static gboolean
write_departure (const char *directory, const char *name, const char *text, GError **error)
{
  g_autofree char *file = g_strconcat (name, ".ini", NULL);
  g_autofree char *path = g_build_filename (directory, "departures", file, NULL);

  return igi_files_replace_secret (path, text, error);
}

void
igi_store_keep_departure (IgiStore *self, const char *name, const char *text)
{
  g_return_if_fail (IGI_IS_STORE (self) && name != NULL && strchr (name, '/') == NULL);

  igi_store_write (self, write_departure, name, text);
}

static void
load_departures_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiStore *self = store;
  g_autofree char *path = g_build_filename (self->directory, "departures", NULL);
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GDir) folder = NULL;
  const char *name;

  g_mutex_lock (&self->disk_lock);
  igi_store_write_saves (self, NULL);
  folder = g_dir_open (path, 0, NULL);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      char *text;

      if (g_str_has_suffix (name, ".ini") && g_file_get_contents (file, &text, NULL, NULL))
        g_hash_table_insert (texts, g_strndup (name, strlen (name) - strlen (".ini")), text);
    }
  g_mutex_unlock (&self->disk_lock);
  g_task_return_pointer (task, texts, (GDestroyNotify) g_hash_table_unref);
}

void
igi_store_load_departures_async (IgiStore *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (IGI_IS_STORE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_store_load_departures_async);
  g_task_run_in_thread (task, load_departures_in_thread);
}

GHashTable *
igi_store_load_departures_finish (IgiStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
