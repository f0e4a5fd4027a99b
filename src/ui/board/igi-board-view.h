/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board in use: it takes moves, sows them one after another, and tells of them in a caption,
 * in sound and to a screen reader. It joins the widgets to an IgiPlayback, an IgiMoveEntry and an
 * IgiNarrator.
 *
 * Signals:
 *   "move-entered" (const IgiMove *move)  the user has made a whole move, now being sown
 *   "draft-changed" ()                    a move that has choices to come was begun or dropped
 *   "pit-picked" (guint pit)              a pit was chosen while picking
 *   "move-shown" ()                       a move has been sown to its end
 *   "settled" ()                          a move has been sown, and none waits behind it */

#pragma once

#include <adwaita.h>

#include "game/igi-game.h"
#include "ui/board/igi-board.h"
#include "ui/board/igi-seat.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_BOARD_VIEW (igi_board_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiBoardView, igi_board_view, IGI, BOARD_VIEW, AdwBin)

/* Call once, before anything is shown. */
void igi_board_view_set_up (IgiBoardView *self, GSettings *settings, IgiSounds *sounds);

/* NULL is the user. */
void igi_board_view_set_name (IgiBoardView *self, IgiSide side, const char *name);
IgiSeat *igi_board_view_get_seat (IgiBoardView *self, IgiSide side);

void igi_board_view_set_near_side (IgiBoardView *self, IgiSide side);
IgiSide igi_board_view_get_near_side (IgiBoardView *self);

/* Shows @game after @ply moves at once. Drops the move being drafted or sown, and those that wait.
 */
void igi_board_view_show_game (IgiBoardView *self, IgiGame *game, guint ply);
void igi_board_view_show_node (IgiBoardView *self, IgiMoveTree *tree, guint node);

/* Likewise shows @position, and sows the moves that follow as kuvuna of its side to move. With
 * @hides_other, that side's opponent must have no seeds in it: their pits are covered, and their
 * seat is left to the caller. Without, the view must take no moves. */
void
igi_board_view_show_kuvuna (IgiBoardView *self, const IgiPosition *position, gboolean hides_other);

/* Sows a legal move, or only its first lap; "board.step-lap" then goes on. */
void igi_board_view_sow (IgiBoardView *self, const IgiMove *move, gboolean by_laps);
gboolean igi_board_view_is_paused (IgiBoardView *self);

/* Sows a legal move after those already waiting. */
void igi_board_view_queue_move (IgiBoardView *self, const IgiMove *move);

/* Likewise the next move of @game, which must be ahead of the view. */
void igi_board_view_queue_next (IgiBoardView *self, IgiGame *game);

/* Queues all the moves by which @game is ahead of the view. If there are any, a draft is dropped.
 */
void igi_board_view_catch_up (IgiBoardView *self, IgiGame *game);

/* How many moves of its game the view has: shown, entered or queued. */
guint igi_board_view_get_ply (IgiBoardView *self);

/* The moves entered or queued that have not yet been sown to their end. */
guint igi_board_view_get_n_pending (IgiBoardView *self);

/* The position before the pending moves. */
IgiPosition igi_board_view_get_position (IgiBoardView *self);

/* Whether the user is in the middle of a move, with a choice still to make. */
gboolean igi_board_view_is_drafting (IgiBoardView *self);
void igi_board_view_drop_draft (IgiBoardView *self);

/* With a @reason, no move is taken, and choosing a pit gives that reason. NULL takes moves. */
void igi_board_view_refuse_moves (IgiBoardView *self, const char *reason);

/* Nobody is shown as to move: for a game that was given up or agreed. */
void igi_board_view_set_finished (IgiBoardView *self, gboolean finished);

/* Puts @text in the caption, and has a screen reader say it. */
void igi_board_view_say (IgiBoardView *self, const char *text);

/* For a page with words of its own: the caption goes, what the view has to say is laid over the
 * board, and @bar takes the place of the sowing controls whenever no seeds are moving. */
void igi_board_view_make_compact (IgiBoardView *self, GtkWidget *bar);

/* For a page that steps through moves and laps itself: @bar always stands for the sowing controls.
 * The property "compact" then says whether the caption goes. */
void igi_board_view_replace_controls (IgiBoardView *self, GtkWidget *bar);

/* While picking, choosing a pit emits "pit-picked" and begins no move. */
void igi_board_view_set_picking (IgiBoardView *self, gboolean picking);
void igi_board_view_allow_previews (IgiBoardView *self, gboolean allowed);

/* Sows seed by seed even for a user who has chosen instant moves. */
void igi_board_view_insist_on_sowing (IgiBoardView *self, gboolean insist);

/* Holds the sowing once this many seeds of a move have fallen; G_MAXUINT never does. */
void igi_board_view_limit_drops (IgiBoardView *self, guint limit);

/* Puts @mark on @pits and takes it off all others, until the next call: showing a game or sowing
 * does not clear it. @mark is one of those that igi-board-scene.h leaves to a page. */
void igi_board_view_set_marks (IgiBoardView *self, IgiMark mark, IgiPitSet pits);

/* Takes all those off every pit. */
void igi_board_view_clear_marks (IgiBoardView *self);

/* A pointing hand presses each of @pits in turn. It ends by itself after a few rounds, when the
 * user chooses a pit, and when a game is shown: so point after that. */
void igi_board_view_point_at_pits (IgiBoardView *self, const IgiPit *pits, guint n_pits);
void igi_board_view_stop_pointing (IgiBoardView *self);

/* The sowing then waits for a moment at each capture of either player, shows the last seed, the pit
 * that it joined and the two that face it, and says why. Signs and words stay until the next move,
 * or at instant speed until that player's next move. */
void igi_board_view_explain_captures (IgiBoardView *self, gboolean explain);

/* If the position shown is won, fences in the loser's rows and says why they cannot sow. This
 * happens by itself when a winning move has been sown; call it after igi_board_view_show_game(). */
void igi_board_view_explain_win (IgiBoardView *self);

/* Hides the numbers on the pits and the players' totals, except from a screen reader. */
void igi_board_view_hide_counts (IgiBoardView *self, gboolean hide);

/* Hides the letters and numbers on the rim. Captions then name no pits either. */
void igi_board_view_hide_coordinates (IgiBoardView *self, gboolean hide);

/* For the last move of an exercise: a screen reader is not told whose turn it would be. */
void igi_board_view_omit_turn (IgiBoardView *self, gboolean omit);

/* Draws the whole path of a legal move until the position changes, or hides it for NULL. */
void igi_board_view_suggest (IgiBoardView *self, const IgiMove *move);

/* Marks the pits that the other side could capture, whenever a move is awaited. */
void igi_board_view_warn_of_danger (IgiBoardView *self, gboolean warn);

void igi_board_view_set_drawing (IgiBoardView *self, const IgiDrawing *drawing);

IgiBoard *igi_board_view_get_board (IgiBoardView *self);

/* Shows the seats' clocks, and sows no slower than they allow for. */
void igi_board_view_set_timed (IgiBoardView *self, gboolean timed);
/* Sows the move being entered at once, as far as its question. */
void igi_board_view_skip_to_question (IgiBoardView *self);
