/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/igi-files.h"
#include "support/igi-test-store.h"

/* The disk of these tests: it logs each change, and refuses a path while a file of that name
 * exists. */
static gboolean
log_change (const char *path, const char *argument, GError **error)
{
  g_autofree char *obstacle = igi_test_build_path (path);
  g_autofree char *log = igi_test_build_path ("log");
  g_autofree char *before = igi_files_read (log, NULL);
  g_autofree char *after = g_strconcat (before, path, "=", argument, " ", NULL);

  if (g_file_test (obstacle, G_FILE_TEST_EXISTS))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, "refused");
      return FALSE;
    }
  igi_test_put_file ("log", after);
  return TRUE;
}

static IgiWriteQueue *
new_queue_with_b_refused (void)
{
  igi_test_put_file ("log", "");
  igi_test_put_file ("b", "");
  return igi_write_queue_new ();
}

static void
allow_b (void)
{
  g_autofree char *obstacle = igi_test_build_path ("b");

  g_assert_true (igi_files_replace (obstacle, NULL, NULL));
}

static void
test_refused_file_holds_up_only_its_dependants (void)
{
  IgiWriteQueue *queue = new_queue_with_b_refused ();

  igi_write_queue_write (queue, log_change, "b", "1", NULL);
  igi_write_queue_write (queue, log_change, "c", "1", "b");
  igi_write_queue_write (queue, log_change, "a", "1", NULL);
  igi_write_queue_write (queue, log_change, "b", "2", NULL);
  g_assert_false (igi_write_queue_flush (queue));
  igi_test_assert_file ("log", "a=1 ");

  allow_b ();
  g_assert_true (igi_write_queue_flush (queue));
  igi_test_assert_file ("log", "a=1 b=2 c=1 ");
  igi_test_release (queue);
}

static void
test_moves_keep_their_place (void)
{
  IgiWriteQueue *queue = new_queue_with_b_refused ();
  g_autoptr (GHashTable) texts = NULL;

  igi_write_queue_write (queue, log_change, "b", "1", NULL);
  igi_write_queue_move (queue, log_change, "b", "away");
  igi_write_queue_write (queue, log_change, "b", "2", NULL);
  igi_write_queue_write (queue, log_change, "b", "3", NULL);
  igi_write_queue_move (queue, log_change, "b", "far");
  g_assert_false (igi_write_queue_flush (queue));
  texts = igi_write_queue_dup_texts (queue);
  g_assert_cmpstr (g_hash_table_lookup (texts, "b"), ==, "3");

  allow_b ();
  g_assert_true (igi_write_queue_flush (queue));
  igi_test_assert_file ("log", "b=1 b=away b=3 b=far ");
  igi_test_release (queue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/write-queue/refused-file", test_refused_file_holds_up_only_its_dependants);
  g_test_add_func ("/write-queue/moves", test_moves_keep_their_place);
  return g_test_run ();
}
