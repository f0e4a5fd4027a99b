/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/igi-ugi-text.h"

#include <stdio.h>

#include "game/igi-error.h"

GStrv
igi_ugi_split (const char *line, gsize length)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const char *end = line + length;

  if (!g_utf8_validate_len (line, length, NULL))
    return NULL;

  /* Not g_strsplit_set(), which allocates an empty word for every extra space. */
  while (line < end)
    {
      size_t word_length = strcspn (line, " \t\r\v\f");

      if (word_length > 0)
        g_strv_builder_take (words, g_strndup (line, word_length));
      line += word_length + 1;
    }
  return g_strv_builder_end (words);
}

gboolean
igi_ugi_read_number (
    const char *name, const char *word, gint64 min, gint64 max, gint64 *number, GError **error)
{
  if (word != NULL && g_ascii_string_to_signed (word, 10, min, max, number, NULL))
    return TRUE;
  return igi_ugi_set_error (
      error, "%s needs a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT, name, min,
      max);
}

gboolean
igi_ugi_set_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (IGI_ERROR, IGI_ERROR_SYNTAX, format, arguments));
  va_end (arguments);
  return FALSE;
}

void
igi_ugi_print (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Not g_print(), which would recode the line for the locale. */
  puts (line);
  fflush (stdout);
}
