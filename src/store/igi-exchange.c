/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/igi-exchange.h"

#include <stdlib.h>

#include "game/igi-game-syntax.h"
#include "game/igi-game-text.h"
#include "store/igi-files.h"

enum
{
  NAME_PART_BYTES = 64
};

typedef struct
{
  gsize size;
  char text[IGI_GAME_TEXT_MAX_BYTES + 2]; /* a byte that shows excess, and a terminator */
} StreamText;

static void
name_file (GFile *file, GError **error)
{
  g_autofree char *place = g_file_get_parse_name (file);

  g_prefix_error (error, "%s\n\n", place);
}

static void
open_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  gsize length;
  g_autofree char *text = igi_game_text_load_contents (file, &length, cancellable, &error);
  GArray *readings = text != NULL ? igi_read_games (text, (gssize) length, &error) : NULL;

  if (readings == NULL)
    {
      igi_files_reword (error);
      name_file (file, &error);
      g_task_return_error (task, error);
      return;
    }
  if (readings->len == 1)
    name_file (file, &g_array_index (readings, IgiReading, 0).error);
  g_task_return_pointer (task, readings, (GDestroyNotify) g_array_unref);
}

void
igi_exchange_open_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (G_IS_FILE (file));

  task = g_task_new (file, NULL, callback, user_data);
  g_task_set_source_tag (task, igi_exchange_open_async);
  g_task_run_in_thread (task, open_in_thread);
}

static void
parse_in_thread (GTask *task, gpointer stream, gpointer data, GCancellable *cancellable)
{
  const StreamText *read = data;
  GError *error = NULL;
  GArray *readings = igi_read_games (read->text, (gssize) read->size, &error);

  if (readings != NULL)
    g_task_return_pointer (task, readings, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

static void
stream_read_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  StreamText *read = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &read->size, &error))
    g_task_run_in_thread (task, parse_in_thread);
  else
    g_task_return_error (task, error);

  /* Here, because a clipboard's stream must not be released last by the other thread. */
  g_object_unref (stream);
}

void
igi_exchange_read_async (GInputStream *stream, GAsyncReadyCallback callback, gpointer user_data)
{
  StreamText *read;
  GTask *task;

  g_return_if_fail (G_IS_INPUT_STREAM (stream));

  read = g_new0 (StreamText, 1);
  task = g_task_new (NULL, NULL, callback, user_data);
  g_task_set_source_tag (task, igi_exchange_read_async);
  g_task_set_task_data (task, read, g_free);
  g_input_stream_read_all_async (g_object_ref (stream), read->text, sizeof read->text - 1,
                                 G_PRIORITY_DEFAULT, NULL, stream_read_cb, task);
}

GArray *
igi_exchange_read_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* GIO writes a new local file in place, where a full disk would leave half a game. */
static gboolean
replace (GFile *file, GBytes *contents, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  g_autofree char *target = NULL;

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);
  target = realpath (g_file_peek_path (file), NULL);
  return g_file_set_contents_full (
      target != NULL ? target : g_file_peek_path (file), data, (gssize) size,
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

gboolean
igi_exchange_write (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (replace (file, contents, &cause))
    return TRUE;
  igi_files_reword (cause);
  name_file (file, &cause);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static void
save_in_thread (GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  GError *error = NULL;

  if (igi_exchange_write (file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
igi_exchange_save_text_async (GFile *file,
                              const char *text,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (text), g_free);
  g_task_run_in_thread (task, save_in_thread);
}

void
igi_exchange_save_async (GFile *file,
                         IgiGame *game,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  GError *error = NULL;
  g_autofree char *text = igi_game_text_format_whole (game, NULL, &error);

  if (text != NULL)
    igi_exchange_save_text_async (file, text, callback, user_data);
  else
    g_task_report_error (file, callback, user_data, igi_exchange_save_async, error);
}

gboolean
igi_exchange_save_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

/* Keeps the words of @text, in any script, with a hyphen after each. */
static void
append_words (GString *name, const char *text)
{
  gsize limit = name->len + NAME_PART_BYTES;

  for (; text != NULL && *text != '\0' && name->len < limit; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (g_unichar_isalnum (character) || g_unichar_ismark (character))
        g_string_append_unichar (name, character);
      else if (name->len > 0 && !g_str_has_suffix (name->str, "-"))
        g_string_append_c (name, '-');
    }
  if (name->len > 0 && !g_str_has_suffix (name->str, "-"))
    g_string_append_c (name, '-');
}

static void
append_players_and_date (GString *name, IgiGame *game)
{
  append_words (name, igi_game_get_name (game, IGI_SOUTH));
  append_words (name, igi_game_get_name (game, IGI_NORTH));
  if (name->len == 0)
    append_words (name, igi_rules_get_variant (igi_game_get_position (game).rules)->name);
  append_words (name, igi_game_get_tag (game, IGI_TAG_DATE));
}

/* Puts @suffix in place of the last hyphen, and frees @name. */
static char *
finish_name (GString *name, const char *suffix)
{
  g_string_truncate (name, name->len - 1);
  return g_string_free_and_steal (g_string_append (name, suffix));
}

char *
igi_exchange_suggest_name (IgiGame *game, const char *suffix)
{
  GString *name;

  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  name = g_string_new (NULL);
  append_words (name, igi_game_get_tag (game, IGI_TAG_TITLE));
  if (name->len == 0)
    append_players_and_date (name, game);
  return finish_name (name, suffix);
}

char *
igi_exchange_name_after (const char *title, const char *suffix)
{
  GString *name = g_string_new (NULL);

  append_words (name, title);
  if (name->len == 0)
    append_words (name, "Igisoro");
  return finish_name (name, suffix);
}
