/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the user is looking in a match, and what follows from that. A page moves the cursor as it
 * shows moves, so it can be behind the game; it also outlives a page that is built again.
 *
 * Properties:
 *   "turned"      the board is seen from the other side
 *   "show-moves"  the list of moves is open */

#pragma once

#include "game/igi-match-score.h"
#include "game/igi-match.h"

/* Why no move can be entered. */
typedef enum
{
  IGI_INPUT_ALLOWED,
  IGI_INPUT_BROWSING,
  IGI_INPUT_GAME_OVER,
  IGI_INPUT_SENDING,
  IGI_INPUT_NOT_YOUR_TURN,
} IgiInputState;

#define IGI_TYPE_MATCH_CURSOR (igi_match_cursor_get_type ())
G_DECLARE_FINAL_TYPE (IgiMatchCursor, igi_match_cursor, IGI, MATCH_CURSOR, GObject)

/* At the latest move. */
IgiMatchCursor *igi_match_cursor_new (IgiMatch *match);
IgiMatch *igi_match_cursor_get_match (IgiMatchCursor *self);

/* Before the latest move, the user is browsing: new moves are then not shown. */
void igi_match_cursor_go_to (IgiMatchCursor *self, guint ply);
/* The moves up to @ply have been sown. Browsing ends when they reach the latest. */
void igi_match_cursor_advance (IgiMatchCursor *self, guint ply);
gboolean igi_match_cursor_is_browsing (IgiMatchCursor *self);
guint igi_match_cursor_get_ply (IgiMatchCursor *self);
IgiPosition igi_match_cursor_get_position (IgiMatchCursor *self);

/* At the last move of a finished game. */
gboolean igi_match_cursor_is_at_result (IgiMatchCursor *self);
/* The same, or the server no longer has the game. */
gboolean igi_match_cursor_is_at_end (IgiMatchCursor *self);
IgiInputState igi_match_cursor_get_input_state (IgiMatchCursor *self);
/* The match's score, which includes this game once its result is in view. */
IgiMatchScore igi_match_cursor_get_score (IgiMatchCursor *self);
/* The side to draw nearest to the user. */
IgiSide igi_match_cursor_get_near_side (IgiMatchCursor *self);
