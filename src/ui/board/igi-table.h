/* The board in use: it takes moves, sows them one after another, and tells of them in a caption,
 * in sound and to a screen reader.
 *
 * Signals:
 *   "move-entered" (const IgiMove *move)  the user has made a whole move, now being sown
 *   "move-shown" ()                       a move has been sown to its end
 *   "settled" ()                          and none waits behind it */

#pragma once

#include <adwaita.h>

#include "rules/igi-move.h"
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

/* These two drop the move being drafted or sown, and those that wait. */
void igi_table_show_position (IgiTable *self, const IgiPosition *position);
void igi_table_show_played (IgiTable *self, const IgiPosition *before, const IgiMove *move);

/* Sows a legal move after those already waiting. */
void igi_table_queue_move (IgiTable *self, const IgiMove *move);

/* The moves entered or queued that have not yet been sown to their end. */
guint igi_table_get_n_pending (IgiTable *self);

/* The position before the pending moves. */
IgiPosition igi_table_get_position (IgiTable *self);

/* With a @reason, no move is taken, and choosing a pit gives that reason. NULL takes moves. */
void igi_table_refuse_moves (IgiTable *self, const char *reason);

/* Nobody is shown as to move: for a game that was given up or agreed. */
void igi_table_set_finished (IgiTable *self, gboolean finished);

/* Puts @text in the caption, and has a screen reader say it. */
void igi_table_say (IgiTable *self, const char *text);

G_END_DECLS
