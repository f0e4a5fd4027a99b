/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-move-tree.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"

struct _IgiMoveTree
{
  GArray *nodes; /* IgiMoveNode */
};

const char *
igi_glyph_get_text (guint glyph)
{
  static const char *const texts[IGI_N_GLYPHS] = { "", "!", "?", "!!", "??", "!?", "?!" };

  return glyph < IGI_N_GLYPHS ? texts[glyph] : "";
}

char *
igi_format_move_number (guint ply)
{
  return g_strdup_printf (ply % 2 == 1 ? "%u." : "%u...", (ply + 1) / 2);
}

static IgiMoveNode *
at (IgiMoveTree *self, guint node)
{
  g_assert (node < self->nodes->len);

  return &g_array_index (self->nodes, IgiMoveNode, node);
}

static void
clear_node (gpointer node)
{
  g_clear_pointer (&((IgiMoveNode *) node)->comments, g_ptr_array_unref);
}

static IgiMoveTree *
new_tree (const IgiMoveNode *nodes, guint n_nodes)
{
  IgiMoveTree *self = g_atomic_rc_box_new (IgiMoveTree);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (IgiMoveNode));
  g_array_set_clear_func (self->nodes, clear_node);
  g_array_append_vals (self->nodes, nodes, n_nodes);
  for (guint i = 0; i < n_nodes; i++)
    if (nodes[i].comments != NULL)
      g_ptr_array_ref (nodes[i].comments);
  return self;
}

IgiMoveTree *
igi_move_tree_new (const IgiPosition *first)
{
  IgiMoveNode root = {
    .position = *first, .parent = IGI_NO_NODE, .child = IGI_NO_NODE, .sibling = IGI_NO_NODE
  };

  return new_tree (&root, 1);
}

IgiMoveTree *
igi_move_tree_copy (IgiMoveTree *self)
{
  return new_tree (at (self, IGI_ROOT_NODE), self->nodes->len);
}

