/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the user is looking in a study, and the changes that they make there. It works on a copy of
 * the game, saves that at every change, and outlives a page that is built again.
 *
 * Properties:
 *   "turned"      the board is seen from the other side
 *   "show-moves"  the list of moves is open
 *
 * Signals:
 *   "changed" ()  the node in view, the tree or the title
 *   "added" ()    the study has just become a new saved game */

#pragma once

#include "app/igi-study-engine.h"
#include "game/igi-study.h"
#include "search/igi-proofs.h"
#include "store/igi-store.h"

#define IGI_TYPE_STUDY_CURSOR (igi_study_cursor_get_type ())
G_DECLARE_FINAL_TYPE (IgiStudyCursor, igi_study_cursor, IGI, STUDY_CURSOR, GObject)

/* At the end of the main line. Changes go into @game's file in @store, and notes into @game too.
 * The study gets a new file if @game has none or @is_in_play, or once a finished game's moves
 * change. */
IgiStudyCursor *igi_study_cursor_new (IgiStore *store, IgiGame *game, gboolean is_in_play);

/* A walk through the proof of @study's position in view: the user defends, and level 5 answers. It
 * is a study of its own, which only igi_study_cursor_save() or a title puts among the saved games.
 * NULL unless igi_study_cursor_can_walk(). */
IgiStudyCursor *igi_study_cursor_new_walk (IgiStudyCursor *study);
gboolean igi_study_cursor_can_walk (IgiStudyCursor *self);
gboolean igi_study_cursor_is_walk (IgiStudyCursor *self);
/* Whether it is a walk that the user has not asked to keep. */
gboolean igi_study_cursor_is_scratch (IgiStudyCursor *self);
/* In a walk, the proof's move if it is the winner's turn. */
gboolean igi_study_cursor_find_answer (IgiStudyCursor *self, IgiMove *answer);
/* What is proved of the position in view; nothing once the game is over. */
IgiProofVerdict igi_study_cursor_get_verdict (IgiStudyCursor *self);

IgiGame *igi_study_cursor_get_game (IgiStudyCursor *self);
IgiStudyEngine *igi_study_cursor_get_engine (IgiStudyCursor *self);
/* These two are valid until the next change. */
IgiMoveTree *igi_study_cursor_get_tree (IgiStudyCursor *self);
const IgiMoveNode *igi_study_cursor_peek (IgiStudyCursor *self);
guint igi_study_cursor_get_node (IgiStudyCursor *self);
/* The ply in view, or that at which its side line leaves the main line. */
guint igi_study_cursor_get_main_ply (IgiStudyCursor *self);
IgiSide igi_study_cursor_get_near_side (IgiStudyCursor *self);

void igi_study_cursor_go_to (IgiStudyCursor *self, guint node);
/* In the main line, as far as that goes. */
void igi_study_cursor_go_to_ply (IgiStudyCursor *self, guint ply);
/* One move. In a walk, this and undo take back a defence together with its answer. */
void igi_study_cursor_go_back (IgiStudyCursor *self);

/* These work on the node in view, and fail as those of IgiStudy do. */
gboolean igi_study_cursor_play (IgiStudyCursor *self, const IgiMove *move, GError **error);
gboolean igi_study_cursor_promote (IgiStudyCursor *self, GError **error);
gboolean igi_study_cursor_delete (IgiStudyCursor *self, GError **error);
gboolean igi_study_cursor_set_glyph (IgiStudyCursor *self, IgiGlyph glyph, GError **error);
gboolean igi_study_cursor_set_comment (IgiStudyCursor *self, const char *text, GError **error);
/* Draws an arrow, or a ring if the pits are the same, or erases the one that is there. */
gboolean igi_study_cursor_draw (IgiStudyCursor *self, IgiPit from, IgiPit to, GError **error);

/* Adds the engine's complete review as one step; see igi_verdicts_add(). Returns the number of
 * moves that it marked, or -1. */
int igi_study_cursor_add_review (IgiStudyCursor *self, const char *const names[2], GError **error);
/* An empty @title removes it. */
gboolean igi_study_cursor_set_title (IgiStudyCursor *self, const char *title, GError **error);
/* Saves a study that has not been changed yet. */
void igi_study_cursor_save (IgiStudyCursor *self);
/* If the game's end has been undone, saves the study in a new file: undo drops a move's notes. */
void igi_study_cursor_spare_notes (IgiStudyCursor *self);

gboolean igi_study_cursor_can_undo (IgiStudyCursor *self);
gboolean igi_study_cursor_can_redo (IgiStudyCursor *self);
void igi_study_cursor_undo (IgiStudyCursor *self);
void igi_study_cursor_redo (IgiStudyCursor *self);

/* Whether the game or its match has more to play, and its main line is as it was opened. */
gboolean igi_study_cursor_can_resume (IgiStudyCursor *self);
/* That game with its notes, to be played on in its own file. The study is then not to be used. */
IgiGame *igi_study_cursor_release_game (IgiStudyCursor *self);
