/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/igi-ugi.h"

#include "cli/igi-ugi-state.h"
#include "cli/igi-ugi-text.h"

/* A script's "quit" follows its "go" at once, and wants the answer; a manager's wants the exit. */
enum
{
  QUIT_GRACE_MS = 500
};

typedef struct
{
  GStrv words;    /* NULL for a line that is not text */
  guint64 number; /* in order of arrival, from 1 */
} Command;

typedef struct
{
  IgiUgiState *state;
  GQueue waiting; /* of Command */
  IgiGo *go;      /* the one that is running */
  guint64 n_commands;
  guint64 last_stop; /* the number of the latest "stop", which ends every "go" before it */
  gboolean input_ended;
  guint grace_id;
  gboolean grace_over;
  GError *read_error;
} Conversation;

static void
command_free (Command *command)
{
  g_strfreev (command->words);
  g_free (command);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Command, command_free)

static gboolean
command_is (const Command *command, const char *name)
{
  return command->words != NULL && g_str_equal (command->words[0], name);
}

static gboolean
needs_idle_engine (const Command *command)
{
  return command_is (command, "go") || command_is (command, "position") ||
         command_is (command, "setoption") || command_is (command, "uginewgame");
}

static gboolean
is_running (const Conversation *self, IgiGoKind kind)
{
  return self->go != NULL && igi_go_get_kind (self->go) == kind;
}

static void advance (Conversation *self);

static void
on_go_done (gpointer data)
{
  Conversation *self = data;

  g_clear_pointer (&self->go, igi_go_free);
  advance (self);
}

static gboolean
start_go (Conversation *self, const Command *command, GError **error)
{
  self->go = igi_ugi_prepare_go (self->state, command->words + 1, error);
  if (self->go == NULL)
    return FALSE;

  if (command->number < self->last_stop || (self->grace_over && !is_running (self, IGI_GO_PERFT)))
    igi_go_stop (self->go);
  igi_go_start (self->go, on_go_done, self);
  return TRUE;
}

static gboolean
obey (Conversation *self, const Command *command, GError **error)
{
  if (command->words == NULL)
    return igi_ugi_refuse (error, "the line is not UTF-8 text");

  if (command_is (command, "go"))
    return start_go (self, command, error);
  if (command_is (command, "position"))
    return igi_ugi_set_position (self->state, command->words + 1, error);
  if (command_is (command, "setoption"))
    return igi_ugi_set_option (self->state, command->words + 1, error);
  if (command_is (command, "query"))
    return igi_ugi_query (self->state, command->words + 1, error);

  if (command_is (command, "ugi"))
    igi_ugi_introduce ();
  else if (command_is (command, "isready"))
    igi_ugi_say ("readyok");
  else if (command_is (command, "uginewgame"))
    igi_ugi_new_game (self->state);
  else
    return igi_ugi_refuse (error, "there is no command \"%s\"", command->words[0]);
  return TRUE;
}

static gboolean
can_obey_next (Conversation *self)
{
  const Command *next = g_queue_peek_head (&self->waiting);

  if (next == NULL)
    return FALSE;
  if (self->go == NULL)
    return TRUE;

  /* After "stop", a reply comes after the best move, as with any search that ends. */
  return is_running (self, IGI_GO_INFINITE) && !igi_go_is_stopped (self->go) &&
         !needs_idle_engine (next);
}

static void
advance (Conversation *self)
{
  while (can_obey_next (self))
    {
      g_autoptr (Command) command = g_queue_pop_head (&self->waiting);
      g_autoptr (GError) error = NULL;

      if (!obey (self, command, &error))
        igi_ugi_say ("info string error: %s", error->message);
    }

  /* Nothing can wait for a search that never ends. */
  if (is_running (self, IGI_GO_INFINITE) && (self->input_ended || self->waiting.length > 0))
    igi_go_stop (self->go);
}

static void
on_grace_over (gpointer data)
{
  Conversation *self = data;

  self->grace_id = 0;
  self->grace_over = TRUE;
  if (is_running (self, IGI_GO_SEARCH))
    igi_go_stop (self->go);
}

/* Managers send "stop" and "isready" to know that the best move is in. */
static gboolean
best_move_is_next (const Conversation *self)
{
  return self->go != NULL && igi_go_is_stopped (self->go) && self->waiting.length == 0;
}

static void
receive (Conversation *self, const char *line, gsize length)
{
  g_autoptr (Command) command = g_new (Command, 1);

  *command = (Command){ igi_ugi_split (line, length), ++self->n_commands };
  if (command->words != NULL && command->words[0] == NULL)
    return;

  if (command_is (command, "isready") && !best_move_is_next (self))
    igi_ugi_say ("readyok");
  else if (command_is (command, "stop"))
    {
      self->last_stop = command->number;
      if (self->go != NULL)
        igi_go_stop (self->go);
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
  Conversation *self = data;
  gsize length = 0;
  g_autofree char *line =
      g_data_input_stream_read_line_finish (lines, result, &length, &self->read_error);

  if (line == NULL)
    self->input_ended = TRUE;
  else
    receive (self, line, length);
  advance (self);

  if (!self->input_ended)
    g_data_input_stream_read_line_async (lines, G_PRIORITY_DEFAULT, NULL, on_line_read, self);
}

gboolean
igi_ugi_run (GInputStream *input, int table_mib, GError **error)
{
  g_autoptr (GDataInputStream) lines = g_data_input_stream_new (input);
  Conversation self = { .state = igi_ugi_state_new (table_mib, error) };

  if (self.state == NULL)
    return FALSE;

  g_data_input_stream_read_line_async (lines, G_PRIORITY_DEFAULT, NULL, on_line_read, &self);
  while (!self.input_ended || self.go != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_clear_handle_id (&self.grace_id, g_source_remove);
  igi_ugi_state_free (self.state);
  if (self.read_error == NULL)
    return TRUE;
  g_propagate_error (error, self.read_error);
  return FALSE;
}
