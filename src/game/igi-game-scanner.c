/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-game-scanner.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-game-syntax.h"

#define QUOTES "\"“”„«»'‘’"

static gboolean
is_one_of (const char *text, const char *characters)
{
  return *text != '\0' && g_utf8_strchr (characters, -1, g_utf8_get_char (text)) != NULL;
}

/* Mail puts ">" before each line that it forwards. */
static gboolean
is_separator (const char *text)
{
  return igi_syntax_is_space (text) || is_one_of (text, ",;>");
}

static const char *
skip_spaces_in_line (const char *text)
{
  while (*text != '\n' && igi_syntax_is_space (text))
    text = g_utf8_next_char (text);
  return text;
}

static const char *
skip_separators (const char *text)
{
  while (is_separator (text))
    text = g_utf8_next_char (text);
  return text;
}

/* Skips "12.", "12...", "12)" and a lone "…" too. */
static const char *
skip_to_token (const char *text)
{
  for (;;)
    {
      const char *mark;

      text = skip_separators (text);
      mark = text + strspn (text, "0123456789");
      if (!is_one_of (mark, mark == text ? ".…" : ".…)"))
        return text;
      text = g_utf8_next_char (mark);
    }
}

static const char *
skip_word (const char *text)
{
  do
    text = g_utf8_next_char (text);
  while (*text != '\0' && !is_separator (text) && !is_one_of (text, "{[.…"));
  return text;
}

/* The opening quote, if a tag starts at @text. */
static const char *
find_tag_quote (const char *text)
{
  const char *name;
  const char *name_end;

  if (*text != '[')
    return NULL;
  name = skip_spaces_in_line (text + 1);
  name_end = igi_syntax_skip_tag_name (name);
  text = skip_spaces_in_line (name_end);
  return name_end != name && is_one_of (text, QUOTES) ? text : NULL;
}

/* Whether a line is mostly moves, as "1. d2 e3" is and "Class B2 final" is not. */
static gboolean
holds_moves (const char *line)
{
  int balance = 0;

  for (line = skip_to_token (line); *line != '\0'; line = skip_to_token (line))
    if (*line == '{')
      line += strcspn (line, "}");
    else
      {
        const char *end = skip_word (line);
        g_autofree char *word = g_strndup (line, end - line);
        IgiMove move;

        if (igi_move_parse (IGI_RULES_STANDARD, word, &move) == IGI_FAULT_NONE)
          balance++;
        else if (g_unichar_isalpha (g_utf8_get_char (word)))
          balance--;
        line = end;
      }
  return balance > 0;
}

/* A tag that has lost a bracket or its quotes must be refused, not taken for a title. */
static gboolean
is_broken_tag (const char *line)
{
  const char *name = line + (*line == '[');
  g_autofree char *word = g_strndup (name, igi_syntax_skip_tag_name (name) - name);

  return igi_syntax_find_field (word) != IGI_N_FIELDS && strpbrk (line, "[]") != NULL;
}

/* The first tag, if all that stands above it can be a title. */
static const char *
find_title_end (const char *text)
{
  while (*text != '\0' && *text != '{')
    {
      const char *end = text;
      g_autofree char *line = NULL;

      while (*end != '\0' && *end != '\n' && find_tag_quote (end) == NULL)
        end++;
      line = g_strndup (text, end - text);
      if (holds_moves (line) || is_broken_tag (line))
        return NULL;
      if (*end == '[')
        return end;
      text = skip_separators (end);
    }
  return NULL;
}

/* The end of the tag, if @text closes its value. Between straight quotes any other quote is part
 * of the value, unless the line ends with it and the bracket. */
static const char *
find_tag_end (const char *text, gboolean straight)
{
  const char *bracket;
  const char *rest;

  if (!is_one_of (text, QUOTES))
    return NULL;
  bracket = skip_spaces_in_line (g_utf8_next_char (text));
  if (*bracket != ']')
    return NULL;
  rest = skip_spaces_in_line (bracket + 1);
  return !straight || *text == '"' || *rest == '\n' || *rest == '\0' ? bracket + 1 : NULL;
}

