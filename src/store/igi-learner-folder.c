/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "store/igi-learner-folder.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "learn/igi-learner-private.h"
#include "store/igi-files.h"

#define LEARNERS "learners"
#define SUFFIX ".ini"

gboolean
igi_learner_folder_write (const char *directory, const char *id, const char *text, GError **error)
{
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);
  g_autofree char *path = g_build_filename (directory, LEARNERS, name, NULL);

  return igi_files_replace (path, text, error);
}

static void
add_failure (const char *directory, GFile *file, const GError *cause, GError **failures)
{
  gboolean damaged = g_error_matches (cause, IGI_ERROR, IGI_ERROR_SYNTAX);
  g_autofree char *aside = damaged ? igi_files_set_aside (directory, file, SUFFIX) : NULL;
  g_autofree char *place = g_file_get_parse_name (file);
  g_autofree char *message = NULL;

  if (aside != NULL)
    /* Translators: the first %s is a file's path, the second says what is wrong. */
    message = g_strdup_printf (_ ("A learner’s file is damaged. It was moved to “%s”. %s"), aside,
                               cause->message);
  else
    /* Translators: the first %s is a file's path, the second says what is wrong. */
    message = g_strdup_printf (_ ("A learner’s file cannot be opened. It is still at “%s”. %s"),
                               place, cause->message);

  if (*failures == NULL)
    g_set_error_literal (failures, cause->domain, cause->code, message);
  else
    g_prefix_error (failures, "%s\n", message);
}

static IgiLearner *
load_learner (const char *directory, const char *name, GError **failures)
{
  g_autoptr (GFile) file = g_file_new_build_filename (directory, LEARNERS, name, NULL);
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  IgiLearner *learner = NULL;
  gsize length;

  if (g_file_load_contents (file, NULL, &text, &length, NULL, &cause))
    learner = igi_learner_parse (id, text, length, &cause);
  if (learner == NULL)
    add_failure (directory, file, cause, failures);
  return learner;
}

static int
compare_learners (gconstpointer a, gconstpointer b)
{
  return igi_learner_compare ((IgiLearner *) a, (IgiLearner *) b);
}

GPtrArray *
igi_learner_folder_load (const char *directory, GError **error)
{
  g_autofree char *path = g_build_filename (directory, LEARNERS, NULL);
  GPtrArray *learners = g_ptr_array_new_with_free_func (g_object_unref);
  GError *failures = NULL;
  g_autoptr (GDir) folder = g_dir_open (path, 0, &failures);
  const char *name;

  if (g_error_matches (failures, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
      g_error_matches (failures, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
    g_clear_error (&failures);

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      {
        IgiLearner *learner = load_learner (directory, name, &failures);

        if (learner != NULL)
          g_ptr_array_add (learners, learner);
      }

  g_ptr_array_sort_values (learners, compare_learners);
  if (failures != NULL)
    g_propagate_error (error, failures);
  return learners;
}
