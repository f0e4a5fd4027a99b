/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits a game as a tree of moves. Each change reaches the game at once, and can be undone. Nothing
 * else may change the game's moves meanwhile.
 *
 * A change that would pass a limit of the tree or of a saved game fails, and changes nothing.
 *
 * Signals:
 *   "changed" ()  there is a new tree */

#pragma once

#include "game/igi-game.h"
#include "game/igi-note.h"

#define IGI_TYPE_STUDY (igi_study_get_type ())
G_DECLARE_FINAL_TYPE (IgiStudy, igi_study, IGI, STUDY, GObject)

IgiStudy *igi_study_new (IgiGame *game);

/* Moves after the present end of the main line will be side lines, as in a resigned game. */
void igi_study_keep_end (IgiStudy *self);

IgiGame *igi_study_get_game (IgiStudy *self);
/* Owned by the study until the next change. A node keeps its index from one tree to the next. */
IgiMoveTree *igi_study_get_tree (IgiStudy *self);

/* Returns the node that @move leads to from @parent, or IGI_NO_NODE. If the tree lacks the move, it
 * continues the line that ends at @parent, or else starts a side line. So does a move after the
 * end of a game that was resigned, agreed or lost on time, whose record stays as it is. */
guint igi_study_play (IgiStudy *self, guint parent, const IgiMove *move, GError **error);
/* The side line that @node is in takes the place of the line that it leaves. */
gboolean igi_study_promote (IgiStudy *self, guint node, GError **error);
/* With all that follows it. */
gboolean igi_study_delete (IgiStudy *self, guint node, GError **error);
gboolean igi_study_set_glyph (IgiStudy *self, guint node, IgiGlyph glyph, GError **error);
/* Changes to the words of one note are undone together while nothing comes between them. */
gboolean igi_study_set_note (IgiStudy *self, guint node, const IgiNote *note, GError **error);
/* Any other change, as one step: @tree is a changed copy of the study's, about @node. */
gboolean igi_study_apply (IgiStudy *self, IgiMoveTree *tree, guint node, GError **error);

gboolean igi_study_can_undo (IgiStudy *self);
gboolean igi_study_can_redo (IgiStudy *self);
/* These return the node that the step was about, or the nearest before it that is in the tree. */
guint igi_study_undo (IgiStudy *self);
guint igi_study_redo (IgiStudy *self);
