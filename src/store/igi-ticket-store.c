/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/igi-ticket-store.h"

#include "store/igi-files.h"

#define TICKET "online-game.ini"
#define TICKET_GROUP "Online"
#define DEPARTURES "departures"
#define DEPARTURE_SUFFIX ".ini"

struct _IgiTicketStore
{
  GObject parent_instance;

  IgiStore *store;
  const char *directory; /* these two are the store's */
  IgiWriteQueue *queue;

  /* A full disk lets a file be removed, so a ticket must wait for the file that takes its place. */
  char *last_added_path;
  char *successor_path;
};

G_DEFINE_FINAL_TYPE (IgiTicketStore, igi_ticket_store, G_TYPE_OBJECT)

static void
run_in_thread (IgiTicketStore *self,
               GTaskThreadFunc func,
               GAsyncReadyCallback callback,
               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  g_task_run_in_thread (task, func);
}

void
igi_ticket_store_add_game (IgiTicketStore *self, const char *name, IgiGame *game)
{
  g_autofree char *path = igi_store_build_game_path (self->store, name);

  g_set_str (&self->last_added_path, path);
  g_set_str (&self->successor_path, path);
  igi_store_add_game (self->store, name, game);
}

void
igi_kept_ticket_free (IgiKeptTicket *self)
{
  g_free (self->text);
  g_free (self->game_name);
  g_free (self);
}

static char *
format_ticket (const IgiKeptTicket *ticket)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_string (file, TICKET_GROUP, "Ticket", ticket->text);
  if (ticket->game_name != NULL)
    g_key_file_set_string (file, TICKET_GROUP, "Game", ticket->game_name);
  g_key_file_set_boolean (file, TICKET_GROUP, "Paused", ticket->paused);
  return g_key_file_to_data (file, NULL, NULL);
}

static IgiKeptTicket *
parse_ticket (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (IgiKeptTicket) ticket = g_new0 (IgiKeptTicket, 1);

  if (!g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, error))
    return NULL;
  ticket->text = g_key_file_get_string (file, TICKET_GROUP, "Ticket", error);
  if (ticket->text == NULL)
    return NULL;

  ticket->paused = g_key_file_get_boolean (file, TICKET_GROUP, "Paused", NULL);
  ticket->game_name = g_key_file_get_string (file, TICKET_GROUP, "Game", NULL);
  if (ticket->game_name != NULL && !igi_store_is_game_name (g_strstrip (ticket->game_name)))
    {
      g_free (ticket->game_name);
      ticket->game_name = igi_store_new_game_name ();
    }
  return g_steal_pointer (&ticket);
}

void
igi_ticket_store_keep (IgiTicketStore *self, const IgiKeptTicket *ticket)
{
  g_autofree char *text = ticket != NULL ? format_ticket (ticket) : NULL;
  gboolean holds_game = ticket != NULL && ticket->game_name != NULL;
  g_autofree char *path = NULL;

  g_return_if_fail (IGI_IS_TICKET_STORE (self));

  path = g_build_filename (self->directory, TICKET, NULL);
  igi_write_queue_write (self->queue, igi_files_replace_secret, path, text,
                         holds_game ? NULL : self->successor_path);
}

/* Never fails, as that would hold up the next ticket. */
static gboolean
move_ticket_aside (const char *path, const char *directory, GError **error)
{
  g_free (igi_files_set_aside (directory, path, "-" TICKET));
  return TRUE;
}

void
igi_ticket_store_set_aside (IgiTicketStore *self)
{
  g_autofree char *path = NULL;

  g_return_if_fail (IGI_IS_TICKET_STORE (self));

  path = g_build_filename (self->directory, TICKET, NULL);
  igi_write_queue_move (self->queue, move_ticket_aside, path, self->directory);
}

static void
load_ticket_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiTicketStore *self = store;
  g_autoptr (GMutexLocker) locker = igi_write_queue_drain (self->queue, NULL);
  g_autofree char *path = g_build_filename (self->directory, TICKET, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = igi_files_read (path, &error);
  IgiKeptTicket *ticket = text != NULL ? parse_ticket (text, &error) : NULL;

  if (ticket != NULL)
    g_task_return_pointer (task, ticket, (GDestroyNotify) igi_kept_ticket_free);
  else if (igi_files_is_missing (error))
    g_task_return_pointer (task, NULL, NULL);
  else
    {
      igi_files_reword (error);
      g_task_return_error (task, g_steal_pointer (&error));
    }
}

void
igi_ticket_store_load_async (IgiTicketStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  run_in_thread (self, load_ticket_in_thread, callback, user_data);
}

IgiKeptTicket *
igi_ticket_store_load_finish (IgiTicketStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
igi_ticket_store_keep_departure (IgiTicketStore *self, const char *name, const char *text)
{
  g_autofree char *file = g_strconcat (name, DEPARTURE_SUFFIX, NULL);
  g_autofree char *path = NULL;

  g_return_if_fail (IGI_IS_TICKET_STORE (self) && name != NULL &&
                    strchr (name, G_DIR_SEPARATOR) == NULL);

  path = g_build_filename (self->directory, DEPARTURES, file, NULL);
  if (text != NULL)
    g_set_str (&self->successor_path, path);
  igi_write_queue_write (self->queue, igi_files_replace_secret, path, text,
                         text != NULL ? NULL : self->last_added_path);
}

static void
load_departures_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiTicketStore *self = store;
  g_autoptr (GMutexLocker) locker = igi_write_queue_drain (self->queue, NULL);
  g_autoptr (GPtrArray) files =
      igi_files_list (self->directory, DEPARTURES, DEPARTURE_SUFFIX, NULL);
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < files->len; i++)
    {
      const char *file = files->pdata[i];
      g_autofree char *path = g_build_filename (self->directory, DEPARTURES, file, NULL);
      char *text = igi_files_read (path, NULL);

      if (text != NULL)
        g_hash_table_insert (texts, g_strndup (file, strlen (file) - strlen (DEPARTURE_SUFFIX)),
                             text);
    }
  g_task_return_pointer (task, texts, (GDestroyNotify) g_hash_table_unref);
}

void
igi_ticket_store_load_departures_async (IgiTicketStore *self,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data)
{
  run_in_thread (self, load_departures_in_thread, callback, user_data);
}

GHashTable *
igi_ticket_store_load_departures_finish (IgiTicketStore *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static void
igi_ticket_store_finalize (GObject *object)
{
  IgiTicketStore *self = IGI_TICKET_STORE (object);

  g_object_unref (self->store);
  g_free (self->last_added_path);
  g_free (self->successor_path);

  G_OBJECT_CLASS (igi_ticket_store_parent_class)->finalize (object);
}

static void
igi_ticket_store_class_init (IgiTicketStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_ticket_store_finalize;
}

static void
igi_ticket_store_init (IgiTicketStore *self)
{
}

IgiTicketStore *
igi_ticket_store_new (IgiStore *store)
{
  IgiTicketStore *self;

  g_return_val_if_fail (IGI_IS_STORE (store), NULL);

  self = g_object_new (IGI_TYPE_TICKET_STORE, NULL);
  self->store = g_object_ref (store);
  self->directory = igi_store_get_directory (store);
  self->queue = igi_store_get_queue (store);
  return self;
}