static gboolean
scan_tag (IgiScanner *self)
{
  const char *quote = find_tag_quote (self->cursor);
  const char *name = skip_spaces_in_line (self->cursor + 1);
  const char *at;

  if (quote == NULL)
    return FALSE;
  g_string_append_len (self->name, name, igi_syntax_skip_tag_name (name) - name);

  for (at = g_utf8_next_char (quote); *at != '\0';)
    {
      const char *end = find_tag_end (at, *quote == '"');

      if (end != NULL)
        {
          self->cursor = end;
          return TRUE;
        }
      if ((*at == '"' && *quote == '"') || (*quote != '"' && find_tag_quote (at) != NULL))
        return FALSE;

      if (*at == '\n')
        {
          /* Mail wraps a line as long as the Position tag's. */
          g_string_append_c (self->text, ' ');
          at = skip_separators (at);
          if (*at == '[')
            return FALSE;
        }
      else if (*at == '\\' && is_one_of (at + 1, "\"\\n"))
        {
          g_string_append_c (self->text, at[1] == 'n' ? '\n' : at[1]);
          at += 2;
        }
      else
        {
          g_string_append_unichar (self->text, g_utf8_get_char (at));
          at = g_utf8_next_char (at);
        }
    }
  return FALSE;
}

/* Backslashes are special only just before a brace, where each pair stands for one. */
static gboolean
scan_comment (IgiScanner *self)
{
  gsize backslashes = 0;

  for (const char *at = self->cursor + 1; *at != '\0'; at++)
    {
      if (*at == '}')
        {
          g_string_truncate (self->text, self->text->len - (backslashes + 1) / 2);
          if (backslashes % 2 == 0)
            {
              self->cursor = at + 1;
              return TRUE;
            }
        }
      backslashes = *at == '\\' ? backslashes + 1 : 0;
      g_string_append_c (self->text, *at);
    }
  return FALSE;
}

static void
scan_until (IgiScanner *self, const char *end)
{
  g_string_append_len (self->text, self->cursor, end - self->cursor);
  self->cursor = end;
}

void
igi_scanner_init (IgiScanner *self, const char *text)
{
  *self = (IgiScanner){
    .cursor = skip_separators (text),
    .start = text,
    .name = g_string_new (NULL),
    .text = g_string_new (NULL),
  };
  if (find_tag_quote (self->cursor) == NULL)
    self->title_end = find_title_end (self->cursor);
}

void
igi_scanner_clear (IgiScanner *self)
{
  g_string_free (g_steal_pointer (&self->name), TRUE);
  g_string_free (g_steal_pointer (&self->text), TRUE);
}

gboolean
igi_scanner_next (IgiScanner *self, GError **error)
{
  g_string_truncate (self->name, 0);
  g_string_truncate (self->text, 0);

  if (self->title_end != NULL)
    {
      self->kind = IGI_TOKEN_COMMENT;
      scan_until (self, g_steal_pointer (&self->title_end));
      g_string_truncate (self->text, strlen (g_strchomp (self->text->str)));
      return TRUE;
    }

  self->start = self->cursor = skip_to_token (self->cursor);
  switch (*self->cursor)
    {
    case '\0':
      self->kind = IGI_TOKEN_END;
      return TRUE;
    case '[':
      self->kind = IGI_TOKEN_TAG;
      if (scan_tag (self))
        return TRUE;
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                           /* Translators: keep the example as it is. */
                           _ ("A tag must look like this: [South \"Keza\"]"));
      return FALSE;
    case '{':
      self->kind = IGI_TOKEN_COMMENT;
      if (scan_comment (self))
        return TRUE;
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                           _ ("This comment has no “}” to close it."));
      return FALSE;
    default:
      self->kind = IGI_TOKEN_WORD;
      scan_until (self, skip_word (self->cursor));
      return TRUE;
    }
}
