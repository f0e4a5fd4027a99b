/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays moves back one after another, and can pause, step, skip and replay. It keeps no clock: its
 * owner passes the time in.
 *
 * Property "paused", read-only. Signals:
 *   "step-began" (const IgiStep *step)
 *   "step-ended" (const IgiStep *step)
 *   "move-ended" (gboolean is_new)      FALSE after a replay; the next move may have begun
 *   "advanced" ()                       what is to be shown may have changed */

#pragma once

#include <glib-object.h>

#include "game/igi-game.h"
#include "ui/board/igi-timeline.h"

typedef enum
{
  IGI_PLAYBACK_IDLE,
  IGI_PLAYBACK_DRAFT, /* the user's move, with a question still to come */
  IGI_PLAYBACK_MOVE,
  IGI_PLAYBACK_REPLAY,
} IgiPlaybackState;

#define IGI_TYPE_PLAYBACK (igi_playback_get_type ())
G_DECLARE_FINAL_TYPE (IgiPlayback, igi_playback, IGI, PLAYBACK, GObject)

IgiPlayback *igi_playback_new (void);

IgiPlaybackState igi_playback_get_state (IgiPlayback *self);

/* The move being sown; NULL while idle. */
const IgiTimeline *igi_playback_get_timeline (IgiPlayback *self);

/* The position before the pending moves. */
const IgiPosition *igi_playback_get_position (IgiPlayback *self);

/* The seeds that @side has taken off the board in this game, as far as it has been shown. */
int igi_playback_count_store (IgiPlayback *self, IgiSide side);

/* The move that led to that position from *@before; NULL if there is none. */
const IgiMove *igi_playback_get_last_move (IgiPlayback *self, IgiPosition *before);

/* How many moves of its game it has, and how many of those are not yet sown to their end. */
guint igi_playback_get_ply (IgiPlayback *self);
guint igi_playback_get_n_pending (IgiPlayback *self);

/* Whether time would change anything. */
gboolean igi_playback_is_running (IgiPlayback *self);

/* Whether a draft has been sown as far as its question. */
gboolean igi_playback_awaits_answer (IgiPlayback *self);

/* Whether the drop limit has been reached. */
gboolean igi_playback_is_held (IgiPlayback *self);

/* Runs for @time ms, but not into the next move. Steps that take no time run even for 0. */
void igi_playback_advance (IgiPlayback *self, double time);

/* These emit nothing, so that the caller can tell others first, and then advance. */

/* Goes to @game after @ply moves, and drops all that is being sown or waits. */
void igi_playback_jump (IgiPlayback *self, IgiGame *game, guint ply);
void igi_playback_jump_to_node (IgiPlayback *self, IgiMoveTree *tree, guint node);

/* Likewise, for kuvuna: until the next jump every move is sown on the half of @position's side to
 * move, which stays to move. A timeline then holds only that half. */
void igi_playback_jump_to_kuvuna (IgiPlayback *self, const IgiPosition *position);
gboolean igi_playback_is_kuvuna (IgiPlayback *self);

/* The whole board at this moment of the sowing. */
IgiPosition igi_playback_get_shown (IgiPlayback *self);

/* Begins or goes on with the user's move, given the result of igi_draft_run(). The sowing will wait
 * at the question that @turn offers; without one, the move now counts as played. */
void igi_playback_follow_draft (IgiPlayback *self, const IgiTurn *turn);
void igi_playback_drop_draft (IgiPlayback *self);

/* Sows a legal move after those already waiting. Not during a draft. */
void igi_playback_queue (IgiPlayback *self, const IgiMove *move);

/* Pausing still completes the step in progress. */
void igi_playback_set_paused (IgiPlayback *self, gboolean paused);
gboolean igi_playback_get_paused (IgiPlayback *self);

/* These two pause once one more seed has fallen, or the last of the lap. */
void igi_playback_step_seed (IgiPlayback *self);
void igi_playback_step_lap (IgiPlayback *self);

/* Goes to the end of the move, or to the question of a draft. */
void igi_playback_skip (IgiPlayback *self);

/* Sows the current move again from its start, or else the last one. */
gboolean igi_playback_can_replay (IgiPlayback *self);
void igi_playback_replay (IgiPlayback *self);

/* IGI_SPEED_INSTANT does not apply to a replay, nor while @insist is set. */
void igi_playback_set_speed (IgiPlayback *self, IgiSpeed speed);
void igi_playback_insist_on_sowing (IgiPlayback *self, gboolean insist);

/* From the next move on, waits for a moment before each capture. */
void igi_playback_hold_captures (IgiPlayback *self, gboolean hold);

/* Holds the sowing once this many seeds of a move have fallen; G_MAXUINT never does. A new
 * limit ends a pause, since no button to resume is shown while there is one. */
void igi_playback_set_drop_limit (IgiPlayback *self, guint limit);
guint igi_playback_get_drop_limit (IgiPlayback *self);
