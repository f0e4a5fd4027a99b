/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-verdicts.h"

#include "game/igi-note.h"

enum
{
  LONGEST_LINE = 5, /* plies; the end of a longer line is little more than a guess */
};

static void
add_line (IgiMoveTree *tree, guint node, const IgiLine *line)
{
  for (int i = 0; i < MIN (line->length, LONGEST_LINE); i++)
    {
      IgiPosition after = igi_move_tree_get (tree, node)->position;
      guint child = igi_move_tree_find_child (tree, node, &line->moves[i]);

      igi_move_play (&line->moves[i], &after, &after);
      node = child != IGI_NO_NODE ? child : igi_move_tree_add (tree, node, &line->moves[i], &after);
    }
}

static void
add_words (IgiMoveTree *tree, guint node, const char *words)
{
  g_auto (IgiNote) note = igi_note_read (igi_move_tree_get (tree, node));
  g_autofree char *text = g_strjoin ("\n", note.text, words, NULL);

  if (strstr (note.text, words) != NULL)
    return;
  g_set_str (&note.text, text);
  igi_note_write (&note, tree, node);
}

static gboolean
add_verdict (IgiMoveTree *tree, guint node, IgiReview *review, const char *const names[2])
{
  static const IgiGlyph glyphs[] = {
    [IGI_GRADE_INACCURACY] = IGI_GLYPH_DUBIOUS,
    [IGI_GRADE_MISTAKE] = IGI_GLYPH_MISTAKE,
    [IGI_GRADE_BLUNDER] = IGI_GLYPH_BLUNDER,
  };
  IgiMoveNode played = *igi_move_tree_get (tree, node);
  IgiMoment mistake = igi_review_get_mistake (review, played.ply - 1);
  const IgiLine *better = igi_review_get_best_line (review, played.ply - 1);
  g_autofree char *words = igi_moment_word (&mistake, igi_review_get_game (review), names);

  if (played.glyph == IGI_GLYPH_NONE)
    igi_move_tree_set_glyph (tree, node, glyphs[igi_review_get_grade (review, played.ply - 1)]);
  else if (igi_move_tree_find_child (tree, played.parent, &better->moves[0]) != IGI_NO_NODE)
    return FALSE;
  add_words (tree, node, words);
  add_line (tree, played.parent, better);
  return TRUE;
}

guint
igi_verdicts_add (IgiMoveTree *tree, IgiReview *review, const char *const names[2])
{
  guint node = IGI_ROOT_NODE;
  guint n_added = 0;

  for (guint ply = 0; ply < igi_review_get_n_judged (review); ply++)
    {
      node = igi_move_tree_get (tree, node)->child;
      if (igi_review_get_grade (review, ply) > IGI_GRADE_GOOD)
        n_added += add_verdict (tree, node, review, names);
    }
  return n_added;
}
