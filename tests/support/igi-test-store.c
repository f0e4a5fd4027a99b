/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/igi-test-store.h"

char *
igi_test_build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

void
igi_test_put_file (const char *name, const char *text)
{
  g_autofree char *path = igi_test_build_path (name);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
igi_test_assert_file (const char *name, const char *expected)
{
  g_autofree char *path = igi_test_build_path (name);
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

IgiStore *
igi_test_open_store (void)
{
  return igi_store_new (g_get_user_data_dir ());
}

/* A task holds its object until its thread lets go, which wakes no main loop. */
void
igi_test_release (gpointer object)
{
  while (g_atomic_int_get (&G_OBJECT (object)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
  g_assert_finalize_object (object);
}

void
igi_test_release_store (IgiStore *store)
{
  IgiWriteQueue *queue = g_object_ref (igi_store_get_queue (store));

  igi_test_release (store);
  igi_test_release (queue);
}

static void
keep_result (GObject *store, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *slot;
}

IgiGame *
igi_test_load_current (IgiStore *store, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_store_load_current_async (store, NULL, keep_result, (gpointer) &result);
  return igi_store_load_current_finish (store, await (&result), error);
}

IgiGame *
igi_test_load_game (IgiStore *store, const char *name, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_store_load_game_async (store, name, NULL, keep_result, (gpointer) &result);
  return igi_store_load_game_finish (store, await (&result), error);
}

IgiKeptTicket *
igi_test_load_ticket (IgiStore *store, GError **error)
{
  g_autoptr (IgiTicketStore) tickets = igi_ticket_store_new (store);
  g_autoptr (GAsyncResult) result = NULL;

  igi_ticket_store_load_async (tickets, keep_result, (gpointer) &result);
  return igi_ticket_store_load_finish (tickets, await (&result), error);
}

GPtrArray *
igi_test_load_learners (IgiStore *store, GError **error)
{
  IgiLearnerStore *files = igi_learner_store_new (store);
  GListModel *list = igi_learner_store_get_learners (files);
  GPtrArray *learners = g_ptr_array_new_with_free_func (g_object_unref);
  GAsyncResult *result = NULL;

  igi_learner_store_load_async (files, keep_result, (gpointer) &result);
  igi_learner_store_load_finish (files, await (&result), error);
  g_object_unref (result);
  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    g_ptr_array_add (learners, g_list_model_get_item (list, i));
  igi_test_release (files);
  return learners;
}

GHashTable *
igi_test_load_departures (IgiStore *store)
{
  g_autoptr (IgiTicketStore) tickets = igi_ticket_store_new (store);
  g_autoptr (GAsyncResult) result = NULL;

  igi_ticket_store_load_departures_async (tickets, keep_result, (gpointer) &result);
  return igi_ticket_store_load_departures_finish (tickets, await (&result));
}
