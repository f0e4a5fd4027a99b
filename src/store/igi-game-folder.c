#include "config.h"

#include "store/igi-game-folder.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "game/igi-error.h"
#include "game/igi-game-text.h"

#define GAMES "games"
#define DAMAGED "damaged"
#define POINTER "current-game"
#define SUFFIX ".igisoro"

char *
igi_game_folder_new_name (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *stamp = g_date_time_format (now, "%Y%m%d-%H%M%S-%f");

  return g_strdup_printf ("%s-%08x" SUFFIX, stamp, g_random_int ());
}

static gboolean
fail_from_errno (const char *path, GError **error)
{
  int code = errno;
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", shown,
               g_strerror (code));
  return FALSE;
}

static gboolean
make_parent (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_mkdir_with_parents (parent, 0700) == 0 || fail_from_errno (parent, error);
}

static gboolean
replace_file (const char *path, const char *text, GError **error)
{
  return make_parent (path, error) &&
         g_file_set_contents_full (path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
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
  if (!g_str_has_suffix (name, SUFFIX) || strchr (name, G_DIR_SEPARATOR) != NULL)
    return NULL;
  return g_steal_pointer (&name);
}

gboolean
igi_game_folder_write (const char *directory, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (directory, GAMES, name, NULL);
  g_autofree char *pointer = g_build_filename (directory, POINTER, NULL);
  g_autofree char *current = read_pointer (directory);
  g_autofree char *line = g_strconcat (name, "\n", NULL);

  if (text == NULL)
    {
      if (g_unlink (path) != 0 && errno != ENOENT)
        return fail_from_errno (path, error);
    }
  else if (!replace_file (path, text, error))
    return FALSE;
  return g_strcmp0 (current, name) == 0 || replace_file (pointer, line, error);
}

static char *
find_newest (const char *directory)
{
  g_autofree char *path = g_build_filename (directory, GAMES, NULL);
  g_autoptr (GDir) games = g_dir_open (path, 0, NULL);
  char *newest = NULL;
  const char *name;

  while (games != NULL && (name = g_dir_read_name (games)) != NULL)
    if (g_str_has_suffix (name, SUFFIX) && g_strcmp0 (name, newest) > 0)
      g_set_str (&newest, name);
  return newest;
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
  g_autofree char *name = igi_game_folder_new_name ();
  g_autofree char *path = g_build_filename (directory, DAMAGED, name, NULL);
  g_autoptr (GFile) aside = g_file_new_for_path (path);
  g_autofree char *place = g_file_get_parse_name (aside);

  /* A file that cannot be moved is safe too: only a game that was loaded is ever written over. */
  if (!make_parent (path, NULL) ||
      !g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL))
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
