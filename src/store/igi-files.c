/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "store/igi-files.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "game/igi-error.h"
#include "game/igi-string.h"

#define DAMAGED "damaged"
#define BYTE_ORDER_MARK "\ufeff"

char *
igi_files_new_name (const char *suffix)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *stamp = g_date_time_format (now, "%Y%m%d-%H%M%S-%f");

  return g_strdup_printf ("%s-%08x%s", stamp, g_random_int (), suffix);
}

gboolean
igi_files_is_missing (const GError *error)
{
  return g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
         g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

static int
compare_descending (gconstpointer a, gconstpointer b)
{
  return strcmp (b, a);
}

GPtrArray *
igi_files_list (const char *directory, const char *folder, const char *suffix, GError **error)
{
  g_autofree char *path = g_build_filename (directory, folder, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GDir) files = g_dir_open (path, 0, &cause);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  if (files == NULL && !igi_files_is_missing (cause))
    g_propagate_error (error, g_steal_pointer (&cause));
  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort_values (names, compare_descending);
  return names;
}

char *
igi_files_read (const char *path, GError **error)
{
  g_autofree char *contents = NULL;
  GString *text;

  if (!g_file_get_contents (path, &contents, NULL, error))
    return NULL;

  text = g_string_new_take (igi_string_unify_newlines (contents, strlen (contents)));
  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  return g_string_free_and_steal (text);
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
replace (const char *path, const char *text, int mode, GError **error)
{
  if (text == NULL)
    return g_unlink (path) == 0 || errno == ENOENT || fail_from_errno (path, error);
  return make_parent (path, error) &&
         g_file_set_contents_full (path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   mode, error);
}

gboolean
igi_files_replace (const char *path, const char *text, GError **error)
{
  return replace (path, text, 0666, error);
}

gboolean
igi_files_replace_secret (const char *path, const char *text, GError **error)
{
  /* GLib gives the new file the mode of the old one. */
  g_chmod (path, 0600);
  return replace (path, text, 0600, error);
}

gboolean
igi_files_move (const char *from, const char *to, GError **error)
{
  return make_parent (to, error) &&
         (g_rename (from, to) == 0 || errno == ENOENT || fail_from_errno (from, error));
}

static const char *
word_fault (GIOErrorEnum code)
{
  switch (code)
    {
    case G_IO_ERROR_NOT_FOUND:
    case G_IO_ERROR_NOT_DIRECTORY:
      return _ ("There is no such file or folder.");
    case G_IO_ERROR_IS_DIRECTORY:
      return _ ("This is a folder, not a file.");
    case G_IO_ERROR_PERMISSION_DENIED:
      return _ ("You do not have permission to use this file.");
    case G_IO_ERROR_READ_ONLY:
      return _ ("Nothing can be saved on this disk.");
    case G_IO_ERROR_NO_SPACE:
      return _ ("The disk is full.");
    case G_IO_ERROR_FILENAME_TOO_LONG:
      return _ ("The file’s name is too long.");
    default:
      return NULL;
    }
}

void
igi_files_reword (GError *error)
{
  const char *words = NULL;

  if (error->domain == G_IO_ERROR)
    words = word_fault (error->code);
  else if (error->domain == G_FILE_ERROR)
    words = word_fault (g_io_error_from_file_error (error->code));
  if (words != NULL)
    g_set_str (&error->message, words);
}

char *
igi_files_set_aside (const char *directory, const char *path, const char *suffix)
{
  g_autofree char *name = igi_files_new_name (suffix);
  g_autofree char *aside = g_build_filename (directory, DAMAGED, name, NULL);
  g_autoptr (GFile) from = g_file_new_for_path (path);
  g_autoptr (GFile) to = g_file_new_for_path (aside);

  if (!make_parent (aside, NULL) ||
      !g_file_move (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL))
    return NULL;
  return g_steal_pointer (&aside);
}

gboolean
igi_files_reject (
    const char *directory, const char *path, const char *suffix, GError *cause, char **place)
{
  gboolean is_damaged = cause->domain == IGI_ERROR && cause->code != IGI_ERROR_NEWER_FORMAT;
  g_autofree char *aside = is_damaged ? igi_files_set_aside (directory, path, suffix) : NULL;

  igi_files_reword (cause);
  *place = g_filename_display_name (aside != NULL ? aside : path);
  return aside != NULL;
}

void
igi_files_add_failure (GError **failures, const GError *cause, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (*failures == NULL)
    g_set_error_literal (failures, cause->domain, cause->code, message);
  else
    g_prefix_error (failures, "%s\n", message);
}
