/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-game-text.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-game-reader.h"

gboolean
igi_game_text_check_size (gsize bytes, GError **error)
{
  if (bytes > IGI_GAME_TEXT_MAX_BYTES)
    g_set_error_literal (error, IGI_ERROR, IGI_ERROR_TOO_LARGE,
                         _ ("This is too large for a game: the limit is 1 MiB."));
  return bytes <= IGI_GAME_TEXT_MAX_BYTES;
}

IgiGame *
igi_game_text_parse (const char *text, gssize length, GError **error)
{
  g_autoptr (GArray) readings = NULL;
  IgiReading *first;

  g_return_val_if_fail (text != NULL, NULL);

  readings = igi_read_games (text, length, error);
  if (readings == NULL)
    return NULL;

  first = &g_array_index (readings, IgiReading, 0);
  if (first->error != NULL)
    g_propagate_error (error, g_steal_pointer (&first->error));
  else if (readings->len > 1)
    g_set_error (error, IGI_ERROR, IGI_ERROR_SYNTAX, _ ("Line %u: %s"), first[1].line,
                 _ ("Another game seems to start here. A file can hold only one game."));
  else
    return g_steal_pointer (&first->game);
  return NULL;
}

static IgiGame *
parse_summary (const char *text, gssize length, GError **error)
{
  IgiGame *game = igi_read_summary (text, length);

  return game != NULL ? game : igi_game_text_parse (text, length, error);
}

IgiGame *
igi_game_text_parse_summary (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  return parse_summary (text, -1, error);
}

char *
igi_game_text_load_contents (GFile *file, gsize *length, GCancellable *cancellable, GError **error)
{
  /* One byte past the limit shows that a file is too large, however long it goes on. */
  const gsize capacity = IGI_GAME_TEXT_MAX_BYTES + 1;
  g_autoptr (GFileInputStream) stream = NULL;
  g_autofree char *text = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;
  text = g_malloc (capacity);
  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), text, capacity, length, cancellable,
                                error))
    return NULL;
  return g_steal_pointer (&text);
}

IgiGame *
igi_game_text_load (GFile *file, GCancellable *cancellable, GError **error)
{
  gsize length;
  g_autofree char *text = igi_game_text_load_contents (file, &length, cancellable, error);

  return text != NULL ? igi_game_text_parse (text, (gssize) length, error) : NULL;
}

IgiGame *
igi_game_text_load_summary (GFile *file, GError **error)
{
  gsize length;
  g_autofree char *text = igi_game_text_load_contents (file, &length, NULL, error);

  return text != NULL ? parse_summary (text, (gssize) length, error) : NULL;
}
