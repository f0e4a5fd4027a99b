/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-process.h"

#define ERROR_PREFIX "info string error: "

struct IgiProcess
{
  GSubprocess *child;
  GDataInputStream *output;
  GMainContext *context;
  GPtrArray *options;
  char *info;
};

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static gboolean
cancel_reading (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

static char *
read_line (IgiProcess *self, gint64 deadline, GError **error)
{
  gint64 left_us = deadline - g_get_monotonic_time ();
  g_autoptr (GSource) timeout = g_timeout_source_new (MAX (left_us, 0) / G_TIME_SPAN_MILLISECOND);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *line = NULL;

  g_source_set_callback (timeout, cancel_reading, cancellable, NULL);
  g_source_attach (timeout, self->context);
  g_main_context_push_thread_default (self->context);
  g_data_input_stream_read_line_async (self->output, G_PRIORITY_DEFAULT, cancellable, keep_result,
                                       &result);
  while (result == NULL)
    g_main_context_iteration (self->context, TRUE);
  g_main_context_pop_thread_default (self->context);
  g_source_destroy (timeout);

  line = g_data_input_stream_read_line_finish (self->output, result, NULL, NULL);
  if (left_us < 0 || g_cancellable_is_cancelled (cancellable))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "The engine did not answer");
  else if (line == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE, "The engine exited");
  else
    return g_strstrip (g_steal_pointer (&line));
  return NULL;
}

static void
take_note (IgiProcess *self, const char *line)
{
  if (g_str_has_prefix (line, "option name "))
    {
      const char *name = line + strlen ("option name ");
      const char *end = strstr (name, " type ");

      g_ptr_array_add (self->options, g_ascii_strdown (name, end != NULL ? end - name : -1));
    }
  else if (g_str_has_prefix (line, "info ") && strstr (line, " score ") != NULL)
    g_set_str (&self->info, line);
}

char *
igi_process_expect (IgiProcess *self, const char *word, gint64 patience_us, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + patience_us;
  size_t length = strlen (word);

  g_clear_pointer (&self->info, g_free);
  while (TRUE)
    {
      g_autofree char *line = read_line (self, deadline, error);

      if (line == NULL)
        return NULL;
      if (g_str_has_prefix (line, word) && (line[length] == '\0' || line[length] == ' '))
        return g_strchug (g_strdup (line + length));
      if (g_str_has_prefix (line, ERROR_PREFIX))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       "The engine refused a command: %s", line + strlen (ERROR_PREFIX));
          return NULL;
        }
      take_note (self, line);
    }
}

gboolean
igi_process_send (IgiProcess *self, GError **error, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (line, format, arguments);
  va_end (arguments);
  g_string_append_c (line, '\n');
  return g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->child), line->str, line->len,
                                    NULL, NULL, error);
}

static gboolean
ask (IgiProcess *self, const char *question, const char *answer, gint64 patience_us, GError **error)
{
  g_autofree char *rest = NULL;

  if (igi_process_send (self, error, "%s", question))
    rest = igi_process_expect (self, answer, patience_us, error);
  return rest != NULL;
}

gboolean
igi_process_sync (IgiProcess *self, gint64 patience_us, GError **error)
{
  return ask (self, "isready", "readyok", patience_us, error);
}

IgiProcess *
igi_process_new (const char *command, gint64 patience_us, GError **error)
{
  g_autoptr (IgiProcess) self = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *child;

  if (!g_shell_parse_argv (command, NULL, &argv, error))
    return NULL;
  child = g_subprocess_newv ((const char *const *) argv,
                             G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);
  if (child == NULL)
    return NULL;

  self = g_new0 (IgiProcess, 1);
  self->child = child;
  self->output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  self->context = g_main_context_new ();
  self->options = g_ptr_array_new_with_free_func (g_free);
  return ask (self, "ugi", "ugiok", patience_us, error) ? g_steal_pointer (&self) : NULL;
}

void
igi_process_free (IgiProcess *self)
{
  g_subprocess_force_exit (self->child);
  g_subprocess_wait (self->child, NULL, NULL);
  g_object_unref (self->output);
  g_object_unref (self->child);
  g_main_context_unref (self->context);
  g_ptr_array_unref (self->options);
  g_free (self->info);
  g_free (self);
}

gboolean
igi_process_has_option (IgiProcess *self, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_ptr_array_find_with_equal_func (self->options, lower, g_str_equal, NULL);
}

gboolean
igi_process_get_info (IgiProcess *self, const char *word, gint64 *value)
{
  g_autofree char *spaced = g_strdup_printf (" %s ", word);
  const char *found = self->info != NULL ? strstr (self->info, spaced) : NULL;

  if (found != NULL)
    *value = g_ascii_strtoll (found + strlen (spaced), NULL, 10);
  return found != NULL;
}
