/* The board in use: it takes moves, sows them one after another, and tells of them in a caption,
 * in sound and to a screen reader.
 *
 * Signals:
 *   "move-entered" (const IgiMove *move)  the user has made a whole move, now being sown
 *   "draft-changed" ()                    a move that has choices to come was begun or dropped
 *   "pit-picked" (guint pit)              in place of that, while picking
 *   "move-shown" ()                       a move has been sown to its end
 *   "settled" ()                          and none waits behind it */

#pragma once

#include <adwaita.h>

#include "game/igi-game.h"
#include "ui/board/igi-board.h"
#include "ui/board/igi-seat.h"
#include "ui/board/igi-sounds.h"

G_BEGIN_DECLS

#define IGI_TYPE_TABLE (igi_table_get_type ())
G_DECLARE_FINAL_TYPE (IgiTable, igi_table, IGI, TABLE, AdwBin)

/* Call once, before anything is shown. */
void igi_table_set_up (IgiTable *self, GSettings *settings, IgiSounds *sounds);

/* NULL is the user. */
void igi_table_set_name (IgiTable *self, IgiSide side, const char *name);
IgiSeat *igi_table_get_seat (IgiTable *self, IgiSide side);

void igi_table_set_near_side (IgiTable *self, IgiSide side);
IgiSide igi_table_get_near_side (IgiTable *self);

/* Shows @game after @ply moves at once. Drops the move being drafted or sown, and those that wait.
 */
void igi_table_show_game (IgiTable *self, IgiGame *game, guint ply);

/* Sows a legal move after those already waiting. */
void igi_table_queue_move (IgiTable *self, const IgiMove *move);

/* Likewise the move of @game that follows those which the table has. */
void igi_table_queue_next (IgiTable *self, IgiGame *game);

/* How many moves of its game the table has: shown, entered or queued. */
guint igi_table_get_ply (IgiTable *self);

/* The moves entered or queued that have not yet been sown to their end. */
guint igi_table_get_n_pending (IgiTable *self);

/* The position before the pending moves. */
IgiPosition igi_table_get_position (IgiTable *self);

/* Whether the user is in the middle of a move, with a choice still to make. */
gboolean igi_table_is_drafting (IgiTable *self);
void igi_table_drop_draft (IgiTable *self);

/* With a @reason, no move is taken, and choosing a pit gives that reason. NULL takes moves. */
void igi_table_refuse_moves (IgiTable *self, const char *reason);

/* Nobody is shown as to move: for a game that was given up or agreed. */
void igi_table_set_finished (IgiTable *self, gboolean finished);

/* Puts @text in the caption, and has a screen reader say it. */
void igi_table_say (IgiTable *self, const char *text);

/* For a page with words of its own: the caption goes, what the table has to say is laid over the
 * board, and @bar takes the place of the sowing controls whenever no seeds are moving. */
void igi_table_make_compact (IgiTable *self, GtkWidget *bar);

void igi_table_set_picking (IgiTable *self, gboolean picking);
void igi_table_allow_previews (IgiTable *self, gboolean allowed);

/* Sows seed by seed even for a user who has chosen instant moves. */
void igi_table_insist_on_sowing (IgiTable *self, gboolean insist);

/* Holds the sowing once this many seeds of a move have fallen; G_MAXUINT never does. */
void igi_table_limit_drops (IgiTable *self, guint limit);

void igi_table_highlight (IgiTable *self, IgiPitSet highlighted, IgiPitSet chosen);

/* Draws the whole path of a legal move until the position changes, or hides it for NULL. */
void igi_table_suggest (IgiTable *self, const IgiMove *move);

/* Marks the pits that the other side could eat, whenever a move is awaited. */
void igi_table_warn_of_danger (IgiTable *self, gboolean warn);

/* Opens the position that is shown on the analysis board. */
void igi_table_analyse (IgiTable *self);

void igi_table_tag_pits (IgiTable *self, const IgiPitTags *tags);

G_END_DECLS
