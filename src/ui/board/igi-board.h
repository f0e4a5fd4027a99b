/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws a board and reports what the user points at. It decides nothing and keeps no time.
 *
 * Signals:
 *   "pit-activated" (guint pit)  clicked, tapped, or pressed with Enter or Space
 *   "pit-pointed" (guint pit)    hovered, focused by keyboard or held; IGI_NO_PIT when that ends */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/igi-board-scene.h"

#define IGI_TYPE_BOARD (igi_board_get_type ())
G_DECLARE_FINAL_TYPE (IgiBoard, igi_board, IGI, BOARD, GtkWidget)

GtkWidget *igi_board_new (void);

/* Shows the counts, and arrows for the way in which the side to move sows. Cheap enough for every
 * frame. The pits' accessible names follow whenever no seeds are moving. */
void igi_board_set_position (IgiBoard *self, const IgiPosition *position);

/* The seeds that @side has taken off the board, in a game where they leave it. */
void igi_board_set_store (IgiBoard *self, IgiSide side, int seeds);

/* The side drawn at the bottom, or on the left when the board stands upright. */
void igi_board_set_near_side (IgiBoard *self, IgiSide side);
IgiSide igi_board_get_near_side (IgiBoard *self);

/* What is shown now. */
const IgiScene *igi_board_get_scene (IgiBoard *self);

void igi_board_set_marks (IgiBoard *self, IgiMark mark, IgiPitSet pits);
IgiPitSet igi_board_get_marks (IgiBoard *self, IgiMark mark);

/* These two change only the drawing: a screen reader is still told names and counts. */
void igi_board_hide_counts (IgiBoard *self, gboolean hide);
void igi_board_hide_coordinates (IgiBoard *self, gboolean hide);

/* Marks where a legal @move from @before began and ended, and what it captured. NULL marks none. */
void igi_board_mark_move (IgiBoard *self, const IgiPosition *before, const IgiMove *move);

/* Gives the loser's pits IGI_MARK_LOST if @position is won, and returns them. */
IgiPitSet igi_board_mark_loser (IgiBoard *self, const IgiPosition *position);

void igi_board_set_tags (IgiBoard *self, const IgiPitTags *tags);

/* Returns whether it differs from the one before. */
gboolean igi_board_set_drawing (IgiBoard *self, const IgiDrawing *drawing);

/* Takes both, and either may be NULL. Two paths are ways to choose between, the first on top. */
void igi_board_take_paths (IgiBoard *self, IgiPath *first, IgiPath *second);

/* NULL hides the hand. */
void igi_board_set_gesture (IgiBoard *self, const IgiGesture *gesture);

/* Covers these pits, which are one side's or none, and tells a screen reader no count for them. */
void igi_board_hide_pits (IgiBoard *self, IgiPitSet pits);
IgiPitSet igi_board_get_hidden_pits (IgiBoard *self);

/* A screen reader adds the pit's present marks to its name, and then @description, if any. */
void igi_board_describe_pit (IgiBoard *self, IgiPit pit, const char *description);

GtkWidget *igi_board_get_pit_widget (IgiBoard *self, IgiPit pit);

/* The pit at a point of the widget, or IGI_NO_PIT. */
IgiPit igi_board_find_pit (IgiBoard *self, double x, double y);

void igi_board_focus_pit (IgiBoard *self, IgiPit pit);

/* IGI_NO_PIT when the focus is elsewhere. */
IgiPit igi_board_get_focused_pit (IgiBoard *self);
