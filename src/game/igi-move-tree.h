/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game's moves with their side lines, glyphs and comments.
 *
 * A node is named by its index, which stays the same in a copy. A tree that has been handed to
 * another owner is shared, and no longer changed: change a copy. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

G_BEGIN_DECLS

#define IGI_NO_NODE G_MAXUINT

enum
{
  IGI_ROOT_NODE = 0,          /* the first position; it has no move */
  IGI_TREE_MAX_MOVES = 20000, /* in the main line, and again in all side lines together */
  IGI_TREE_MAX_NESTING = 50,
};

/* Numbered as in chess's PGN. A file may bring higher numbers, which are kept but not shown. */
typedef enum
{
  IGI_GLYPH_NONE,
  IGI_GLYPH_GOOD,
  IGI_GLYPH_MISTAKE,
  IGI_GLYPH_BRILLIANT,
  IGI_GLYPH_BLUNDER,
  IGI_GLYPH_INTERESTING,
  IGI_GLYPH_DUBIOUS,
  IGI_N_GLYPHS,
} IgiGlyph;

typedef struct
{
  IgiMove move;
  IgiPosition position; /* after the move */
  guint8 glyph;
  guint ply; /* the moves played, this one included */
  guint parent;
  guint child;         /* the move that continues this line */
  guint sibling;       /* the next move that could be played instead of this one */
  GPtrArray *comments; /* of texts, or NULL */
} IgiMoveNode;

/* A move's place in the written text, where its side lines come directly after it. */
typedef struct
{
  guint node;
  guint depth;      /* 0 in the main line */
  gboolean opens;   /* it is the first move of a side line */
  guint closes;     /* how many side lines end after it */
  gboolean resumes; /* a side line ends before it */
} IgiListedMove;

typedef struct _IgiMoveTree IgiMoveTree;

/* "!", "?", "!!", "??", "!?" or "?!", and "" for any other. */
const char *igi_glyph_get_text (guint glyph);

/* "12." or "12..." for the move that leads to @ply. A number counts a move and its reply. */
char *igi_format_move_number (guint ply);

IgiMoveTree *igi_move_tree_new (const IgiPosition *first);
IgiMoveTree *igi_move_tree_copy (IgiMoveTree *self);
IgiMoveTree *igi_move_tree_ref (IgiMoveTree *self);
void igi_move_tree_unref (IgiMoveTree *self);

/* One more than the highest index. Deleted nodes keep theirs. */
guint igi_move_tree_get_size (IgiMoveTree *self);
/* Valid until a node is added. */
const IgiMoveNode *igi_move_tree_get (IgiMoveTree *self, guint node);
/* FALSE once @node or a move before it has been deleted. */
gboolean igi_move_tree_contains (IgiMoveTree *self, guint node);
guint igi_move_tree_find_child (IgiMoveTree *self, guint parent, const IgiMove *move);
/* The last node of the line that continues from @node. */
guint igi_move_tree_find_end (IgiMoveTree *self, guint node);
/* The first move of the innermost side line that @node is in; IGI_NO_NODE in the main line. */
guint igi_move_tree_find_branch (IgiMoveTree *self, guint node);
/* Every move as an IgiListedMove. */
GArray *igi_move_tree_list (IgiMoveTree *self);
/* Fails in IGI_ERROR_TOO_LARGE past a limit. */
gboolean igi_move_tree_check_limits (guint n_main, guint n_side, guint nesting, GError **error);
gboolean igi_move_tree_check (IgiMoveTree *self, GError **error);

/* @move leads from @parent to @after. It continues the line if that ends there, and is otherwise
 * the last side line. */
guint
igi_move_tree_add (IgiMoveTree *self, guint parent, const IgiMove *move, const IgiPosition *after);
/* Makes @node the move that continues its parent's line. */
void igi_move_tree_promote (IgiMoveTree *self, guint node);
/* With all that follows it. */
void igi_move_tree_delete (IgiMoveTree *self, guint node);
void igi_move_tree_set_glyph (IgiMoveTree *self, guint node, guint8 glyph);
void igi_move_tree_clear_comments (IgiMoveTree *self, guint node);
/* In a copy, the node's comments must have been cleared first. */
void igi_move_tree_add_comment (IgiMoveTree *self, guint node, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiMoveTree, igi_move_tree_unref)

G_END_DECLS
