/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/igi-study.h"

#include "game/igi-error.h"
#include "game/igi-game-syntax.h"
#include "game/igi-game-text.h"

enum
{
  /* The history holds whole trees, so it is bounded by their nodes: about 25 MB. */
  MAX_HISTORY_NODES = 200000,
};

typedef struct
{
  IgiMoveTree *tree;
  guint node; /* that the step to this tree was about */
} StudyVersion;

struct _IgiStudy
{
  GObject parent_instance;

  IgiGame *game;
  GArray *history; /* StudyVersion */
  guint current;
  guint typed_node; /* whose words the last step changed */

  /* A resignation or its like holds while the main line ends where it did. */
  IgiOutcome conclusion;
  guint concluded_node;
};

G_DEFINE_FINAL_TYPE (IgiStudy, igi_study, G_TYPE_OBJECT)

static StudyVersion *
get_version (IgiStudy *self, guint index)
{
  return &g_array_index (self->history, StudyVersion, index);
}

IgiGame *
igi_study_get_game (IgiStudy *self)
{
  return self->game;
}

IgiMoveTree *
igi_study_get_tree (IgiStudy *self)
{
  return get_version (self, self->current)->tree;
}

static void
publish (IgiStudy *self)
{
  IgiMoveTree *tree = igi_study_get_tree (self);
  gboolean is_concluded = igi_move_tree_find_end (tree, IGI_ROOT_NODE) == self->concluded_node;

  self->typed_node = IGI_NO_NODE;
  igi_game_set_tree (self->game, tree, is_concluded ? self->conclusion : (IgiOutcome){ 0 });
  g_signal_emit_by_name (self, "changed");
}

static gboolean
add_version (IgiStudy *self, IgiMoveTree *tree, guint node, gboolean replaces, GError **error)
{
  StudyVersion version = { tree, node };
  g_autofree char *text = NULL;

  if (igi_move_tree_check (tree, error))
    text = igi_game_text_format_whole (self->game, tree, error);
  if (text == NULL)
    return FALSE;

  igi_move_tree_ref (tree);
  g_array_set_size (self->history, self->current + !replaces);
  g_array_append_val (self->history, version);
  if (self->history->len > MAX (2, MAX_HISTORY_NODES / igi_move_tree_get_size (tree)))
    g_array_remove_index (self->history, 0);
  self->current = self->history->len - 1;
  publish (self);
  return TRUE;
}

gboolean
igi_study_apply (IgiStudy *self, IgiMoveTree *tree, guint node, GError **error)
{
  return add_version (self, tree, node, FALSE, error);
}

/* A side line that repeats the last move of a concluded game, to play on from. */
static guint
repeat_last_move (IgiMoveTree *tree, guint last)
{
  IgiMoveNode node = *igi_move_tree_get (tree, last);

  for (guint other = node.sibling; other != IGI_NO_NODE;
       other = igi_move_tree_get (tree, other)->sibling)
    if (igi_move_equal (&igi_move_tree_get (tree, other)->move, &node.move))
      return other;
  return igi_move_tree_add (tree, node.parent, &node.move, &node.position);
}

guint
igi_study_play (IgiStudy *self, guint parent, const IgiMove *move, GError **error)
{
  g_autoptr (IgiMoveTree) tree = igi_move_tree_copy (igi_study_get_tree (self));
  IgiPosition after = igi_move_tree_get (tree, parent)->position;
  IgiFault fault = igi_move_play (move, &after, &after);
  guint node;

  if (fault != IGI_FAULT_NONE)
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_MOVE, igi_fault_message (fault));
      return IGI_NO_NODE;
    }
  if (parent == self->concluded_node && parent != IGI_ROOT_NODE &&
      parent == igi_move_tree_find_end (tree, IGI_ROOT_NODE))
    parent = repeat_last_move (tree, parent);

  node = igi_move_tree_find_child (tree, parent, move);
  if (node != IGI_NO_NODE)
    return node;
  node = igi_move_tree_add (tree, parent, move, &after);
  return igi_study_apply (self, tree, node, error) ? node : IGI_NO_NODE;
}

gboolean
igi_study_promote (IgiStudy *self, guint node, GError **error)
{
  g_autoptr (IgiMoveTree) tree = igi_move_tree_copy (igi_study_get_tree (self));
  guint branch = igi_move_tree_find_branch (tree, node);

  if (branch == IGI_NO_NODE)
    return TRUE;
  igi_move_tree_promote (tree, branch);
  return igi_study_apply (self, tree, node, error);
}

