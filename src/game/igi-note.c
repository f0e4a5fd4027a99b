/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-note.h"

#include "game/igi-string.h"
#include "rules/igi-notation.h"

static IgiPit
read_pit (IgiRules rules, const char *text)
{
  return igi_pit_parse (rules, (const char[]){ text[0], text[1], '\0' });
}

/* A mark is a colour's letter, which is ignored, and one or two pits. */
static void
read_marks (IgiNote *note, IgiRules rules, const char *list)
{
  g_auto (GStrv) marks = g_strsplit (list, ",", -1);

  for (guint i = 0; marks[i] != NULL; i++)
    {
      gsize length = strlen (g_strstrip (marks[i]));
      IgiPit from = length == 3 || length == 5 ? read_pit (rules, marks[i] + 1) : IGI_NO_PIT;

      if (length == 3)
        note->rings |= igi_pit_bit (from);
      else if (from != IGI_NO_PIT)
        note->arrows[from] |= igi_pit_bit (read_pit (rules, marks[i] + 3));
    }
}

/* Moves the marks of @comment to @note, and returns its words. */
static char *
take_marks (IgiNote *note, IgiRules rules, const char *comment)
{
  GString *words = g_string_new (NULL);

  while (*comment != '\0')
    {
      /* g_str_has_prefix() would measure the rest of the comment at every byte. */
      gsize opening = strlen ("[%csl");
      gboolean is_mark =
          strncmp (comment, "[%csl", opening) == 0 || strncmp (comment, "[%cal", opening) == 0;
      const char *list = is_mark ? comment + opening : comment;
      gsize length = is_mark ? strcspn (list, "[]") : 0;

      if (is_mark && list[length] == ']')
        {
          g_autofree char *marks = g_strndup (list, length);

          read_marks (note, rules, marks);
          comment = list + length + 1;
        }
      else
        g_string_append_c (words, *comment++);
    }
  return g_strstrip (g_string_free_and_steal (words));
}

IgiNote
igi_note_read (const IgiMoveNode *node)
{
  IgiNote note = { 0 };
  GString *text = g_string_new (NULL);

  for (guint i = 0; node->comments != NULL && i < node->comments->len; i++)
    {
      g_autofree char *words = take_marks (&note, node->position.rules, node->comments->pdata[i]);

      if (text->len > 0 && *words != '\0')
        g_string_append_c (text, '\n');
      g_string_append (text, words);
    }
  note.text = g_string_free_and_steal (text);
  return note;
}

gboolean
igi_note_has_marks (const IgiNote *note)
{
  IgiPitSet marked = note->rings;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    marked |= note->arrows[pit];
  return marked != 0;
}

/* @from is "" for rings. */
static void
list_marks (GString *list, IgiRules rules, const char *from, IgiPitSet pits)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      g_string_append_printf (list, "%sG%s%s", list->len > 0 ? "," : "", from,
                              igi_pit_name (rules, pit).text);
}

void
igi_note_write (const IgiNote *note, IgiMoveTree *tree, guint node)
{
  IgiRules rules = igi_move_tree_get (tree, node)->position.rules;
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (note->text, -1));
  g_autofree char *words = igi_string_unify_newlines (valid, strlen (valid));
  g_autoptr (GString) comment = g_string_new (words);
  g_autoptr (GString) rings = g_string_new (NULL);
  g_autoptr (GString) arrows = g_string_new (NULL);

  list_marks (rings, rules, "", note->rings);
  for (int from = 0; from < IGI_N_PITS; from++)
    if (note->arrows[from] != 0)
      list_marks (arrows, rules, igi_pit_name (rules, from).text, note->arrows[from]);
  if (rings->len > 0)
    g_string_append_printf (comment, " [%%csl %s]", rings->str);
  if (arrows->len > 0)
    g_string_append_printf (comment, " [%%cal %s]", arrows->str);

  igi_move_tree_clear_comments (tree, node);
  if (comment->len > 0)
    igi_move_tree_add_comment (tree, node, g_strchug (comment->str));
}

void
igi_note_clear (IgiNote *note)
{
  g_clear_pointer (&note->text, g_free);
}
