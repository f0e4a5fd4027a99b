/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/igi-string.h"

char *
igi_string_unify_newlines (const char *text, gsize length)
{
  GString *unified = g_string_sized_new (length);

  /* g_string_replace() takes quadratic time in GLib 2.80. */
  for (gsize i = 0; i < length; i++)
    if (text[i] == '\r')
      g_string_append_c (unified, '\n');
    else if (text[i] != '\n' || i == 0 || text[i - 1] != '\r')
      g_string_append_c (unified, text[i]);
  return g_string_free_and_steal (unified);
}

gboolean
igi_string_is_space (const char *text)
{
  gunichar character = g_utf8_get_char (text);

  return g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT;
}

gboolean
igi_string_needs_joiner (const GString *before, gunichar character)
{
  return (character == 0x200C || character == 0x200D) && before->len > 0 &&
         (guchar) before->str[before->len - 1] >= 0x80;
}

char *
igi_string_plain_spaces (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!igi_string_is_space (text) || igi_string_needs_joiner (plain, g_utf8_get_char (text)))
      g_string_append_unichar (plain, g_utf8_get_char (text));
    else if (plain->len > 0 && plain->str[plain->len - 1] != ' ')
      g_string_append_c (plain, ' ');
  return g_strchomp (g_string_free_and_steal (plain));
}

/* Left open, these would turn round the words that follow. */
static gboolean
is_direction_control (gunichar character)
{
  return (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

char *
igi_string_shorten (const char *text)
{
  const int max_characters = 60;
  GString *line = g_string_new (NULL);

  for (int i = 0; i < max_characters && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (g_unichar_iscntrl (character) || g_unichar_isspace (character))
        g_string_append_c (line, ' ');
      else if (!is_direction_control (character))
        g_string_append_unichar (line, character);
    }
  if (*text != '\0')
    g_string_append (line, "…");
  return g_string_free_and_steal (line);
}

static gboolean
is_right_to_left (gunichar character)
{
  return (character >= 0x0590 && character <= 0x08FF) || character == 0x200F ||
         (character >= 0xFB1D && character <= 0xFDFF) ||
         (character >= 0xFE70 && character <= 0xFEFC) ||
         (character >= 0x10800 && character <= 0x10FFF) ||
         (character >= 0x1E800 && character <= 0x1EFFF);
}

char *
igi_string_embed (const char *text)
{
  g_autofree char *line = igi_string_shorten (text);

  /* Pango takes a sentence's direction from its first letter, even inside an isolate, so a
   * left-to-right mark goes first. */
  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    if (is_right_to_left (g_utf8_get_char (at)))
      return g_strconcat ("\u200E\u2068", line, "\u2069", NULL);
  return g_steal_pointer (&line);
}