gboolean
igi_study_delete (IgiStudy *self, guint node, GError **error)
{
  g_autoptr (IgiMoveTree) tree = igi_move_tree_copy (igi_study_get_tree (self));

  g_return_val_if_fail (node != IGI_ROOT_NODE && igi_move_tree_contains (tree, node), FALSE);

  igi_move_tree_delete (tree, node);
  return igi_study_apply (self, tree, node, error);
}

gboolean
igi_study_set_glyph (IgiStudy *self, guint node, IgiGlyph glyph, GError **error)
{
  g_autoptr (IgiMoveTree) tree = igi_move_tree_copy (igi_study_get_tree (self));

  g_return_val_if_fail (node != IGI_ROOT_NODE, FALSE);

  if (igi_move_tree_get (tree, node)->glyph == glyph)
    return TRUE;
  igi_move_tree_set_glyph (tree, node, glyph);
  return igi_study_apply (self, tree, node, error);
}

gboolean
igi_study_set_note (IgiStudy *self, guint node, const IgiNote *note, GError **error)
{
  g_autoptr (IgiMoveTree) tree = igi_move_tree_copy (igi_study_get_tree (self));
  g_auto (IgiNote) old = igi_note_read (igi_move_tree_get (tree, node));
  g_autofree char *words = g_strstrip (g_strdup (note->text));
  gboolean keeps_marks =
      old.rings == note->rings && memcmp (old.arrows, note->arrows, sizeof old.arrows) == 0;

  if (keeps_marks && g_str_equal (old.text, words))
    return TRUE;
  igi_note_write (note, tree, node);
  if (!add_version (self, tree, node, keeps_marks && self->typed_node == node, error))
    return FALSE;
  self->typed_node = keeps_marks ? node : IGI_NO_NODE;
  return TRUE;
}

gboolean
igi_study_can_undo (IgiStudy *self)
{
  return self->current > 0;
}

gboolean
igi_study_can_redo (IgiStudy *self)
{
  return self->current + 1 < self->history->len;
}

/* Goes from one version to its neighbour. @node is in at least one of the two. */
static guint
go_to_version (IgiStudy *self, guint index, guint node)
{
  IgiMoveTree *from = igi_study_get_tree (self);

  self->current = index;
  while (!igi_move_tree_contains (igi_study_get_tree (self), node))
    node = igi_move_tree_get (from, node)->parent;
  publish (self);
  return node;
}

guint
igi_study_undo (IgiStudy *self)
{
  g_return_val_if_fail (igi_study_can_undo (self), IGI_ROOT_NODE);

  return go_to_version (self, self->current - 1, get_version (self, self->current)->node);
}

guint
igi_study_redo (IgiStudy *self)
{
  g_return_val_if_fail (igi_study_can_redo (self), IGI_ROOT_NODE);

  return go_to_version (self, self->current + 1, get_version (self, self->current + 1)->node);
}

static void
clear_version (gpointer version)
{
  igi_move_tree_unref (((StudyVersion *) version)->tree);
}

void
igi_study_keep_end (IgiStudy *self)
{
  self->concluded_node = igi_move_tree_find_end (igi_study_get_tree (self), IGI_ROOT_NODE);
}

IgiStudy *
igi_study_new (IgiGame *game)
{
  IgiStudy *self = g_object_new (IGI_TYPE_STUDY, NULL);
  StudyVersion version = { igi_game_make_tree (game), IGI_ROOT_NODE };

  self->game = g_object_ref (game);
  g_array_append_val (self->history, version);
  if (igi_syntax_is_conclusion (igi_game_get_outcome (game)))
    {
      self->conclusion = igi_game_get_outcome (game);
      igi_study_keep_end (self);
    }
  return self;
}

static void
igi_study_finalize (GObject *object)
{
  IgiStudy *self = IGI_STUDY (object);

  g_clear_object (&self->game);
  g_array_unref (self->history);

  G_OBJECT_CLASS (igi_study_parent_class)->finalize (object);
}

static void
igi_study_class_init (IgiStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_study_finalize;

  g_signal_new ("changed", IGI_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
igi_study_init (IgiStudy *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (StudyVersion));
  g_array_set_clear_func (self->history, clear_version);
  self->typed_node = IGI_NO_NODE;
  self->concluded_node = IGI_NO_NODE;
}
