/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fuzz/igi-fuzz.h"
#include "game/igi-name-list.h"

static void
check_layout (const char *text, IgiNameLayout layout)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = igi_name_list_read (text, layout, &error);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) list = NULL;

  igi_fuzz_check_error (names != NULL, error);
  if (names == NULL)
    return;
  list = igi_name_list_compare ((const char *const *) names, (const char *[]){ "Keza", NULL });
  g_hash_table_add (seen, igi_name_fold ("Keza"));
  for (guint i = 0; i < list->len; i++)
    {
      const char *name = g_array_index (list, IgiListedName, i).unique;

      igi_fuzz_check_words (name);
      g_assert_null (strpbrk (name, "\t\r\n"));
      g_assert_cmpint (g_utf8_strlen (name, -1), <=, IGI_NAME_MAX_LENGTH);
      g_assert_true (g_hash_table_add (seen, igi_name_fold (name)));
      g_free (igi_name_fold_loosely (name));
    }
}

void
igi_fuzz_names (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);
  IgiNameLayout guess = igi_name_list_guess_layout (text);

  check_layout (text, guess);
  check_layout (text, guess == IGI_NAME_LAYOUT_ROWS ? IGI_NAME_LAYOUT_CELLS : IGI_NAME_LAYOUT_ROWS);
}