IgiMoveTree *
igi_move_tree_ref (IgiMoveTree *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_tree (gpointer self)
{
  g_array_unref (((IgiMoveTree *) self)->nodes);
}

void
igi_move_tree_unref (IgiMoveTree *self)
{
  g_atomic_rc_box_release_full (self, clear_tree);
}

guint
igi_move_tree_get_size (IgiMoveTree *self)
{
  return self->nodes->len;
}

const IgiMoveNode *
igi_move_tree_get (IgiMoveTree *self, guint node)
{
  return at (self, node);
}

gboolean
igi_move_tree_contains (IgiMoveTree *self, guint node)
{
  while (node != IGI_ROOT_NODE && node < self->nodes->len)
    node = at (self, node)->parent;
  return node == IGI_ROOT_NODE;
}

guint
igi_move_tree_find_child (IgiMoveTree *self, guint parent, const IgiMove *move)
{
  guint node = at (self, parent)->child;

  while (node != IGI_NO_NODE && !igi_move_equal (&at (self, node)->move, move))
    node = at (self, node)->sibling;
  return node;
}

guint
igi_move_tree_find_end (IgiMoveTree *self, guint node)
{
  while (at (self, node)->child != IGI_NO_NODE)
    node = at (self, node)->child;
  return node;
}

guint
igi_move_tree_find_branch (IgiMoveTree *self, guint node)
{
  for (; node != IGI_ROOT_NODE; node = at (self, node)->parent)
    if (at (self, at (self, node)->parent)->child != node)
      return node;
  return IGI_NO_NODE;
}

/* A side line's own alternatives are listed by the line that it leaves. */
static void
list_line (IgiMoveTree *self,
           guint first,
           guint depth,
           GArray *list) /* NOLINT(misc-no-recursion) */
{
  for (guint node = first; node != IGI_NO_NODE; node = at (self, node)->child)
    {
      IgiListedMove listed = {
        .node = node,
        .depth = depth,
        .opens = depth > 0 && node == first,
        .resumes = list->len > 0 && g_array_index (list, IgiListedMove, list->len - 1).closes > 0,
      };

      g_array_append_val (list, listed);
      for (guint other = listed.opens ? IGI_NO_NODE : at (self, node)->sibling;
           other != IGI_NO_NODE; other = at (self, other)->sibling)
        {
          list_line (self, other, depth + 1, list);
          g_array_index (list, IgiListedMove, list->len - 1).closes++;
        }
    }
}

GArray *
igi_move_tree_list (IgiMoveTree *self)
{
  GArray *list = g_array_sized_new (FALSE, FALSE, sizeof (IgiListedMove), self->nodes->len);

  list_line (self, at (self, IGI_ROOT_NODE)->child, 0, list);
  return list;
}

gboolean
igi_move_tree_check_limits (guint n_main, guint n_side, guint nesting, GError **error)
{
  const char *cause;

  if (n_main > IGI_TREE_MAX_MOVES)
    cause = _ ("A game cannot have more than 20,000 moves.");
  else if (n_side > IGI_TREE_MAX_MOVES)
    cause = _ ("The side lines cannot have more than 20,000 moves in all.");
  else if (nesting > IGI_TREE_MAX_NESTING)
    cause = _ ("Side lines cannot lie more than 50 deep inside each other.");
  else
    return TRUE;
  g_set_error_literal (error, IGI_ERROR, IGI_ERROR_TOO_LARGE, cause);
  return FALSE;
}

gboolean
igi_move_tree_check (IgiMoveTree *self, GError **error)
{
  g_autoptr (GArray) list = igi_move_tree_list (self);
  guint n_main = at (self, igi_move_tree_find_end (self, IGI_ROOT_NODE))->ply;
  guint nesting = 0;

  for (guint i = 0; i < list->len; i++)
    nesting = MAX (nesting, g_array_index (list, IgiListedMove, i).depth);
  return igi_move_tree_check_limits (n_main, list->len - n_main, nesting, error);
}

/* The link among @parent's children that holds @node, which may be IGI_NO_NODE. */
static guint *
find_link (IgiMoveTree *self, guint parent, guint node)
{
  guint *link = &at (self, parent)->child;

  while (*link != node)
    link = &at (self, *link)->sibling;
  return link;
}

guint
igi_move_tree_add (IgiMoveTree *self, guint parent, const IgiMove *move, const IgiPosition *after)
{
  guint index = self->nodes->len;
  IgiMoveNode node = {
    .move = *move,
    .position = *after,
    .ply = at (self, parent)->ply + 1,
    .parent = parent,
    .child = IGI_NO_NODE,
    .sibling = IGI_NO_NODE,
  };

  *find_link (self, parent, IGI_NO_NODE) = index;
  g_array_append_val (self->nodes, node);
  return index;
}

void
igi_move_tree_promote (IgiMoveTree *self, guint node)
{
  IgiMoveNode *promoted = at (self, node);

  *find_link (self, promoted->parent, node) = promoted->sibling;
  promoted->sibling = at (self, promoted->parent)->child;
  at (self, promoted->parent)->child = node;
}

void
igi_move_tree_delete (IgiMoveTree *self, guint node)
{
  IgiMoveNode *deleted = at (self, node);

  *find_link (self, deleted->parent, node) = deleted->sibling;
  deleted->parent = IGI_NO_NODE;
}

void
igi_move_tree_set_glyph (IgiMoveTree *self, guint node, guint8 glyph)
{
  at (self, node)->glyph = glyph;
}

void
igi_move_tree_clear_comments (IgiMoveTree *self, guint node)
{
  clear_node (at (self, node));
}

void
igi_move_tree_add_comment (IgiMoveTree *self, guint node, const char *text)
{
  GPtrArray **comments = &at (self, node)->comments;

  if (*comments == NULL)
    *comments = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (*comments, g_strdup (text));
}
