/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "protocol/igi-code.h"

static gboolean
is_spacing (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  /* Messaging apps wrap copied text in invisible marks. */
  return g_unichar_isspace (character) || type == G_UNICODE_DASH_PUNCTUATION ||
         type == G_UNICODE_FORMAT;
}

gboolean
igi_code_parse (const char *text, IgiCode *code)
{
  IgiCode read = { 0 };
  int length = 0;

  g_return_val_if_fail (text != NULL, FALSE);

  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      char letter = g_ascii_toupper (*text);

      if (is_spacing (g_utf8_get_char (text)))
        continue;
      if (length == IGI_CODE_LENGTH || strchr (IGI_CODE_LETTERS, letter) == NULL)
        return FALSE;
      read.text[length++] = letter;
    }
  if (length < IGI_CODE_LENGTH)
    return FALSE;

  *code = read;
  return TRUE;
}

IgiCode
igi_code_from_bits (guint64 bits)
{
  const guint n_letters = strlen (IGI_CODE_LETTERS);
  IgiCode code = { 0 };

  for (int i = 0; i < IGI_CODE_LENGTH; i++, bits /= n_letters)
    code.text[i] = IGI_CODE_LETTERS[bits % n_letters];
  return code;
}
