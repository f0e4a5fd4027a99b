/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "store/igi-learner-files.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "game/igi-name-list.h"
#include "store/igi-exchange.h"
#include "store/igi-files.h"

enum
{
  ID_PART_LENGTH = 8,
  MAX_FAILURES_TOLD = 5,
};

char *
igi_learner_files_suggest_name (IgiLearner *learner)
{
  /* A digest, because an id is any file's name. */
  g_autofree char *id =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, igi_learner_get_id (learner), -1);
  g_autofree char *suffix =
      g_strdup_printf ("-%.*s." IGI_LEARNER_FILE_EXTENSION, ID_PART_LENGTH, id);

  return igi_exchange_name_after (igi_learner_get_name (learner), suffix);
}

static void
save_in_thread (GTask *task, gpointer folder, gpointer texts, GCancellable *cancellable)
{
  GHashTableIter iter;
  gpointer name, text;

  g_hash_table_iter_init (&iter, texts);
  while (g_hash_table_iter_next (&iter, &name, &text))
    {
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
      GError *error = NULL;

      if (!igi_exchange_write (file, contents, &error))
        {
          g_task_return_error (task, error);
          return;
        }
    }
  g_task_return_boolean (task, TRUE);
}

void
igi_learner_files_save_async (GFile *folder,
                              GPtrArray *learners,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (folder, NULL, callback, user_data);
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < learners->len; i++)
    g_hash_table_insert (texts, igi_learner_files_suggest_name (learners->pdata[i]),
                         igi_learner_format_to_carry (learners->pdata[i]));
  g_task_set_task_data (task, texts, (GDestroyNotify) g_hash_table_unref);
  g_task_run_in_thread (task, save_in_thread);
}

typedef struct
{
  GPtrArray *files;
  GPtrArray *learners;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *self = data;

  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->learners);
  g_free (self);
}

static IgiLearner *
read_file (GFile *file, GError **error)
{
  gsize length;
  g_autofree char *text = igi_game_text_load_contents (file, &length, NULL, error);
  g_autofree char *id = g_uuid_string_random ();
  IgiLearner *learner;

  if (text == NULL)
    {
      igi_files_reword (*error);
      return NULL;
    }
  if (length > IGI_GAME_TEXT_MAX_BYTES || g_strstr_len (text, (gssize) length, "[Learner]") == NULL)
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                           _ ("This file does not hold a learner’s progress."));
      return NULL;
    }
  learner = igi_learner_parse (id, text, length, error);
  if (g_error_matches (*error, IGI_ERROR, IGI_ERROR_SYNTAX))
    g_prefix_error (error, "%s ", _ ("This file is damaged."));
  return learner;
}

/* Takes @learner. */
static void
add_learner (GPtrArray *learners, IgiLearner *learner)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (learners, learner, (GEqualFunc) igi_learner_is_same,
                                        &index))
    {
      igi_learner_merge (learners->pdata[index], learner);
      g_object_unref (learner);
    }
  else
    g_ptr_array_add (learners, learner);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *self = data;
  g_autoptr (GString) failures = g_string_new (NULL);
  guint n_failures = 0;

  if (self->files->len > IGI_NAME_LIST_MAX_NAMES)
    {
      g_task_return_new_error (task, IGI_ERROR, IGI_ERROR_TOO_LARGE,
                               _ ("There are too many files: the limit is %d."),
                               IGI_NAME_LIST_MAX_NAMES);
      return;
    }
  for (guint i = 0; i < self->files->len; i++)
    {
      g_autoptr (GError) cause = NULL;
      IgiLearner *learner = read_file (self->files->pdata[i], &cause);
      g_autofree char *place = g_file_get_parse_name (self->files->pdata[i]);
      g_autofree char *name = g_path_get_basename (place);

      if (learner != NULL)
        add_learner (self->learners, learner);
      else if (++n_failures <= MAX_FAILURES_TOLD)
        g_string_append_printf (failures, "%s\n%s\n\n", name, cause->message);
    }
  if (n_failures > MAX_FAILURES_TOLD)
    g_string_append_printf (failures, _ ("Other files that could not be opened: %u"),
                            n_failures - MAX_FAILURES_TOLD);
  if (n_failures > 0)
    g_task_return_new_error_literal (task, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                                     g_strchomp (failures->str));
  else
    g_task_return_boolean (task, TRUE);
}

void
igi_learner_files_read_async (GListModel *files, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Reading *self = g_new (Reading, 1);

  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->learners = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (self->files, g_list_model_get_item (files, i));
  g_task_set_task_data (task, self, reading_free);
  g_task_run_in_thread (task, read_in_thread);
}

GPtrArray *
igi_learner_files_read_finish (GAsyncResult *result, GError **failures)
{
  const Reading *self = g_task_get_task_data (G_TASK (result));

  g_task_propagate_boolean (G_TASK (result), failures);
  return g_ptr_array_ref (self->learners);
}
