/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/igi-ugi.h"

#include "cli/igi-ugi-engine.h"
#include "cli/igi-ugi-text.h"

/* How long searches may go on after "quit". A script sends it right after "go" and expects the best
 * move, while a match manager expects a prompt exit. */
enum
{
  QUIT_GRACE_MS = 500
};

typedef struct
{
  GStrv words;    /* NULL for a line that is not text */
  guint64 number; /* in order of arrival, from 1 */
} UgiCommand;

typedef struct
{
  IgiUgiEngine *engine;
  GQueue waiting; /* of UgiCommand */
  IgiUgiJob *job; /* the one that is running */
  guint64 n_commands;
  guint64 last_stop; /* the number of the latest "stop", which ends every "go" before it */
  gboolean input_ended;
  guint grace_id;
  gboolean grace_over;
  GError *read_error;
} UgiSession;

static void
command_free (UgiCommand *command)
{
  g_strfreev (command->words);
  g_free (command);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UgiCommand, command_free)

static gboolean
command_is (const UgiCommand *command, const char *name)
{
  return command->words != NULL && g_str_equal (command->words[0], name);
}

static gboolean
needs_idle_engine (const UgiCommand *command)
{
  return command_is (command, "go") || command_is (command, "position") ||
         command_is (command, "setoption") || command_is (command, "uginewgame");
}

static gboolean
is_running (const UgiSession *self, IgiUgiJobKind kind)
{
  return self->job != NULL && igi_ugi_job_get_kind (self->job) == kind;
}

static void run_waiting (UgiSession *self);

static void
on_job_done (gpointer data)
{
  UgiSession *self = data;

  g_clear_pointer (&self->job, igi_ugi_job_free);
  run_waiting (self);
}

static gboolean
start_job (UgiSession *self, const UgiCommand *command, GError **error)
{
  self->job = igi_ugi_engine_create_job (self->engine, command->words + 1, error);
  if (self->job == NULL)
    return FALSE;

  if (command->number < self->last_stop ||
      (self->grace_over && !is_running (self, IGI_UGI_JOB_PERFT)))
    igi_ugi_job_stop (self->job);
  igi_ugi_job_start (self->job, on_job_done, self);
  return TRUE;
}

static gboolean
run_command (UgiSession *self, const UgiCommand *command, GError **error)
{
  if (command->words == NULL)
    return igi_ugi_set_error (error, "the line is not UTF-8 text");

  if (command_is (command, "go"))
    return start_job (self, command, error);
  if (command_is (command, "position"))
    return igi_ugi_engine_set_position (self->engine, command->words + 1, error);
  if (command_is (command, "setoption"))
    return igi_ugi_engine_set_option (self->engine, command->words + 1, error);
  if (command_is (command, "query"))
    return igi_ugi_engine_query (self->engine, command->words + 1, error);

  if (command_is (command, "ugi"))
    igi_ugi_engine_introduce ();
  else if (command_is (command, "isready"))
    igi_ugi_print ("readyok");
  else if (command_is (command, "uginewgame"))
    igi_ugi_engine_new_game (self->engine);
  else
    return igi_ugi_set_error (error, "there is no command \"%s\"", command->words[0]);
  return TRUE;
}

static gboolean
can_run_next (UgiSession *self)
{
  const UgiCommand *next = g_queue_peek_head (&self->waiting);

  if (next == NULL)
    return FALSE;
  if (self->job == NULL)
    return TRUE;

  /* After "stop", a reply comes after the best move, as with any search that ends. */
  return is_running (self, IGI_UGI_JOB_INFINITE) && !igi_ugi_job_is_stopped (self->job) &&
         !needs_idle_engine (next);
}

static void
run_waiting (UgiSession *self)
{
  while (can_run_next (self))
    {
      g_autoptr (UgiCommand) command = g_queue_pop_head (&self->waiting);
      g_autoptr (GError) error = NULL;

      if (!run_command (self, command, &error))
        igi_ugi_print ("info string error: %s", error->message);
    }

  /* An infinite search is stopped when a command, or the exit, has to wait for it. */
  if (is_running (self, IGI_UGI_JOB_INFINITE) && (self->input_ended || self->waiting.length > 0))
    igi_ugi_job_stop (self->job);
}

static void
on_grace_over (gpointer data)
{
  UgiSession *self = data;

  self->grace_id = 0;
  self->grace_over = TRUE;
  if (is_running (self, IGI_UGI_JOB_SEARCH))
    igi_ugi_job_stop (self->job);
}

/* Managers send "stop" and "isready" to know that the best move is in. */
static gboolean
best_move_is_next (const UgiSession *self)
{
  return self->job != NULL && igi_ugi_job_is_stopped (self->job) && self->waiting.length == 0;
}

static void
receive (UgiSession *self, const char *line, gsize length)
{
  g_autoptr (UgiCommand) command = g_new (UgiCommand, 1);

  *command = (UgiCommand){ igi_ugi_split (line, length), ++self->n_commands };
  if (command->words != NULL && command->words[0] == NULL)
    return;

  if (command_is (command, "isready") && !best_move_is_next (self))
    igi_ugi_print ("readyok");
  else if (command_is (command, "stop"))
    {
      self->last_stop = command->number;
      if (self->job != NULL)
        igi_ugi_job_stop (self->job);
    }
  else if (command_is (command, "quit"))
    {
      self->input_ended = TRUE;
      self->grace_id = g_timeout_add_once (QUIT_GRACE_MS, on_grace_over, self);
    }
  else
    g_queue_push_tail (&self->waiting, g_steal_pointer (&command));
}

static void
on_line_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GDataInputStream *lines = G_DATA_INPUT_STREAM (source);
  UgiSession *self = data;
  gsize length = 0;
  g_autofree char *line =
      g_data_input_stream_read_line_finish (lines, result, &length, &self->read_error);

  if (line == NULL)
    self->input_ended = TRUE;
  else
    receive (self, line, length);
  run_waiting (self);

  if (!self->input_ended)
    g_data_input_stream_read_line_async (lines, G_PRIORITY_DEFAULT, NULL, on_line_read, self);
}

gboolean
igi_ugi_run (GInputStream *input, int table_mib, GError **error)
{
  g_autoptr (GDataInputStream) lines = g_data_input_stream_new (input);
  UgiSession self = { .engine = igi_ugi_engine_new (table_mib, error) };

  if (self.engine == NULL)
    return FALSE;

  g_data_input_stream_read_line_async (lines, G_PRIORITY_DEFAULT, NULL, on_line_read, &self);
  while (!self.input_ended || self.job != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_clear_handle_id (&self.grace_id, g_source_remove);
  igi_ugi_engine_free (self.engine);
  if (self.read_error == NULL)
    return TRUE;
  g_propagate_error (error, self.read_error);
  return FALSE;
}
