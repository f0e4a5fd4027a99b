/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "store/igi-tournament-store.h"

#include <glib/gi18n-lib.h>

#include "store/igi-files.h"

#define TOURNAMENTS "tournaments"
#define POINTER "current-tournament"
#define SUFFIX ".ini"

struct _IgiTournamentStore
{
  GObject parent_instance;

  char *directory;
  IgiWriteQueue *queue;
  GListStore *tournaments;
  IgiTournament *current;
};

G_DEFINE_FINAL_TYPE (IgiTournamentStore, igi_tournament_store, G_TYPE_OBJECT)

char *
igi_tournament_store_new_id (void)
{
  return igi_files_new_name ("");
}

static char *
build_path (IgiTournamentStore *self, const char *id)
{
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);

  return g_build_filename (self->directory, TOURNAMENTS, name, NULL);
}

static void
save_tournament (IgiTournamentStore *self, IgiTournament *tournament)
{
  g_autofree char *path = build_path (self, igi_tournament_get_id (tournament));
  g_autofree char *text = igi_tournament_format (tournament);

  igi_write_queue_write (self->queue, igi_files_replace, path, text, NULL);
}

static void
list_tournament (IgiTournamentStore *self, guint position, IgiTournament *tournament)
{
  g_signal_connect_object (tournament, "changed", G_CALLBACK (save_tournament), self,
                           G_CONNECT_SWAPPED);
  g_list_store_insert (self->tournaments, position, tournament);
}

void
igi_tournament_store_set_current (IgiTournamentStore *self, IgiTournament *tournament)
{
  g_autofree char *pointer = g_build_filename (self->directory, POINTER, NULL);
  g_autofree char *path = build_path (self, igi_tournament_get_id (tournament));
  g_autofree char *line = g_strconcat (igi_tournament_get_id (tournament), "\n", NULL);

  self->current = tournament;
  if (!g_list_store_find (self->tournaments, tournament, NULL))
    {
      list_tournament (self, 0, tournament);
      save_tournament (self, tournament);
    }
  igi_write_queue_write (self->queue, igi_files_replace, pointer, line, path);
}

typedef struct
{
  GPtrArray *tournaments;
  char *current_id;
} LoadedTournaments;

static void
loaded_free (gpointer data)
{
  LoadedTournaments *loaded = data;

  g_ptr_array_unref (loaded->tournaments);
  g_free (loaded->current_id);
  g_free (loaded);
}

static void
add_failure (IgiTournamentStore *self, const char *path, GError *cause, GError **failures)
{
  g_autofree char *place = NULL;

  if (igi_files_reject (self->directory, path, "-tournament" SUFFIX, cause, &place))
    igi_files_add_failure (
        failures, cause,
        /* Translators: the first %s is a file's path, the second says what is wrong. */
        _ ("A tournament’s file is damaged. It was moved to “%s”. %s"), place, cause->message);
  else
    igi_files_add_failure (
        failures, cause,
        /* Translators: the first %s is a file's path, the second says what is wrong. */
        _ ("A tournament’s file cannot be opened. It is still at “%s”. %s"), place, cause->message);
}

static void
load_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  IgiTournamentStore *self = store;
  LoadedTournaments *loaded = data;
  GError *failures = NULL;
  g_autoptr (GMutexLocker) locker = igi_write_queue_drain (self->queue, NULL);
  g_autoptr (GPtrArray) names = igi_files_list (self->directory, TOURNAMENTS, SUFFIX, &failures);
  g_autofree char *pointer = g_build_filename (self->directory, POINTER, NULL);

  loaded->current_id = igi_files_read (pointer, NULL);
  if (loaded->current_id != NULL)
    g_strstrip (loaded->current_id);
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *id = g_strndup (names->pdata[i], strlen (names->pdata[i]) - strlen (SUFFIX));
      g_autofree char *path = build_path (self, id);
      g_autoptr (GError) cause = NULL;
      g_autofree char *text = igi_files_read (path, &cause);
      IgiTournament *tournament = text != NULL ? igi_tournament_parse (id, text, &cause) : NULL;

      if (tournament != NULL)
        g_ptr_array_add (loaded->tournaments, tournament);
      else
        add_failure (self, path, cause, &failures);
    }

  if (failures != NULL)
    g_task_return_error (task, failures);
  else
    g_task_return_boolean (task, TRUE);
}

void
igi_tournament_store_load_async (IgiTournamentStore *self,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  LoadedTournaments *loaded = g_new0 (LoadedTournaments, 1);

  loaded->tournaments = g_ptr_array_new_with_free_func (g_object_unref);
  g_task_set_task_data (task, loaded, loaded_free);
  g_task_run_in_thread (task, load_in_thread);
}

gboolean
igi_tournament_store_load_finish (IgiTournamentStore *self, GAsyncResult *result, GError **error)
{
  const LoadedTournaments *loaded;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  loaded = g_task_get_task_data (G_TASK (result));
  for (guint i = 0; i < loaded->tournaments->len; i++)
    {
      IgiTournament *tournament = loaded->tournaments->pdata[i];

      list_tournament (self, i, tournament);
      /* Without a pointer that leads somewhere, the newest is the current one. */
      if (i == 0 || g_strcmp0 (igi_tournament_get_id (tournament), loaded->current_id) == 0)
        self->current = tournament;
    }
  return g_task_propagate_boolean (G_TASK (result), error);
}

GListModel *
igi_tournament_store_get_tournaments (IgiTournamentStore *self)
{
  return G_LIST_MODEL (self->tournaments);
}

IgiTournament *
igi_tournament_store_get_current (IgiTournamentStore *self)
{
  return self->current;
}

static void
igi_tournament_store_finalize (GObject *object)
{
  IgiTournamentStore *self = IGI_TOURNAMENT_STORE (object);

  g_object_unref (self->tournaments);
  g_object_unref (self->queue);
  g_free (self->directory);

  G_OBJECT_CLASS (igi_tournament_store_parent_class)->finalize (object);
}

static void
igi_tournament_store_class_init (IgiTournamentStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_tournament_store_finalize;
}

static void
igi_tournament_store_init (IgiTournamentStore *self)
{
  self->tournaments = g_list_store_new (IGI_TYPE_TOURNAMENT);
}

IgiTournamentStore *
igi_tournament_store_new (IgiStore *store)
{
  IgiTournamentStore *self;

  g_return_val_if_fail (IGI_IS_STORE (store), NULL);

  self = g_object_new (IGI_TYPE_TOURNAMENT_STORE, NULL);
  self->directory = g_strdup (igi_store_get_directory (store));
  self->queue = g_object_ref (igi_store_get_queue (store));
  return self;
}
