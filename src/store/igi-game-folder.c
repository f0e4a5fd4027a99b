/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "store/igi-game-folder.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "store/igi-files.h"

#define GAMES "games"
#define DELETED "deleted"
#define POINTER "current-game"
#define SUFFIX ".igisoro"
#define NO_GAME "none" SUFFIX

char *
igi_game_folder_new_name (void)
{
  return igi_files_new_name (SUFFIX);
}

gboolean
igi_game_folder_is_name (const char *name)
{
  return g_str_has_suffix (name, SUFFIX) && strchr (name, G_DIR_SEPARATOR) == NULL;
}

/* NULL if the pointer is missing or damaged. */
static char *
read_pointer (const char *directory)
{
  g_autofree char *path = g_build_filename (directory, POINTER, NULL);
  g_autofree char *name = NULL;

  if (!g_file_get_contents (path, &name, NULL, NULL))
    return NULL;
  g_strstrip (name);
  return igi_game_folder_is_name (name) ? g_steal_pointer (&name) : NULL;
}

static gboolean
write_pointer (const char *directory, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (directory, POINTER, NULL);
  g_autofree char *line = g_strconcat (name, "\n", NULL);

  return igi_files_replace (path, line, error);
}

gboolean
igi_game_folder_write (const char *directory, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (directory, GAMES, name, NULL);
  g_autofree char *current = read_pointer (directory);

  return igi_files_replace (path, text, error) &&
         (g_strcmp0 (current, name) == 0 || write_pointer (directory, name, error));
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (b, a);
}

static GPtrArray *
list_games (const char *directory, const char *folder)
{
  g_autofree char *path = g_build_filename (directory, folder, NULL);
  g_autoptr (GDir) games = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (games != NULL && (name = g_dir_read_name (games)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort_values (names, compare_newest_first);
  return names;
}

GPtrArray *
igi_game_folder_list (const char *directory)
{
  return list_games (directory, GAMES);
}

static char *
find_newest (const char *directory)
{
  g_autoptr (GPtrArray) names = list_games (directory, GAMES);

  return names->len > 0 ? g_strdup (names->pdata[0]) : NULL;
}

/* With no pointer the newest game is the current one, so a newer file would take its place. */
static gboolean
pin_current (const char *directory, GError **error)
{
  g_autofree char *current = read_pointer (directory);

  if (current != NULL)
    return TRUE;
  current = find_newest (directory);
  return write_pointer (directory, current != NULL ? current : NO_GAME, error);
}

gboolean
igi_game_folder_add (const char *directory, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (directory, GAMES, name, NULL);

  return pin_current (directory, error) && igi_files_replace (path, text, error);
}

IgiGame *
igi_game_folder_load (const char *directory, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (directory, GAMES, name, NULL);
  IgiGame *game = igi_game_text_load (file, NULL, error);

  if (game == NULL && error != NULL)
    igi_files_reword (*error);
  return game;
}

IgiGame *
igi_game_folder_load_summary (const char *directory, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (directory, GAMES, name, NULL);

  return igi_game_text_load_summary (file, error);
}

gboolean
igi_game_folder_delete (const char *directory, const char *name, const char *text, GError **error)
{
  g_autofree char *kept = g_build_filename (directory, GAMES, name, NULL);
  g_autofree char *deleted = g_build_filename (directory, DELETED, name, NULL);

  return igi_files_move (kept, deleted, error);
}

gboolean
igi_game_folder_restore (const char *directory, const char *name, const char *text, GError **error)
{
  g_autofree char *kept = g_build_filename (directory, GAMES, name, NULL);
  g_autofree char *deleted = g_build_filename (directory, DELETED, name, NULL);

  return igi_files_move (deleted, kept, error);
}

void
igi_game_folder_purge (const char *directory)
{
  g_autoptr (GPtrArray) names = list_games (directory, DELETED);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (directory, DELETED, names->pdata[i], NULL);

      g_remove (path);
    }
}

static void
report_left (GFile *file, const GError *cause, GError **error)
{
  g_autofree char *place = g_file_get_parse_name (file);

  g_set_error (error, cause->domain, cause->code,
               /* Translators: the first %s is a file's path, the second says what is wrong. */
               _ ("The saved game cannot be opened. It is still at “%s”. %s"), place,
               cause->message);
}

static void
set_aside (const char *directory, GFile *file, const GError *cause, GError **error)
{
  g_autofree char *place = igi_files_set_aside (directory, file, SUFFIX);

  /* A file that cannot be moved is safe too: only a game that was loaded is ever written over. */
  if (place == NULL)
    {
      report_left (file, cause, error);
      return;
    }
  g_set_error (error, cause->domain, cause->code,
               /* Translators: the first %s is a file's path, the second says what is wrong. */
               _ ("The saved game is damaged. It was moved to “%s”. %s"), place, cause->message);
}

IgiGame *
igi_game_folder_load_current (const char *directory, char **name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFile) file = NULL;
  IgiGame *game;

  *name = read_pointer (directory);
  if (*name == NULL)
    *name = find_newest (directory);
  if (*name == NULL)
    return NULL;

  file = g_file_new_build_filename (directory, GAMES, *name, NULL);
  game = igi_game_text_load (file, NULL, &cause);
  if (game != NULL || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return game;

  if (cause->domain == IGI_ERROR && cause->code != IGI_ERROR_NEWER_FORMAT)
    set_aside (directory, file, cause, error);
  else
    report_left (file, cause, error);
  return NULL;
}
