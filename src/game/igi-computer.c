/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-computer.h"

#include "search/igi-level.h"

/* Few lines of this game meet again, so a larger table saves little. */
enum
{
  TABLE_MIB = 8
};

struct _IgiComputer
{
  GObject parent_instance;

  int level;
  guint32 seed;
};

/* Everything that the worker touches: it shares nothing with the computer or with other calls. */
typedef struct
{
  IgiPosition position;
  IgiSearchRequest request;
  atomic_bool stop;
  gulong cancelled_id;
  IgiMove move;
} Thought;

G_DEFINE_FINAL_TYPE (IgiComputer, igi_computer, G_TYPE_OBJECT)

static void
igi_computer_class_init (IgiComputerClass *klass)
{
}

static void
igi_computer_init (IgiComputer *self)
{
}

IgiComputer *
igi_computer_new (int level, guint32 seed)
{
  IgiComputer *self;

  g_return_val_if_fail (level >= IGI_LEVEL_WEAKEST && level <= IGI_LEVEL_STRONGEST, NULL);

  self = g_object_new (IGI_TYPE_COMPUTER, NULL);
  self->level = level;
  self->seed = seed;
  return self;
}

static void
on_cancelled (GCancellable *cancellable, gpointer data)
{
  Thought *thought = data;

  thought->stop = true;
}

static gboolean
deliver (gpointer data)
{
  GTask *task = data;
  Thought *thought = g_task_get_task_data (task);

  g_cancellable_disconnect (g_task_get_cancellable (task), thought->cancelled_id);
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static gpointer
think (gpointer data)
{
  GTask *task = data;
  Thought *thought = g_task_get_task_data (task);
  IgiSearch *search = igi_search_new (TABLE_MIB);
  g_autoptr (GSource) idle = g_idle_source_new ();

  if (search == NULL)
    g_error ("No memory for the computer's search");
  thought->move =
      igi_search_run (search, &thought->position, &thought->request).moves[0].line.moves[0];
  igi_search_free (search);

  /* The task's last reference goes home too, so that nothing is finalized on this thread. */
  g_source_set_priority (idle, G_PRIORITY_DEFAULT);
  g_source_set_callback (idle, deliver, task, g_object_unref);
  g_source_attach (idle, g_task_get_context (task));
  return NULL;
}

void
igi_computer_choose_async (IgiComputer *self,
                           const IgiPosition *position,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  Thought *thought;
  GTask *task;

  g_return_if_fail (IGI_IS_COMPUTER (self));
  g_return_if_fail (position != NULL && igi_position_result (position) == IGI_RESULT_NONE);
  g_return_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable));

  thought = g_new0 (Thought, 1);
  thought->position = *position;
  thought->request = igi_level_request (self->level, self->seed);
  thought->request.stop = &thought->stop;
  if (cancellable != NULL)
    thought->cancelled_id =
        g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), thought, NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_computer_choose_async);
  g_task_set_task_data (task, thought, g_free);

  /* Not GTask's pool, whose threads linger and wake when the app should be idle. */
  g_thread_unref (g_thread_new ("igi-computer", think, task));
}

gboolean
igi_computer_choose_finish (IgiComputer *self, GAsyncResult *result, IgiMove *move, GError **error)
{
  const Thought *thought;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (move != NULL, FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  thought = g_task_get_task_data (G_TASK (result));
  *move = thought->move;
  return TRUE;
}
