/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ThreadSanitizer reports a planted race, and keeps quiet when the same work is done in order. */

#include <gio/gio.h>
#include <stdatomic.h>

typedef struct
{
  GMutex worker_lock;
  int count;
  atomic_bool counted; /* relaxed, so that waiting for it orders nothing */
  gboolean done;
} Counter;

typedef enum
{
  COUNT_AFTER_TASK,
  COUNT_WITH_LOCK,
  COUNT_WITH_OTHER_LOCK,
  COUNT_WITHOUT_LOCK,
} CountingWay;

static void
count_with_lock (Counter *counter, GMutex *lock)
{
  g_mutex_lock (lock);
  counter->count++;
  g_mutex_unlock (lock);
}

static void
count_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Counter *counter = data;

  count_with_lock (counter, &counter->worker_lock);
  atomic_store_explicit (&counter->counted, TRUE, memory_order_relaxed);
  g_task_return_boolean (task, TRUE);
}

static void
counted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Counter *counter = data;

  counter->done = TRUE;
}

static void
count_in_two_threads (CountingWay way)
{
  Counter counter = { 0 };
  GMutex other_lock = { 0 };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, counted_cb, &counter);

  g_task_set_task_data (task, &counter, NULL);
  g_task_run_in_thread (task, count_in_thread);
  while (!atomic_load_explicit (&counter.counted, memory_order_relaxed))
    g_thread_yield ();

  if (way == COUNT_WITH_LOCK)
    count_with_lock (&counter, &counter.worker_lock);
  else if (way == COUNT_WITH_OTHER_LOCK)
    count_with_lock (&counter, &other_lock);
  else if (way == COUNT_WITHOUT_LOCK)
    counter.count++;
  while (!counter.done)
    g_main_context_iteration (NULL, TRUE);
  if (way == COUNT_AFTER_TASK)
    counter.count++;
  g_assert_cmpint (counter.count, ==, 2);
}

static void
test_no_race (gconstpointer way)
{
  count_in_two_threads (GPOINTER_TO_INT (way));
}

static void
test_race (gconstpointer way)
{
  if (g_test_subprocess ())
    {
      count_in_two_threads (GPOINTER_TO_INT (way));
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*ThreadSanitizer: data race*count_in_thread*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/sanitizer/after-task", GINT_TO_POINTER (COUNT_AFTER_TASK), test_no_race);
  g_test_add_data_func ("/sanitizer/same-lock", GINT_TO_POINTER (COUNT_WITH_LOCK), test_no_race);
  g_test_add_data_func ("/sanitizer/other-lock", GINT_TO_POINTER (COUNT_WITH_OTHER_LOCK),
                        test_race);
  g_test_add_data_func ("/sanitizer/no-lock", GINT_TO_POINTER (COUNT_WITHOUT_LOCK), test_race);
  return g_test_run ();
}
